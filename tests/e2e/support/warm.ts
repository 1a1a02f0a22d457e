// Compiling the page's WASM is a large part of each load. Chromium shares compiled code within a process,
// for as long as something holds the module, and a process belongs to one browser context.
import fs from "node:fs";
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { serve } from "./site.ts";

/** A context that serves test after test. They share no storage, as each has an origin of its own. */
export class WarmContext {
  private holder: Page | undefined;

  constructor(private readonly browser: Browser) {}

  async lend(use: (context: BrowserContext) => Promise<void>) {
    const holder = (this.holder ??= await this.holdModules());
    const context = holder.context();
    await use(context);
    await context.unrouteAll({ behavior: "ignoreErrors" });
    await Promise.all(context.pages().filter((page) => page !== holder).map((page) => page.close()));
    // A fake clock cannot be taken out of a context again. Its `Date` passes for the native one.
    if (await holder.evaluate(() => !String(setInterval).includes("[native code]"))) {
      this.holder = undefined;
      await context.close();
    }
  }

  private async holdModules() {
    const [site, holder] = [await serve(), await (await this.browser.newContext()).newPage()];
    const modules = fs.readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith("_bg.wasm"));
    await holder.goto(`${site.url}icon.svg`);
    await holder.evaluateHandle((files) => Promise.all(files.map((file) => WebAssembly.compileStreaming(fetch(file)))), modules);
    await site.close();
    return holder;
  }
}
