import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import type { Case } from "../../cases.ts";
import { UNIQUE, gridproof, inInstalled } from "./installed.ts";

const { InputError, check, checkMany, count, generate, gradeMany, read, readMany } = gridproof;
const byName = gridproof as unknown as Record<string, (...values: unknown[]) => Promise<unknown>>;

for (const { task, arguments: values, options: { as_read: asRead, ...others }, results } of JSON.parse(readFileSync(inInstalled("cases.json"), "utf8")) as Case[]) {
  const options = { ...others, asRead };
  test(`${task} ${JSON.stringify(options)} gives the command's results`, async () => {
    assert.deepEqual(await byName[`${task}Many`]?.(...values, options), results);
    const first = task === "generate" ? [] : values.map((value) => (Array.isArray(value) ? value[0] : value));
    assert.deepEqual(await byName[task]?.(...first, options), results[0]);
  });
}

test("rows of any kind are the same puzzle as its line", async () => {
  const [{ rows }, expected] = [await read(UNIQUE), await check(UNIQUE)];
  const withBlanks = (blank: string | null): (string | null)[][] => rows.map((row) => row.map((digit) => (digit ? String(digit) : blank)));
  const forms = [rows, withBlanks("."), withBlanks(""), withBlanks(null), rows.flat(), Uint8Array.from(rows.flat()), rows.map((row) => Int32Array.from(row))];
  for (const form of forms) {
    assert.deepEqual(await check(form), expected);
    assert.equal((await read(form)).board, expected.board);
  }
});

test("what was read or made keeps its boxes and rules", async () => {
  const killer = await generate({ kind: "killer", level: "easy", seed: 1 });
  for (const form of [killer, killer.puzzle ?? "", await read(killer)]) assert.equal((await check(form)).solution, killer.solution);
  assert.equal((await check(await generate())).result, undefined);
  const six = await read(Array(6).fill("......").join("/"), { boxes: [3, 3] });
  assert.match((await check(six)).solution ?? "", /9/);
  const caged = await read(JSON.stringify({ puzzle: "123/456/7..", cages: [["r3c2", "r3c3"]] }));
  assert.deepEqual([(await check(caged)).status, (await check(caged, { asRead: true })).status], ["undecided", "multiple"]);
});

test("one text may hold many puzzles", async () => {
  const expected = await check(UNIQUE);
  assert.deepEqual(await checkMany(`${UNIQUE}\r\n`.repeat(600)), Array(600).fill(expected));
  const table = `id,puzzle\nann,${UNIQUE}\nbob,${UNIQUE}\n`;
  assert.deepEqual((await checkMany(table)).map(({ id }) => id), ["ann", "bob"]);
  assert.deepEqual((await readMany(table)).map(({ line }) => line), [2, 3]);
  assert.deepEqual(await checkMany([]), []);
});

test("bad input names its place and cause", async () => {
  await assert.rejects(check(`\n${UNIQUE.slice(1)}`), { name: "InputError", line: 2, index: undefined, message: /^Line 2: 80 cells/ });
  await assert.rejects(checkMany([UNIQUE, "123/456/78.", `é${UNIQUE.slice(1)}`, UNIQUE]), { index: 2, message: /^At index 2: / });
  for (const text of ["", "\0", "\ud800", "[".repeat(10_000), `${UNIQUE}\n${UNIQUE}`]) await assert.rejects(check(text), InputError);
  await assert.rejects(check(UNIQUE, { boxes: [0, 0] }), InputError);
  await assert.rejects(count(UNIQUE, { limit: -1 }), /Bad limit/);
  await assert.rejects(generate({ technique: "guessing" }), /none of: hidden-single/);
  // @ts-expect-error: a puzzle may turn out to need search, but cannot be ordered so.
  await assert.rejects(generate({ level: "search" }), /none of: easy/);
  await assert.rejects(gradeMany([UNIQUE], []), /1 puzzles, but 0 answers/);
  await assert.rejects(check(undefined as never), TypeError);
});

test("a time limit ends a search", async () => {
  const empty = (side: number): number[][] => Array.from({ length: side }, () => Array<number>(side).fill(0));
  assert.equal((await check(empty(25), { timeLimit: 0 })).status, "undecided");
  assert.equal((await count(empty(9), { limit: Number.MAX_SAFE_INTEGER, timeLimit: 0.01 })).exact, false);
  await assert.rejects(generate({ technique: "jellyfish", seed: 1, timeLimit: 0 }), { name: "TimeoutError" });
});
