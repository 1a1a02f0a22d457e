import type { Page } from "puppeteer-core";
import { expect, test } from "./support/app.ts";
import { SOLUTION, UNIQUE, leetcodeExample } from "./support/boards.ts";
import { launchFirefox } from "./support/firefox.ts";

test("Firefox: paste, verdict, solution, edit, proof and reload", async ({ site }, info) => {
  test.slow();
  const browser = await launchFirefox(info.outputPath("profile"));
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const verdict = (status: string) => page.waitForSelector(`[role=status][data-verdict=${status}]`);
    const digits = () => page.$$eval("[data-cell] input", (inputs) => inputs.map((input) => input.value).join(""));
    const control = async (key: "a" | "x" | "v") => {
      await page.keyboard.down(process.platform === "darwin" ? "Meta" : "Control");
      await page.keyboard.press(key);
      await page.keyboard.up(process.platform === "darwin" ? "Meta" : "Control");
    };
    await page.setViewport({ width: 1280, height: 860 });
    await page.goto(site.url);
    await verdict("multiple");

    // Cutting from the field puts the text on the real clipboard.
    await page.$eval("textarea", (field, text) => (field.value = text), leetcodeExample(UNIQUE, true));
    await page.focus("textarea");
    await control("a");
    await control("x");
    await page.click("h1");
    await control("v");
    await verdict("unique");
    await page.waitForSelector("[data-kernel=simd128]");
    await page.locator(".findings .button:not([hidden])").click();
    await expect.poll(digits).toBe(SOLUTION.replaceAll("/", ""));

    await page.locator("[data-cell=r9c9] input").click();
    await page.keyboard.press("4");
    await verdict("unsolvable");
    await page.waitForSelector("[data-tint]");
    await page.reload();
    await verdict("unsolvable");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("Firefox: typing, taps, and the last digit after a restart", async ({ site }, info) => {
  test.slow();
  const visit = async (use: (page: Page, digits: () => Promise<string>) => Promise<void>) => {
    const browser = await launchFirefox(info.outputPath("profile"));
    try {
      const page = await browser.newPage();
      await page.setViewport({ width: 1280, height: 860 });
      await page.goto(site.url);
      await page.waitForSelector("[data-cell]");
      await use(page, () => page.$$eval("[data-cell] input", (inputs) => inputs.map((input) => input.value || ".").join("")));
    } finally {
      await browser.close();
    }
  };
  await visit(async (page, digits) => {
    await page.click("[data-cell=r1c1] input");
    for (const key of ["5", "4", "ArrowLeft", "3", "0", "0", "7"] as const) await page.keyboard.press(key);
    await page.tap("[data-cell=r2c1] input");
    await page.waitForSelector("[data-cell=r2c1][data-relation=selected]");
    await page.tap(".pad > :nth-child(6) > .key");
    await expect.poll(digits).toMatch(/^53\.\.7\.{4}6\.+$/);
  });
  await visit((_, digits) => expect.poll(digits).toMatch(/^53\.\.7\.{4}6\.+$/));
});
