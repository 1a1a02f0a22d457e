// Usage: cases.ts COMMAND. Prints what the command says of some puzzles, for each package to match.
import { execFileSync, spawnSync } from "node:child_process";

export interface Case {
  /** The package's function. */
  task: string;
  /** For the function that takes many. Each is a list, but for a format or a count. */
  arguments: unknown[];
  options: Record<string, unknown>;
  results: unknown[];
}

const command = process.argv[2] ?? "gridproof";
type Reply = Record<string, unknown>;

function replies(words: string, input = ""): Reply[] {
  const { stdout } = spawnSync(command, [...words.split(" "), "--json"], { input, encoding: "utf8" });
  return stdout.trimEnd().split("\n").map((line) => JSON.parse(line) as Reply);
}

const reply = (words: string, input: string): Reply => replies(words, input)[0] as Reply;
const generated = (words: string): string => execFileSync(command, ["generate", "--seed", "1", ...words.split(" ")], { encoding: "utf8" }).trim();

const UNIQUE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const classics = [
  UNIQUE,
  UNIQUE.replaceAll(".", "0"),
  UNIQUE.replace("53.", "531"),
  UNIQUE.replace("53.", "535"),
  UNIQUE.replace("53..7....6", ".........."),
  generated("--level hard").slice(0, 81),
  ...["notation", "leetcode", "grid", "java"].map((format) => String(reply(`convert --to ${format}`, UNIQUE).text)),
];
const killer = generated("--kind killer --level easy");
const miscounted = killer.replace(/"value":"(\d+)"/, (_, sum) => `"value":"${Number(sum) + 1}"`);
const answered = JSON.stringify({ id: 7, puzzle: "123/456/7..", answer: "123/456/71." });
const caged = JSON.stringify({ name: "Ann", puzzle: "123/456/7..", cages: [["r3c2", "r3c3"]] });
const puzzles = [...classics, "123546/..7891/...372", generated("--kind 4x4"), generated("--kind jigsaw --level easy"), killer, miscounted];

const solution = String(reply("check", UNIQUE).solution);
const answers = [solution, `I make it:\n${solution.replace("534", "532")}`, UNIQUE.replace("53.", "534"), "No idea."];
const grades = answers.map((answer) => reply("grade", JSON.stringify({ puzzle: UNIQUE, answer })));
const SIX = "1...../....../....../....../....../.....2";

function each(task: string, words: string, texts: string[], options = {}, pick = (result: Reply): unknown => result): Case {
  return { task, arguments: [texts], options, results: texts.map((text) => pick(reply(words, text))) };
}

/** The command repeats a record's name and other fields, which a package's caller has at hand. */
const unlabelled = (result: Reply): Reply => ({ ...result, title: undefined, id: undefined, fields: undefined });

function series(words: string, options: Reply): Case {
  return { task: "generate", arguments: [3], options: { seed: 5, ...options }, results: replies(`generate --count 3 --seed 5 ${words}`) };
}

const cases: Case[] = [
  each("check", "check", [...puzzles, answered, caged, SIX]),
  each("check", "check --as-read", [caged], { as_read: true }),
  each("check", "check --boxes 3x3", [SIX], { boxes: [3, 3] }),
  each("count", "check --limit 50", puzzles, { limit: 50 }, ({ count }) => ({ count, exact: Number(count) < 50 })),
  each("explain", "explain", [...puzzles, answered, caged]),
  each("hint", "hint", [...puzzles, caged], {}, unlabelled),
  each("hint", "hint --all", puzzles, { all: true }, unlabelled),
  each("rate", "rate", [...puzzles, caged], {}, unlabelled),
  each("canonical", "canon", classics, {}, ({ canonical }) => canonical),
  { ...each("write", "convert --to python", classics, {}, ({ text }) => text), arguments: [classics, "python"] },
  { ...each("write", "convert --to sudokupad", [killer], {}, ({ text }) => text), arguments: [[killer], "sudokupad"] },
  { task: "grade", arguments: [answers.map(() => UNIQUE), answers], options: {}, results: grades.map((grade) => ({ ...grade, line: undefined })) },
  series("--level easy --clues 40-45", { level: "easy", clues: [40, 45] }),
  series("--kind 6x6 --symmetry none --clues 20", { kind: "6x6", symmetry: "none", clues: 20 }),
  series("--technique pointing", { technique: "pointing" }),
];
console.log(JSON.stringify(cases));
