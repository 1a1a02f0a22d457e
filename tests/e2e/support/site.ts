// A plain static host for a built site, under a sub-path and with no special headers.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const SUB_PATH = "/some/sub-path";

export interface Site {
  url: string;
  close(): Promise<void>;
}

export async function serve(folder = "dist"): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = http.createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
