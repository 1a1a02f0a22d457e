// The built page: the weight of its first load, and the time from a key to painted conflicts.
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { UNIQUE } from "../tests/e2e/support/boards.ts";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { serve } from "../tests/e2e/support/site.ts";

const KEYSTROKES = 30;
const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;

interface Keystroke {
  scriptMs: number;
  frameMs: number;
  litInNextFrame: boolean;
}

async function firstLoad(browser: Browser, url: string): Promise<void> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const sizes = new Map<string, number>();
  await context.route("**/*", async (route) => {
    const name = new URL(route.request().url()).pathname.split("/").pop() || "index.html";
    if (name.startsWith("views")) return route.abort();
    const response = await route.fetch();
    sizes.set(name, brotliCompressSync(await response.body()).length / 1024);
    await route.fulfill({ response });
  });
  const page = await context.newPage();
  await page.goto(`${url}#b=${UNIQUE}`);
  await page.waitForSelector("[data-verdict=unique]");
  await context.close();

  sizes.set("all", [...sizes.values()].reduce((sum, size) => sum + size));
  console.log("| fetched before the first verdict | KiB, brotli |\n|---|---|");
  for (const [name, size] of sizes) console.log(`| ${name} | ${size.toFixed(1)} |`);
}

// Runs in the page. The wait for the display's next refresh is not work, and is left out.
const RECORD_KEYSTROKES = `
  window.keystrokes = [];
  let pressed;
  addEventListener("keydown", () => (pressed = performance.now()), true);
  addEventListener("keydown", () => {
    const scriptMs = performance.now() - pressed;
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      const litInNextFrame = document.querySelectorAll("input[aria-invalid=true]").length === 3;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => keystrokes.push({ scriptMs, frameMs: performance.now() - frameStart, litInNextFrame });
      channel.port2.postMessage(0);
    });
  });`;

async function keystrokes(browser: Browser, url: string): Promise<void> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.route("**/solve-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `addEventListener("message", () => { for (;;); });${await response.text()}` });
  });
  const page = await context.newPage();
  await page.goto(`${url}#b=8${UNIQUE.slice(1)}`);
  await page.waitForSelector(".views > *", { state: "attached" });
  await page.click("[data-cell=r1c1] input");
  await page.evaluate(RECORD_KEYSTROKES);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  // A 5 mends the board and sets the worker spinning; an 8 then makes two conflicts.
  for (const key of "58".repeat(KEYSTROKES)) {
    await page.keyboard.press(key);
    // Chromium lets a terminated worker spin for two more seconds; they must not pile up.
    await page.waitForTimeout(key === "8" ? 2200 : 400);
  }
  const measured = (await page.evaluate<Keystroke[]>("keystrokes")).filter((_, index) => index % 2);
  await context.close();

  console.log(`\n| ms a keystroke, CPU slowed ${SLOWDOWN}x | median | 90th percentile |\n|---|---|---|`);
  const row = (name: string, pick: (key: Keystroke) => number): void => {
    const times = measured.map(pick).sort((a, b) => a - b);
    const at = (share: number): string => times[Math.floor(share * times.length)].toFixed(1);
    console.log(`| ${name} | ${at(0.5)} | ${at(0.9)} |`);
  };
  row("script", (key) => key.scriptMs);
  row("style, layout and paint", (key) => key.frameMs);
  row(`both (a frame is ${FRAME_MS.toFixed(1)})`, (key) => key.scriptMs + key.frameMs);
  console.log(`\nConflicts were in the very next frame after ${measured.filter((key) => key.litInNextFrame).length} of ${measured.length} keystrokes.`);
}

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
await firstLoad(browser, site.url);
await keystrokes(browser, site.url);
await Promise.all([browser.close(), site.close()]);
