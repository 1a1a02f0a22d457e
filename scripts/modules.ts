// Builds the page's WASM modules, each with the script that loads it.
//
// Trunk could build them, but with a run of Cargo each, whose features differ, so that shared crates
// are compiled several times; and it binds them all again after every change.
import { execFile, execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

export interface Module {
  /** The binary's name. One that ends in "-worker" runs as a Web Worker. */
  name: string;
  crate: string;
  /** Left out of the offline copy until its first use. */
  isOnDemand?: true;
}

export const MODULES: Module[] = [
  { name: "page", crate: "gridproof-page" },
  { name: "views", crate: "gridproof-views" },
  { name: "rules", crate: "gridproof-rules" },
  { name: "learn", crate: "gridproof-learn" },
  { name: "solve-worker", crate: "gridproof-workers" },
  { name: "engine-worker", crate: "gridproof-engine-worker" },
  { name: "scan-worker", crate: "gridproof-scan-worker", isOnDemand: true },
];

export const isWorker = ({ name }: Module): boolean => name.endsWith("-worker");

const TARGET = "wasm32-unknown-unknown";
const OUTPUT = path.resolve(process.env.CARGO_TARGET_DIR ?? "target");

const WASM_OPT: Record<string, string[]> = {
  // Functions in order of name compress better.
  small: ["-Oz", "-Oz", "--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"],
  release: ["-O3"],
};

const run = promisify(execFile);
const cargoBuild = (...options: string[]): unknown => execFileSync("cargo", ["build", "--locked", ...options], { stdio: "inherit" });

/** Gives the folder with `NAME.js` and `NAME_bg.wasm`, which are made anew only if Cargo's file is. */
async function bind({ name }: Module, profile: string): Promise<string> {
  const compiled = path.join(OUTPUT, TARGET, profile === "dev" ? "debug" : profile, `${name}.wasm`);
  const [folder, stamp] = [`${compiled}.bound`, `${compiled}.stamp`];
  const version = String(fs.statSync(compiled).mtimeMs);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === version) return folder;
  await run(path.join(OUTPUT, "debug", "bindgen"), [compiled, folder]);
  const bound = path.join(folder, `${name}_bg.wasm`);
  if (WASM_OPT[profile]) await run("wasm-opt", [...WASM_OPT[profile], bound, "-o", bound]);
  fs.writeFileSync(stamp, version);
  return folder;
}

/** Optimised, workers are built for speed and the rest for size. */
function profileOf(module: Module, isOptimised: boolean): string {
  // These take the longest to optimise, and no budget holds them. See scripts/test.
  const staysQuick = process.env.QUICK_WORKERS && ["engine-worker", "scan-worker"].includes(module.name);
  if (!isOptimised || staysQuick) return "dev";
  return isWorker(module) ? "release" : "small";
}

/** Puts every module's two files in `folder`. */
export async function buildModules(folder: string, isOptimised: boolean): Promise<void> {
  // Quick builds name the same crates as the tests do, to share what they compile: see scripts/setup.
  const leptos = ["gridproof-kit", ...MODULES.filter((module) => !isWorker(module)).map(({ crate }) => crate)];
  const workspace = ["--workspace", ...(isOptimised ? leptos.map((crate) => `--exclude=${crate}`) : [])];
  for (const profile of ["small", "release", "dev"]) {
    const modules = MODULES.filter((module) => profileOf(module, isOptimised) === profile);
    const crates = profile === "dev" ? workspace : modules.map(({ crate }) => `--package=${crate}`);
    if (modules.length) cargoBuild(`--target=${TARGET}`, `--profile=${profile}`, ...crates, ...modules.map(({ name }) => `--bin=${name}`));
  }
  cargoBuild(...workspace, "--bin=bindgen");
  for (const bound of await Promise.all(MODULES.map((module) => bind(module, profileOf(module, isOptimised))))) {
    fs.cpSync(bound, folder, { recursive: true });
  }
}
