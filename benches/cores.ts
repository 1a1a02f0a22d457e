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

interface Case {
  title: string;
  set: string;
  count: number;
  puzzle: { killercage?: unknown[] };
}

const STATUSES = ["unsolvable", "unique"];
const LONG_MS = 1_000;
/** WASM is the slower, so this much in the command may be long in the page. */
const MAYBE_LONG_MS = 700;
/** Few published puzzles take so long, so each of the hardest killers is also tried less one of these cages. */
const LEFT_OUT = [1, 4, 7, 10, 13, 16];

/** A count up to more than 16 is never shared, and is the same search where there are not two. */
function throughCommand(cli: string, { puzzle }: Case, cores: number): { count: number; ms: number } {
  const started = performance.now();
  const reply = execFileSync(cli, ["check", "--json", `--limit=${cores === 1 ? 17 : 2}`], { input: JSON.stringify(puzzle), encoding: "utf8" });
  return { count: (JSON.parse(reply) as Case).count, ms: performance.now() - started };
}

function lessACage(killer: Case): Case[] {
  const less = (place: number): Case["puzzle"] => ({ ...killer.puzzle, killercage: killer.puzzle.killercage?.filter((_, at) => at !== place) });
  return LEFT_OUT.map((place) => ({ ...killer, puzzle: less(place) }));
}

/** From the paste to the verdict, once a quick variant has loaded the modules. */
async function throughPage(browser: Browser, url: string, [quick, long]: Case[], cores: number): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  await prependToWorker(page, "engine-worker", cores === 1 ? "self.Worker = undefined;" : "");
  await page.goto(url);
  await page.waitForSelector("[role=status][data-verdict]", { state: "attached" });
  const paste = async ({ puzzle }: Case): Promise<void> => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify(puzzle));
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
  await paste(long);
  const taken = await timing.evaluate(({ taken }) => taken);
  await context.close();
  return taken;
}

function print(place: string, times: number[][]): void {
  const gains = times.filter(([one]) => one > LONG_MS).map(([one, two]) => one / two);
  const mean = Math.exp(gains.reduce((sum, gain) => sum + Math.log(gain), 0) / gains.length);
  console.log(`| ${place} | ${gains.length} | ${[mean, Math.min(...gains), Math.max(...gains)].map((gain) => gain.toFixed(2)).join(" | ")} |`);
}

const lines = fs.readFileSync(path.join(process.argv[2], "variants", "hard.jsonl"), "utf8").trim().split("\n");
const cases = lines.map((line) => JSON.parse(line) as Case);
const quick = cases.find(({ title }) => title === "Killer");
assert(quick);
const cli = buildCli();
const long = [...cases, ...cases.filter(({ set }) => set === "hardest-killer").flatMap(lessACage)].flatMap((each) => {
  const two = throughCommand(cli, each, 2);
  const one = two.count < 2 ? throughCommand(cli, each, 1) : undefined;
  assert(!one || one.count === two.count);
  return one && one.ms > MAYBE_LONG_MS ? [{ each: { ...each, count: one.count }, times: [one.ms, two.ms] }] : [];
});
console.log("| two cores against one | searches | times as fast | least | most |\n|---|--:|--:|--:|--:|");
print("the command", long.map(({ times }) => times));

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
try {
  const times = [];
  for (const { each } of long) times.push([await throughPage(browser, site.url, [quick, each], 1), await throughPage(browser, site.url, [quick, each], 2)]);
  print("the page", times);
} finally {
  await browser.close();
  await site.close();
}
