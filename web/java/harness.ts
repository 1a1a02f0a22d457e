// Runs a learner's Java on boards, and words what came of each as crates/lesson/src/judge/record.rs reads it.
import type { Parser } from "web-tree-sitter";
import { CompileError, Declined, Refusal } from "./compiler/errors.ts";
import { compile } from "./compiler/program.ts";
import { caught } from "./runtime/exceptions.ts";
import { box, charsText, type JArray, text } from "./runtime/objects.ts";
import { thread, Timeout } from "./runtime/thread.ts";

const FILE = "Solution.java";

/** What the harness needs of an order. */
export interface Task {
  source: string;
  entry: string;
  /** Rows of digits and dots, joined by `/`. */
  boards: string[];
  boardMs: number;
  /** Told of each board before it is used. The code then reports its steps. */
  watch?: (board: JArray[]) => void;
}

const integers = (row: string): JArray => Array.from(row, (cell) => (cell === "." ? null : box.int(Number(cell))));
const chars = (row: string): JArray => Uint16Array.from(row, (cell) => cell.charCodeAt(0));

const gridRecord = (board: JArray[]): string =>
  `grid ${board
    .map((row) => charsText(row as Uint16Array))
    .join("")
    .replace(/[^!-~]/g, "?")}`;

function failureRecord(error: unknown): string {
  if (error instanceof Timeout) return "timeout";
  if (error instanceof CompileError) return `unloadable error: ${error.message}\n${FILE}:${error.line}`;
  if (error instanceof Declined) return `declined ${error.message}\n${FILE}:${error.line}`;
  try {
    const thrown = caught(error);
    return `error ${thrown}\n${FILE}:${thrown.line}`;
  } catch {
    // A fault of the translation's is not the learner's.
    return `declined ${String(error)}\n${FILE}:${thread.line}`;
  }
}

/** A record for each board, up to one that ends the run. What the code prints goes to `print` meanwhile. */
export function* records(
  parser: Parser,
  { source, entry, boards, boardMs, watch }: Task,
  print: (text: string) => void,
): Generator<string> {
  // It may be spelled `is_solvable`.
  const [takesIntegers, givesVerdict] = [entry.endsWith("olvable"), entry !== "solveSudoku"];
  let call;
  try {
    call = compile(parser, source, { name: entry, takes: takesIntegers ? "Integer[][]" : "char[][]", givesVerdict }, watch !== undefined);
  } catch (error) {
    return yield failureRecord(error instanceof Refusal ? error : new Declined(String(error), 1));
  }
  if (!call) return yield "signature";
  for (const cells of boards) {
    const board = cells.split("/").map(takesIntegers ? integers : chars);
    watch?.(board);
    Object.assign(thread, { print, deadline: performance.now() + boardMs });
    let record;
    try {
      const result = call(board);
      record = !givesVerdict ? gridRecord(board) : result === null ? "nothing" : text(result);
    } catch (error) {
      record = failureRecord(error);
    }
    yield record;
    if (/^(timeout|declined|error java.lang.StackOverflowError)/.test(record)) return;
  }
}
