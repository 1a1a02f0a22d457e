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

const LEPTOS_CRATES = ["gridproof-kit", ...MODULES.filter((module) => !isWorker(module)).map(({ crate }) => crate)];
/** Runs that name the same crates share what they compile: see scripts/setup. */
const AS_IN_TESTS = ["--workspace", ...LEPTOS_CRATES.map((crate) => `--exclude=${crate}`)];

const folderOf = (profile: string): string => (profile === "dev" ? "debug" : profile);
const run = promisify(execFile);
const cargoBuild = (...options: string[]): unknown => execFileSync("cargo", ["build", "--locked", ...options], { stdio: "inherit" });

/** Gives the folder with `NAME.js` and `NAME_bg.wasm`, which are made anew only if Cargo's file is. */
async function bind({ name }: Module, profile: string, binder: string): Promise<string> {
  const compiled = path.join(OUTPUT, TARGET, folderOf(profile), `${name}.wasm`);
  const [folder, stamp] = [`${compiled}.bound`, `${compiled}.stamp`];
  const version = String(fs.statSync(compiled).mtimeMs);
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === version) return folder;
  await run(path.join(OUTPUT, folderOf(binder), "bindgen"), [compiled, folder]);
  const bound = path.join(folder, `${name}_bg.wasm`);
  if (WASM_OPT[profile]) await run("wasm-opt", [...WASM_OPT[profile], bound, "-o", bound]);
  fs.writeFileSync(stamp, version);
  return folder;
}

/** Optimised, workers are built for speed and the rest for size. */
function profileOf(module: Module, isOptimised: boolean): string {
  // These take the longest to optimise, and no budget holds them. See scripts/test.
  const staysUnoptimised = process.env.QUICK_WORKERS && ["engine-worker", "scan-worker"].includes(module.name);
  if (!isOptimised) return "quick";
  if (staysUnoptimised) return "dev";
  return isWorker(module) ? "release" : "small";
}

/** Puts every module's two files in `folder`. */
export async function buildModules(folder: string, isOptimised: boolean): Promise<void> {
  for (const profile of ["small", "release", "dev", "quick"]) {
    const modules = MODULES.filter((module) => profileOf(module, isOptimised) === profile);
    const crates = { dev: AS_IN_TESTS, quick: ["--workspace"] }[profile] ?? modules.map(({ crate }) => `--package=${crate}`);
    if (modules.length) cargoBuild(`--target=${TARGET}`, `--profile=${profile}`, ...crates, ...modules.map(({ name }) => `--bin=${name}`));
  }
  const binder = isOptimised ? "dev" : "quick";
  cargoBuild(...(isOptimised ? AS_IN_TESTS : ["--workspace"]), `--profile=${binder}`, "--bin=bindgen");
  for (const bound of await Promise.all(MODULES.map((module) => bind(module, profileOf(module, isOptimised), binder)))) {
    fs.cpSync(bound, folder, { recursive: true });
  }
}
