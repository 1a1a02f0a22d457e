// Builds the site around the page that Trunk has staged. Trunk runs it in each build.
//
// Scripts, styles and WASM move into a folder named by their hash, so that no cache can pair an
// old worker with a new page, and the service worker learns the list of files.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { buildModules, isWorker, MODULES } from "./modules.ts";
import { packageClang, packageRunners } from "./runners.ts";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This script is a Trunk hook: run scripts/build.");
const inSite = (...parts: string[]): string => path.join(site, ...parts);
const filesIn = (folder: string): string[] => fs.readdirSync(folder).sort();
const filesBelow = (folder: string): string[] =>
  fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => fs.statSync(path.join(folder, file)).isFile()).sort();

function bundle(entry: string, outfile: string, options: BuildOptions = {}): void {
  const target = ["chrome123", "firefox125", "safari17.5"];
  buildSync({ entryPoints: [entry], outfile, bundle: true, minify: true, format: "esm", target, logLevel: "error", ...options });
}

/** Whether a file of the build waits for its first use: an on-demand module's, or any in a subfolder. */
const waitsForUse = (file: string): boolean =>
  file.includes("/") || MODULES.some(({ name, isOnDemand }) => isOnDemand && file.replace(/(_bg)?\.\w+$/, "") === name);

await buildModules(site, process.env.TRUNK_PROFILE === "release");
const moduleFiles = filesIn(site).filter((file) => /\.(js|wasm)$/.test(file));
const unhashed = inSite("unhashed");
const inBuild = (file: string): string => path.join(unhashed, file);

bundle("web/boot.ts", inBuild("boot.js"), { alias: { "page-bindings": inSite("page.js") } });
for (const module of MODULES.filter(({ name }) => name !== "page")) {
  const { name } = module;
  if (isWorker(module)) {
    bundle("web/worker.ts", inBuild(`${name}.js`), {
      format: "iife",
      alias: { "worker-bindings": inSite(`${name}.js`) },
      define: { WASM_FILE: JSON.stringify(`${name}_bg.wasm`) },
    });
  } else {
    bundle(inSite(`${name}.js`), inBuild(`${name}.js`), { alias: { sandbox: "./web/runners/sandbox.ts", editor: "./web/editor/slot.ts", lookup: "./web/lookup.ts" } });
  }
}
await packageRunners(inBuild("runners"), bundle);
for (const styles of MODULES.map(({ name }) => `${name}.css`)) {
  if (fs.existsSync(`style/${styles}`)) bundle(`style/${styles}`, inBuild(styles));
}
for (const file of moduleFiles) {
  if (file.endsWith(".wasm")) fs.renameSync(inSite(file), inBuild(file));
  else fs.rmSync(inSite(file));
}
fs.cpSync("assets", site, { recursive: true });

const topFiles = filesIn(site).filter((file) => file !== "unhashed");
const buildFiles = filesBelow(unhashed);
const hash = createHash("sha256");
for (const file of [...topFiles.map((file) => inSite(file)), ...buildFiles.map(inBuild)]) {
  hash.update(fs.readFileSync(file));
}
const build = hash.digest("hex").slice(0, 12);
const folder = `app-${build}/`;
fs.renameSync(unhashed, inSite(folder));
packageClang(site);

const page = inSite("index.html");
fs.writeFileSync(page, fs.readFileSync(page, "utf8").replaceAll("%ASSETS%", folder).replaceAll(/<!--.*?-->|^\s+/gms, ""));

const offlineFiles = [
  ...topFiles.map((file) => (file === "index.html" ? "./" : file)),
  ...buildFiles.filter((file) => !waitsForUse(file)).map((file) => folder + file),
];
bundle("web/offline/service-worker.ts", inSite("service-worker.js"), {
  format: "iife",
  define: { BUILD: JSON.stringify(build), FILES: JSON.stringify(offlineFiles) },
});
