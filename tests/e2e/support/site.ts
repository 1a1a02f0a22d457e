// A plain static host for a built site, under a sub-path and with no special headers.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import sirv from "sirv";

const SUB_PATH = "/some/sub-path";

/** No two sites get one origin, and with it the other's storage. */
const usedPorts = new Set<number>();

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** `intercept` says whether it has answered a request itself. */
export async function serve(folder = "dist", intercept?: (path: string, response: http.ServerResponse) => boolean): Promise<Site> {
  const files = sirv(folder, { dev: true });
  const server = http.createServer((request, response) => {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (!intercept?.(request.url, response)) files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  if (usedPorts.has(port)) return serve(folder, intercept).finally(() => server.close());
  usedPorts.add(port);
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Copies the site, less the compilers of Python and C++, which are most of its bytes. */
export function copySite(folder: string): string {
  fs.cpSync("dist", folder, { recursive: true, filter: (file) => !/clang-|pyodide/.test(file) });
  return folder;
}

/** Gives the site in this folder another build's name, as a deployment does. Gives both names. */
export function deploy(folder: string): [before: string, after: string] {
  const [before, after] = [fs.readdirSync(folder).find((name) => name.startsWith("app-"))!, "app-0123456789ab"];
  fs.renameSync(path.join(folder, before), path.join(folder, after));
  for (const file of ["index.html", "service-worker.js"].map((name) => path.join(folder, name))) {
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(before.slice(4), after.slice(4)));
  }
  return [before, after];
}
