// Runs `gridproof check` on every format sample and every judged board, and compares the output.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { buildCli } from "./support/cli.ts";

interface Line {
  board?: string;
  status?: string;
  conflicts?: unknown[];
  count?: number;
  solution?: string;
  error?: string;
  line?: number;
  result?: string;
  assumed?: string[];
  enclosed?: string;
}

const cli = buildCli();
const data = (...parts: string[]): string => path.join(process.argv[2], ...parts);
const parseLines = (text: string): Line[] => text.trim().split("\n").map((line) => JSON.parse(line) as Line);
const run = (...args: string[]): Line[] => parseLines(spawnSync(cli, args, { encoding: "utf8", maxBuffer: 1 << 26 }).stdout);
const check = (file: string): Line[] => run("check", "--json", "--limit", "20", file);
const expected = <Sample>(folder: string): [string, Sample][] =>
  Object.entries(JSON.parse(fs.readFileSync(data(folder, "expected.json"), "utf8")) as Record<string, Sample>);

console.log("| input | as expected |\n|---|---|");

for (const folder of ["formats", "formats-in-the-wild"]) {
  const samples = expected<{ boards?: string[]; refused?: string; errors?: number[] }>(folder);
  for (const [name, { boards, refused, errors = [] }] of samples) {
    const found = check(data(folder, name));
    const reading = { boards: found.flatMap(({ board }) => board ?? []), errors: found.flatMap(({ line }) => line ?? []) };
    if (refused) assert.ok(found.length === 1 && found[0].error?.includes(refused), name);
    else assert.deepEqual(reading, { boards, errors }, name);
  }
  console.log(`| samples of ${folder} | ${samples.length} |`);
}

// A file of another program is read as expected, left undecided or declined. Anything else is a misreading.
type Foreign = Line & { boards: string[]; grade?: string[]; may_decline?: boolean };
const counts = { read: 0, undecided: 0, declined: 0 };
for (const [name, sample] of expected<Foreign>("other-programs")) {
  const file = data("other-programs", name);
  const found = check(file);
  if (found.every(({ error }) => error) && !sample.grade) {
    assert.ok(sample.may_decline, name);
    counts.declined += 1;
    continue;
  }
  assert.deepEqual(found.map(({ board }) => board), sample.boards, name);
  const [{ status, solution, result }] = found;
  if (sample.result) assert.ok(result === sample.result || result === "undecided", name);
  if (sample.grade) assert.deepEqual(run("grade", "--json", file).map((line) => line.result), sample.grade, name);
  if (sample.status && status !== "undecided") assert.deepEqual([status, solution], [sample.status, sample.solution], name);
  assert.ok(sample.may_decline || status !== "undecided", name);
  counts[status === "undecided" ? "undecided" : "read"] += 1;
}
for (const [outcome, count] of Object.entries(counts)) console.log(`| files of other-programs, ${outcome} | ${count} |`);

// Published links. The cues for prose were written with only the series' odd lines in sight.
const [daily, drafts] = ["daily", "sudokumaker"].map((name) => {
  const links = fs.readFileSync(data("variants", `${name}.jsonl`), "utf8").trim().split("\n");
  const input = links.map((line) => (JSON.parse(line) as { link: string }).link).join("\n");
  return parseLines(spawnSync(cli, ["check", "--json"], { input, encoding: "utf8", maxBuffer: 1 << 26 }).stdout);
});
const half = (first: number): Line[] => daily.filter((_, index) => index % 2 === first);
for (const [name, lines] of Object.entries({ "daily, odd lines": half(0), "daily, even lines": half(1), sudokumaker: drafts })) {
  assert.ok(lines.every(({ status, enclosed }) => status !== "unique" || enclosed !== "differs"), name);
  const outcomes = lines.map(({ status, assumed }) => (status ?? "refused") + (assumed ? " by assumption" : ""));
  const counted = [...new Set(outcomes)].sort().map((outcome) => `${outcomes.filter((it) => it === outcome).length} ${outcome}`);
  console.log(`| links of ${name} | ${counted.join(", ")} |`);
}

const facts = ({ board, status, conflicts, count, solution }: Line): Line => ({
  board,
  status,
  conflicts: conflicts?.map((conflict) => JSON.stringify(conflict)).sort(),
  count,
  solution: count === 1 ? solution : undefined,
});
for (const name of ["verdicts.jsonl", "reported.jsonl"]) {
  const judged = parseLines(fs.readFileSync(data("cases", name), "utf8"));
  assert.deepEqual(check(data("cases", name)).map(facts), judged.map(facts));
  console.log(`| boards of ${name} | ${judged.length} |`);
}
