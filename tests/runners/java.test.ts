// The page's Java against javac and the JVM: the same results, prints, exceptions and lines.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { Language, Parser } from "web-tree-sitter";
import { records } from "../../web/java/harness.ts";
import { traceJava } from "../../web/trace/java.ts";
import { Recorder } from "../../web/trace/recorder.ts";

const SOLVED = "534678912/672195348/198342567/859761423/426853791/713924856/961537284/287419635/345286179";
const PUZZLE = "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";
const EMPTY = SOLVED.replace(/\d/g, ".");
const withDigits = (digit: string, ...places: number[]): string =>
  [...EMPTY].map((cell, at) => (places.includes(at) ? digit : cell)).join("");

const BOARDS: Record<string, string[]> = {
  isValidSudoku: [
    PUZZLE,
    SOLVED,
    EMPTY,
    PUZZLE.replace("5", "8"),
    withDigits("9", 80, 88),
    withDigits("1", 4, 74),
    withDigits("7", 66, 77),
    withDigits("4", 13, 31),
  ],
  solveSudoku: [SOLVED.replace(/[19]/g, "."), SOLVED.replace(/[2468]/g, "."), PUZZLE],
  isSolvable: [
    "1.3/.../78.",
    "1../.1./...",
    "123456/456.../......",
    "12..../....../....../....../....../....56",
    "5../.../.../.../.../5..",
    "12345678./........9/.........",
    PUZZLE,
  ],
};

const IMPORTS =
  "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.concurrent.atomic.*; import java.math.*; ";
const PAIR = "\nrecord Pair<K, V>(K getKey, V getValue) {}";

interface Case {
  name: string;
  source: string;
  entry: string;
  boards: string[];
}

/** A file holds cases, each after a line `//// NAME`. One without a problem's method is such a method's body. */
function casesIn(file: string): Case[] {
  const parts = fs
    .readFileSync(new URL(`java/${file}.txt`, import.meta.url), "utf8")
    .split(/^\/\/\/\/ (.*)\n/m)
    .slice(1);
  return parts
    .filter((_, at) => at % 2 === 0)
    .map((name, at) => {
      const text = parts[2 * at + 1].replace(/^package .*/m, "");
      const entry = Object.keys(BOARDS).findLast((entry) => text.includes(entry));
      if (entry) return { name: `${file}: ${name}`, source: IMPORTS + text, entry, boards: BOARDS[entry] };
      const [body, members = ""] = text.split(/^\/\/ members$/m);
      const source = `${IMPORTS}class Solution { static void p(Object... all) { System.out.println(Arrays.deepToString(all)); } void solveSudoku(char[][] board) { ${body}} ${members}}`;
      return { name: `${file}: ${name}`, source, entry: "solveSudoku", boards: [SOLVED] };
    });
}

/** Prints and records in turn, for each case. */
function onTheJvm(cases: Case[]): string[][] {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "java-"));
  try {
    const folders = cases.map(({ source, entry, boards }) => {
      const folder = fs.mkdtempSync(path.join(root, "case-"));
      fs.writeFileSync(path.join(folder, "source"), source + (source.includes("Pair<") ? PAIR : ""));
      fs.writeFileSync(path.join(folder, "boards"), [entry, ...boards].join("\n"));
      return folder;
    });
    execFileSync("java", [
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      new URL("java/Oracle.java", import.meta.url).pathname,
      ...folders,
    ]);
    return folders.map((folder) => fs.readFileSync(path.join(folder, "output"), "utf8").split("\x1e").slice(0, -1));
  } finally {
    fs.rmSync(root, { recursive: true });
  }
}

await Parser.init();
const parser = new Parser().setLanguage(await Language.load("node_modules/tree-sitter-java/tree-sitter-java.wasm"));

function inThePage(task: Case, boardMs = Infinity, recorder?: Recorder): string[] {
  const output = [""];
  for (const record of records(
    parser,
    { ...task, boardMs, watch: recorder && traceJava(recorder) },
    (text) => (output[output.length - 1] += text),
  ))
    output.push(record, "");
  return output.slice(0, -1);
}

/** The wording of these differs between versions of Java. Their kind and line are still compared. */
const withoutWording = (text: string): string =>
  text.replace(/^(unloadable|error java.lang.(?:NullPointer|ClassCast|StringIndexOutOfBounds)Exception).*/, "$1");

const cases = ["answers-36", "answers-37", "answers-solvable", "language", "library", "crashes", "rejected"].flatMap(casesIn);
onTheJvm(cases).forEach((expected, at) => {
  test(cases[at].name, () => {
    const output = inThePage(cases[at]);
    assert.deepEqual(output.map(withoutWording), expected.map(withoutWording), `${output.join("|")}\nis not\n${expected.join("|")}`);
    const [file] = cases[at].name.split(":");
    if (!file.startsWith("answers")) assert.match(expected[1], { crashes: /^error/, rejected: /^unloadable/ }[file] ?? /^grid/);
    if (file === "answers-36" || file === "answers-solvable") {
      const traced = inThePage({ ...cases[at], boards: cases[at].boards.slice(0, 1) }, Infinity, new Recorder(() => undefined));
      assert.deepEqual(traced, output.slice(0, 2), "tracing changes nothing");
    }
  });
});

for (const declined of casesIn("declined")) {
  test(declined.name, () => {
    const line = declined.source.split("\n").findIndex((text) => text.endsWith("// here")) + 1;
    assert.equal(inThePage(declined)[1], `declined ${declined.name.slice("declined: ".length)}\nSolution.java:${line}`);
  });
}

test("a loop without end is stopped, whatever it catches", () => {
  const source = "class Solution { void solveSudoku(char[][] board) { while (true) try { for (;;); } catch (Throwable any) {} } }";
  assert.deepEqual(inThePage({ name: "", source, entry: "solveSudoku", boards: [SOLVED, SOLVED] }, 0), ["", "timeout"]);
});

test("a method that cannot be called with the board is declined as the command declines it, whatever its spelling", () => {
  const record = (entry: string, members: string): string =>
    inThePage({ name: "", source: `class Solution { ${members} }`, entry, boards: ["1.3/.../78."] })[1];
  assert.equal(record("is_solvable", "boolean is_solvable(Integer[][] board) { return board[0][1] == null; }"), "true");
  assert.equal(record("isSolvable", "boolean isSolvable(int[][] board) { return true; }"), "signature");
  assert.equal(record("isSolvable", "Solution(int size) {} boolean isSolvable(Integer[][] board) { return true; }"), "signature");
  assert.match(record("isSolvable", "void isSolvable(Integer[][] board) {}"), /^unloadable error: isSolvable must return a boolean/);
});
