import { expect, test } from "./support/app.ts";
import { SOLUTION, UNIQUE, leetcodeExample } from "./support/boards.ts";
import { CONTROL, launchWebKit } from "./support/webkit.ts";

test.skip(process.platform !== "linux", "WebKitGTK's driver is packaged only for Linux");

test("WebKit: paste, verdict, solution, proof, a game with a hint, and reload", async ({ site }, info) => {
  test.slow();
  const browser = await launchWebKit(info.outputPath("home"));
  const verdict = (status: string) => browser.find(`[role=status][data-verdict=${status}]`);
  const digits = () => browser.evaluate(`[...document.querySelectorAll("[data-cell] input")].map((input) => input.value || ".").join("")`);
  const type = async (cell: string, key: string) => (await browser.click(`[data-cell=${cell}] input`), browser.press(key));
  try {
    await browser.start();
    await browser.send("/url", { url: site.url });
    await verdict("multiple");

    // Cutting from the field puts the text on the real clipboard.
    await browser.click("#paste-field");
    await browser.evaluate(`document.activeElement.value = ${JSON.stringify(leetcodeExample(UNIQUE, true))}`);
    for (const key of "ax") await browser.press(CONTROL, key);
    await browser.click("h1");
    await browser.press(CONTROL, "v");
    await verdict("unique");
    await browser.find("[data-kernel=simd128]");
    await browser.click(".findings .button:not([hidden])");
    await expect.poll(digits).toBe(SOLUTION.replaceAll("/", ""));

    await type("r9c9", "4");
    await verdict("unsolvable");
    await browser.find("[data-tint=focus]");
    await browser.find("[data-proof=done]");
    await type("r9c9", "9");
    await browser.click(".verdict .hint");
    await browser.find(".coach.open");
    await browser.find("[data-tint]");
    await type("r1c3", "4");
    const played = UNIQUE.replace("53.", "534").replaceAll("/", "");
    await expect.poll(digits).toBe(played);
    await browser.send("/refresh");
    await browser.find("[data-game] [data-cell=r1c3][data-kind=entry]");
    expect(await digits()).toBe(played);
  } finally {
    await browser.close();
  }
});
