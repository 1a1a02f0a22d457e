// Holds what `gridproof scan --json` says of pictures against what they show.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** The parts of an f-puzzles object that the reader can give. */
export interface Puzzle {
  size: number;
  grid: { value?: number; given?: boolean; region?: number }[][];
  killercage?: { cells: string[]; value?: string }[];
  "diagonal+"?: boolean;
  "diagonal-"?: boolean;
}

export interface Expected {
  set: string;
  file: string;
  /** Missing where the labels do not tell clues from entries. */
  clues?: string;
  digits?: string;
  planted?: number[];
  puzzle?: Puzzle;
  /** Whether it shows rules that are to be noticed, and not read. */
  marked?: boolean;
}

interface Reply {
  board?: string;
  digits?: string;
  doubtful?: string[];
  unread?: string[];
  /** A link, if it has unread parts. */
  puzzle?: Puzzle | string;
}

export const lines = <T>(text: string): T[] => text.trim().split("\n").map((line) => JSON.parse(line) as T);
const flat = (board = ""): string => board.replaceAll("/", "");

/** The same for the same rules, and empty for a classic's. */
function rules(puzzle?: Puzzle | string): string {
  if (typeof puzzle !== "object") return puzzle ?? "";
  const rows = puzzle.size === 6 ? 2 : Math.sqrt(puzzle.size);
  const box = (row: number, column: number): number => row - (row % rows) + Math.floor((column * rows) / puzzle.size);
  const regions = puzzle.grid.flatMap((cells, row) => cells.map((cell, column) => cell.region ?? box(row, column)));
  const isJigsaw = puzzle.grid.flat().some((cell) => "region" in cell);
  return [
    isJigsaw ? regions.map((region) => regions.indexOf(region)).join() : "",
    ...(puzzle.killercage ?? []).map(({ cells, value }) => `${[...cells].sort().join()}=${value ?? ""};`).sort(),
    puzzle["diagonal+"] ? "+" : "",
    puzzle["diagonal-"] ? "-" : "",
  ].join("");
}

interface Result {
  set: string;
  cells: { isRight: boolean; isRightDigit: boolean; isDoubtful: boolean; isPlanted: boolean }[];
  isFound: boolean;
  isWhole: boolean;
  isVariant: boolean;
  isTakenForVariant: boolean;
}

function compare(expected: Expected, reply: Reply): Result {
  const [clues, digits] = [flat(expected.clues), flat(expected.digits ?? expected.clues)];
  const size = Math.sqrt(digits.length);
  const isFound = flat(reply.digits).length === digits.length;
  const cells = [...(isFound ? digits : "")].map((digit, index) => ({
    isRight: flat(reply.digits)[index] === digit && (!clues || flat(reply.board)[index] === clues[index]),
    isRightDigit: flat(reply.digits)[index] === digit,
    isDoubtful: !!reply.doubtful?.includes(`r${Math.floor(index / size) + 1}c${(index % size) + 1}`),
    isPlanted: !!expected.planted?.includes(index),
  }));
  const isUnread = !!reply.unread?.length;
  const hasRules = expected.marked ? isUnread : !isUnread && rules(reply.puzzle) === rules(expected.puzzle);
  return {
    cells,
    isFound,
    isWhole: isFound && hasRules && cells.every((cell) => cell.isRight),
    isVariant: !!expected.marked || !!rules(expected.puzzle),
    isTakenForVariant: isUnread || !!reply.puzzle,
    set: expected.set,
  };
}

function share<T>(items: T[], test: (item: T) => unknown): string {
  return items.length ? `${items.filter(test).length} of ${items.length}` : "";
}

/** Prints a row for each set of the pictures that the folder's `expected.jsonl` lists. */
export function score(command: string, folder: string): void {
  const expected = lines<Expected>(fs.readFileSync(`${folder}/expected.jsonl`, "utf8"));
  const files = expected.map(({ file }) => path.resolve(folder, file));
  const output = spawnSync(command, ["scan", "--json", ...files], { encoding: "utf8", maxBuffer: 1 << 26 }).stdout;
  const replies = lines<Reply>(output);
  const results = expected.map((picture, index) => compare(picture, replies[index] ?? {}));

  console.log("| pictures | grid found | read whole | wrong digit unmarked | wrong digit or kind unmarked | variants taken for classics | classics taken for variants | planted faults kept | doubts a grid |");
  console.log("|---|---|---|---|---|---|---|---|---|");
  for (const set of [...new Set(expected.map(({ set }) => set)), "all"]) {
    const pictures = results.filter((result) => set === "all" || result.set === set);
    const cells = pictures.flatMap(({ cells }) => cells);
    const columns = [
      share(pictures, (it) => it.isFound),
      share(pictures, (it) => it.isWhole),
      share(pictures, (it) => it.cells.some((cell) => !cell.isRightDigit && !cell.isDoubtful)),
      share(pictures, (it) => it.cells.some((cell) => !cell.isRight && !cell.isDoubtful)),
      share(pictures.filter((it) => it.isVariant), (it) => it.isFound && !it.isTakenForVariant),
      share(pictures.filter((it) => !it.isVariant), (it) => it.isTakenForVariant),
      share(cells.filter((cell) => cell.isPlanted), (cell) => cell.isRightDigit),
      (cells.filter((cell) => cell.isDoubtful).length / pictures.length).toFixed(1),
    ];
    console.log(`| ${set} | ${columns.join(" | ")} |`);
  }
}
