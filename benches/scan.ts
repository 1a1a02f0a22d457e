// The picture reader: how well it reads what it was not trained on, how fast, and how much it weighs.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { UNIQUE } from "../tests/e2e/support/boards.ts";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { photo } from "../tests/e2e/support/pictures.ts";
import { serve } from "../tests/e2e/support/site.ts";
import { photographOwnPage } from "./scan/own-page.ts";
import { score } from "./scan/score.ts";
import { buildCli } from "./support/cli.ts";

const HELD_OUT = "target/bench/pictures";

async function accuracy(data: string): Promise<void> {
  execFileSync("scripts/train-scan", [path.join(data, "pictures"), "--held-out", HELD_OUT], { stdio: ["ignore", 2, 2] });
  await photographOwnPage(path.join(data, "variants/judged.jsonl"), HELD_OUT);
  score(buildCli(), HELD_OUT);
}

/** From the choice of the file to the verdict. Each try loads the page and starts the worker anew. */
async function speed(): Promise<void> {
  const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(site.url);
    await page.waitForSelector("[data-proof]", { state: "attached" });
    const file = await photo(page, { clues: UNIQUE, degrees: 5, width: 3000 });
    await page.evaluate(`window.elapsed = new Promise((resolve) => addEventListener("change", () => {
      const start = performance.now();
      const isRead = () => document.querySelector("[data-verdict=unique]") && resolve(performance.now() - start);
      new MutationObserver(isRead).observe(document.body, { subtree: true, attributes: true });
    }, true)), undefined`);
    await page.locator("input[type=file]").setInputFiles(file);
    times.push(await page.evaluate<number>("elapsed"));
    await page.close();
  }
  await Promise.all([browser.close(), site.close()]);
  console.log(`\nA 12-megapixel JPEG in Chromium, ms: ${times.sort((a, b) => a - b).map(Math.round).join(", ")}`);
}

function weight(): void {
  const files = fs.readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((file) => file.includes("scan-worker"));
  const bytes = files.reduce((sum, file) => sum + brotliCompressSync(fs.readFileSync(`dist/${file}`)).length, 0);
  console.log(`\nThe reader with its model: ${Math.round(bytes / 1024)} KiB with brotli`);
}

await accuracy(process.argv[2] ?? "");
await speed();
weight();
