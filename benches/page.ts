// The built page: the weight of its first load.
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { UNIQUE } from "../tests/e2e/support/boards.ts";
import { launchOptions } from "../tests/e2e/support/chromium.ts";
import { serve } from "../tests/e2e/support/site.ts";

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

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
await firstLoad(browser, site.url);
await Promise.all([browser.close(), site.close()]);
