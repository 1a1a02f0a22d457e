// All that a key costs the main thread, saving included, against a bare copy of the same page.
// SITE names another built site than dist.
import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
import { UNIQUE } from "../tests/e2e/support/boards.ts";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { serve } from "../tests/e2e/support/site.ts";

const PAIRS = 5;
/** Within a run of keys the proof waits. A lone key pays for that too. */
const PACES = [
  { pace: "in a run", gapMs: 300, saved: 0 },
  { pace: "in a run", gapMs: 300, saved: 500 },
  { pace: "alone", gapMs: 700, saved: 0 },
];
type Pace = (typeof PACES)[number];

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
const lines = Array.from({ length: 25 }, (_, index) => index);
/** A patterned solution, with a third of its cells left empty. */
const LARGE = lines
  .map((row) => lines.map((column) => ((row * row + column * 7 + row * column) % 3 === 2 ? "." : SYMBOLS[(row * 5 + Math.floor(row / 5) + column) % 25])).join(""))
  .join("/");

// In r1c3, which is empty, the digit repeats a clue. Backspace takes it out again.
const CASES = [
  { name: "9×9, Check", board: UNIQUE, digit: "5", isGame: false },
  { name: "9×9, a game with all candidates", board: UNIQUE, digit: "5", isGame: true },
  { name: "25×25, Check", board: LARGE, digit: "1", isGame: false },
  { name: "25×25, a game with all candidates", board: LARGE, digit: "1", isGame: true },
];
type Case = (typeof CASES)[number];

function saveBoards([count, board]: readonly [number, string]): void {
  for (let index = 1; index <= count; index++) {
    localStorage.setItem(`gridproof.board.${index}`, `b=${board}&l=1&v=1&t=${index}&ms=0&undo=${"13.4+".repeat(200)}13.4`);
  }
}

/** The same HTML and CSS without the WASM, where a key sets one value and three attributes. */
function replaceWithBareCopy(): void {
  const app = document.getElementById("app")!;
  app.replaceWith(app.cloneNode(true));
  const inputs = ["r1c3", "r1c1", "r3c3"].map((cell) => document.querySelector<HTMLInputElement>(`[data-cell=${cell}] input`)!);
  inputs[0].addEventListener("keydown", (event) => {
    event.preventDefault();
    event.stopPropagation();
    for (const input of inputs) input.setAttribute("aria-invalid", String(event.key !== "Backspace"));
    inputs[0].value = event.key === "Backspace" ? "" : event.key;
  });
}

async function mainThreadMs(devtools: CDPSession, work: () => Promise<void>): Promise<number> {
  const read = async (): Promise<number> => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const before = await read();
  await work();
  return ((await read()) - before) * 1000;
}

/** The median pair's cost for each key. */
async function keyMs(page: Page, devtools: CDPSession, digit: string, gapMs: number): Promise<number> {
  const pair = async (): Promise<void> => {
    for (const key of [digit, "Backspace"]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(gapMs);
    }
  };
  await page.click("[data-cell=r1c3] input");
  await pair();
  const costs: number[] = [];
  for (let count = 0; count < PAIRS; count++) costs.push(await mainThreadMs(devtools, pair));
  return costs.sort((a, b) => a - b)[PAIRS >> 1] / 2;
}

async function measure(browser: Browser, url: string, { name, board, digit, isGame }: Case, { pace, gapMs, saved }: Pace): Promise<void> {
  const context = await browser.newContext({ serviceWorkers: "block", viewport: { width: 1280, height: 860 } });
  const page = await context.newPage();
  await page.addInitScript(saveBoards, [saved, UNIQUE.replace("5", ".")] as const);
  await page.goto(`${url}#b=${board}${isGame ? "&view=play" : ""}`);
  if (isGame) {
    await page.getByRole("button", { name: "Fill candidates" }).click();
    // Its ticks are no key's work.
    await page.getByRole("button", { name: /^Hide/ }).click();
  } else {
    await page.waitForSelector("[data-proof=done]");
  }
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const ours = await keyMs(page, devtools, digit, gapMs);
  await page.evaluate(replaceWithBareCopy);
  const bare = await keyMs(page, devtools, digit, gapMs);
  await context.close();
  console.log(`| ${name} | ${pace} | ${saved} | ${ours.toFixed(1)} | ${bare.toFixed(1)} | ${(ours / bare).toFixed(1)} |`);
}

const [site, browser] = await Promise.all([serve(process.env.SITE), chromium.launch(launchOptions)]);
console.log("| board | a key | saved boards | the page, ms | the bare copy, ms | ratio |\n|---|---|--:|--:|--:|--:|");
for (const each of CASES) {
  for (const pace of PACES) await measure(browser, site.url, each, pace);
}
await Promise.all([browser.close(), site.close()]);
