// What goes in. What comes out is in results.ts, which bindings/write_types.py writes.
import type { Generated, Kind, Level, Puzzle, Symmetry } from "./results.js";

export type * from "./results.js";

/** Text in any format, rows of cells, an f-puzzles object, or what `read` or `generate` gave. */
export type Input =
  | string
  | readonly (ArrayLike<number | string | null> | number | null)[]
  | Uint8Array
  | FPuzzles
  | Puzzle
  | Generated;

/** One text of many puzzles, or an item for each. */
export type Inputs = string | Iterable<Input>;

/** A variant: its grid, and a key for each kind of rule. */
export interface FPuzzles {
  grid: unknown[][];
  [key: string]: unknown;
}

/** Rows joined by `/`, with `.` for a blank and `A` to `P` for 10 to 25. */
export type Board = string;
/** Such as `r1c1`. */
export type Cell = `r${number}c${number}`;

export interface Options {
  /** Rows by columns, such as `[3, 3]` for a 6x6 of four large boxes. */
  boxes?: readonly [number, number];
  /** Takes the rules that were read as all the rules, whatever else the puzzle holds. */
  asRead?: boolean;
  /** Seconds for each puzzle, after which it is `undecided`. */
  timeLimit?: number;
}

export interface CountOptions extends Options {
  /** A million by default. */
  limit?: number;
}

export interface HintOptions extends Options {
  /** Every step up to the solution. */
  all?: boolean;
}

export interface Recipe {
  /** The same seed and options give the same puzzles everywhere. Random by default. */
  seed?: number;
  kind?: Kind;
  level?: Exclude<Level, "search">;
  /** In place of a level: need this technique, such as `x-wing`, and nothing harder. */
  technique?: string;
  /** A number, or the fewest and the most. */
  clues?: number | readonly [number, number];
  symmetry?: Symmetry;
  /** Seconds for each puzzle, after which a `TimeoutError` is thrown. */
  timeLimit?: number;
}
