// What a second core gains on searches that take one core over a second, in the command and the page.
// These are times by the clock, so the machine must be idle.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { serve } from "../tests/e2e/support/site.ts";
import { prependToWorker } from "../tests/e2e/support/workers.ts";
import { buildCli } from "./support/cli.ts";

interface Published {
  title: string;
  set: string;
  puzzle: { killercage?: { value: string }[] };
}

interface Search {
  text: string;
  count: number;
  /** On one core, and on two. */
  times: number[];
}

const STATUSES = ["unsolvable", "unique"];
const LONG_MS = 1_000;
/** WASM is the slower, so this much in the command may be long in the page. */
const MAYBE_LONG_MS = 700;
/** Few published puzzles take so long, so each of the hardest killers is also tried with a slip in each of its first cages. */
const SLIPS = 14;
const LARGE_BOARDS = 8;

/** A count up to more than 16 is never shared, and is the same search where there are not two. */
function throughCommand(cli: string, text: string, cores: number): { count: number; ms: number } {
  const started = performance.now();
  const reply = execFileSync(cli, ["check", "--json", `--limit=${cores === 1 ? 17 : 2}`], { input: text, encoding: "utf8" });
  return { count: (JSON.parse(reply) as Search).count, ms: performance.now() - started };
}

function longSearches(cli: string, texts: string[]): Search[] {
  return texts.flatMap((text) => {
    const two = throughCommand(cli, text, 2);
    const one = two.count < 2 && 3 * two.ms > MAYBE_LONG_MS ? throughCommand(cli, text, 1) : undefined;
    assert(!one || one.count === two.count);
    return one && one.ms > MAYBE_LONG_MS ? [{ text, count: one.count, times: [one.ms, two.ms] }] : [];
  });
}

/** One cage has a point too many, and the next one too few. */
function slipped({ puzzle }: Published): Published["puzzle"][] {
  return Array.from({ length: SLIPS }, (_, place) => ({
    ...puzzle,
    killercage: puzzle.killercage?.map((cage, at) => ({ ...cage, value: String(Number(cage.value) + Number(at === place) - Number(at === place + 1)) })),
  }));
}

/** Takes out spare clues, until even two cores take a second. */
function dug(cli: string, board: string): string {
  for (let at = 0; at < board.length; at++) {
    if ("./".includes(board[at])) continue;
    const looser = `${board.slice(0, at)}.${board.slice(at + 1)}`;
    const { count, ms } = throughCommand(cli, looser, 2);
    if (count > 1) continue;
    board = looser;
    if (ms > LONG_MS) break;
  }
  return board;
}

/** From the paste to the verdict, once a quick variant has loaded the modules. */
async function throughPage(browser: Browser, url: string, quick: string, long: Search, cores: number): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  await prependToWorker(page, "engine-worker", cores === 1 ? "self.Worker = undefined;" : "");
  await page.goto(url);
  await page.waitForSelector("[role=status][data-verdict]", { state: "attached" });
  const paste = async (text: string): Promise<void> => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("ControlOrMeta+V");
  };
  await paste(quick);
  await page.waitForSelector("[data-proof=done]", { state: "attached" });
  const timing = await page.evaluateHandle((status) => {
    const verdict = document.querySelector<HTMLElement>("[role=status][data-verdict]");
    let started = 0;
    const taken = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (verdict?.dataset.verdict === "checking") started ||= performance.now();
        else if (started && verdict?.dataset.verdict === status) resolve(performance.now() - started);
      });
      if (verdict) observer.observe(verdict, { attributes: true });
    });
    return { taken };
  }, STATUSES[long.count]);
  await paste(long.text);
  const taken = await timing.evaluate(({ taken }) => taken);
  await context.close();
  return taken;
}

function print(place: string, times: number[][]): void {
  const gains = times.filter(([one]) => one > LONG_MS).map(([one, two]) => one / two);
  if (!gains.length) return console.log(`| ${place} | 0 | | | |`);
  const mean = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
  console.log(`| ${place} | ${gains.length} | ${[mean, Math.min(...gains), Math.max(...gains)].map((gain) => gain.toFixed(2)).join(" | ")} |`);
}

const linesOf = (file: string): string[] => fs.readFileSync(path.join(process.argv[2], file), "utf8").trim().split("\n");
const cases = linesOf("variants/hard.jsonl").map((line) => JSON.parse(line) as Published);
const quick = JSON.stringify(cases.find(({ title }) => title === "Killer")?.puzzle);
const variants = [...cases.map(({ puzzle }) => puzzle), ...cases.filter(({ set }) => set === "hardest-killer").flatMap(slipped)];
const cli = buildCli();
const sets = Object.entries({
  variants: longSearches(cli, variants.map((puzzle) => JSON.stringify(puzzle))),
  "25x25": longSearches(cli, linesOf("data/25x25.txt").slice(0, LARGE_BOARDS).map((board) => dug(cli, board))),
});
console.log("| two cores against one | searches | times as fast | least | most |\n|---|--:|--:|--:|--:|");
for (const [set, searches] of sets) print(`the command, ${set}`, searches.map(({ times }) => times));

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
try {
  for (const [set, searches] of sets) {
    const times = [];
    for (const long of searches) times.push([await throughPage(browser, site.url, quick, long, 1), await throughPage(browser, site.url, quick, long, 2)]);
    print(`the page, ${set}`, times);
  }
} finally {
  await browser.close();
  await site.close();
}
