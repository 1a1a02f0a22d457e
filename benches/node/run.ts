// Usage: run.ts SHARED_DIR WASM_DIR ISS_DIR COMMAND. Runs a topic's WASM in Node, which has a CPU
// clock, beside a checkout of Interactive Sudoku Solver and the built command.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [sharedDir, wasmDir, issDir, command] = process.argv.slice(2);
if (!sharedDir || !wasmDir || !issDir || !command) throw new Error("usage: run.ts SHARED_DIR WASM_DIR ISS_DIR COMMAND");

interface Solver {
  setProgressCallback(callback: () => void, logFrequency: number): void;
  nthSolution(index: number): ArrayLike<number> | null;
  /** For each cell and digit, how many solutions were seen to have it. */
  solveAllPossibilities(threshold: number): Uint8Array;
}

const load = <T>(...path: string[]): Promise<T> => import(pathToFileURL(resolve(...path)).href) as Promise<T>;

// Its modules expect a worker's globals.
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const { SudokuParser } = await load<{ SudokuParser: { parseText(text: string): unknown } }>(issDir, "js/sudoku_parser.js");
const { SudokuBuilder } = await load<{
  SudokuBuilder: { resolveConstraint(parsed: unknown): unknown; build(resolved: unknown): Solver };
}>(issDir, "js/solver/sudoku_builder.js");

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Nothing if it runs out of time. */
function peer(text: string, seconds: number, ask: (solver: Solver) => number[]): Uint32Array {
  const [end, outOfTime] = [cpuSeconds() + seconds, new Error("out of time")];
  const solver = SudokuBuilder.build(SudokuBuilder.resolveConstraint(SudokuParser.parseText(text)));
  solver.setProgressCallback(() => {
    if (cpuSeconds() > end) throw outOfTime;
  }, 16);
  try {
    return Uint32Array.from(ask(solver));
  } catch (error) {
    if (error === outOfTime) return new Uint32Array();
    throw error;
  }
}

/** The count up to two, and then the digits of an only solution. */
const peerVerdict = (text: string, seconds: number): Uint32Array =>
  peer(text, seconds, (solver) => {
    const first = solver.nthSolution(0);
    if (!first) return [0];
    return solver.nthSolution(1) ? [2] : [1, ...Array.from(first)];
  });

/** The bits of each cell's true candidates, on a square grid. */
const peerCandidates = (text: string, seconds: number): Uint32Array =>
  peer(text, seconds, (solver) => {
    const counts = solver.solveAllPossibilities(1);
    const side = Math.round(Math.cbrt(counts.length));
    const bits = (cell: number): number => counts.subarray(cell * side, (cell + 1) * side).reduce((all, count, digit) => all | (Number(count > 0) << digit), 0);
    return Array.from({ length: side * side }, (_, cell) => bits(cell));
  });

const COMMAND_RUNS = 3;

/** The CPU time of `check`, with all of its threads. Bash tells it to a millisecond. */
function commandSeconds(text: string): number {
  const script = `for _ in {1..${COMMAND_RUNS}}; do "$0" check --json <<< "$1" > /dev/null || exit; done; times`;
  const [, children] = execFileSync("bash", ["-c", script, command, text], { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } }).split("\n");
  return [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0) / COMMAND_RUNS;
}

const isWanted = (race: string): boolean => process.env.RACES?.split(",").includes(race) ?? true;
const read = (path: string): Uint8Array => readFileSync(join(sharedDir, path));
Object.assign(globalThis, {
  bench: { read, print: console.log, cpuSeconds, hasPeer: () => true, isWanted, peerVerdict, peerCandidates, commandSeconds },
});

const topic = await load<{ initSync(options: { module: Uint8Array }): unknown }>(wasmDir, "topic.js");
// Loading the module runs its `main`.
topic.initSync({ module: readFileSync(join(wasmDir, "topic_bg.wasm")) });
