// Usage: run.ts SHARED_DIR WASM_DIR. Runs the topic built in WASM_DIR in Chromium.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { launchOptions } from "../../tests/e2e/support/chromium.ts";
import type { Message } from "./worker.js";

const [sharedDir, wasmDir] = process.argv.slice(2);
if (!sharedDir || !wasmDir) throw new Error("usage: run.ts SHARED_DIR WASM_DIR");

await build({
  entryPoints: [join(import.meta.dirname, "worker.ts")],
  bundle: true,
  format: "esm",
  outdir: wasmDir,
});

const folders: Record<string, string> = { shared: sharedDir, wasm: wasmDir };
const types: Record<string, string> = { ".js": "text/javascript", ".wasm": "application/wasm" };

const server = createServer((request, response) => {
  const [, name = "", ...path] = new URL(request.url ?? "/", "http://localhost").pathname.split("/");
  // An isolated page gets a clock that ticks in 5 µs, not 100.
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  response.setHeader("Content-Type", types[extname(path.at(-1) ?? "")] ?? "text/plain");
  const folder = folders[name];
  if (!folder) return void response.end("benchmark");
  readFile(join(folder, ...path)).then(
    (bytes) => response.end(bytes),
    () => response.writeHead(404).end(),
  );
}).listen(0, "127.0.0.1");
await once(server, "listening");

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.exposeFunction("printLine", console.log);
  await page.goto(`http://127.0.0.1:${String((server.address() as AddressInfo).port)}/`);
  await page.evaluate(async () => {
    const { printLine } = window as unknown as { printLine: (line: string) => Promise<void> };
    const worker = new Worker("/wasm/worker.js", { type: "module" });
    let printed = Promise.resolve();
    const failure = await new Promise<string | null>((resolve) => {
      worker.addEventListener("error", () => {
        resolve("the worker did not start");
      });
      worker.addEventListener("message", ({ data }: MessageEvent<Message>) => {
        if ("line" in data) printed = printLine(data.line);
        else resolve(data.failure);
      });
    });
    await printed;
    if (failure !== null) throw new Error(failure);
  });
} finally {
  await browser.close();
  server.close();
}
