import { expect, test } from "./support/app.ts";
import { INVALID, UNIQUE } from "./support/boards.ts";

for (const [locale, tag, sentence] of [
  ["vi-VN", "vi", "Số 8 xuất hiện hai lần trong khối 1"],
  ["zh-CN", "zh-Hans", "8 在第 1 宫出现了两次"],
  ["zh-TW", "zh-Hant", "8 在第 1 宮出現了兩次"],
  ["fr-FR", "en", "8 appears twice in box 1"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the page follows the browser's language", async ({ app, page }) => {
      await app.open(INVALID);
      await expect(page.locator(".conflicts")).toContainText(sentence);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
    });
  });
}

test("the switch rewords every view at once", async ({ app, page }) => {
  await app.open();
  await app.paste(UNIQUE);
  for (const view of ["Check", "Play", "Learn", "Generate", "Batch"] as const) {
    await app.show(view);
    await expect(page.locator(".views").getByRole("heading").first()).toBeVisible();
    await app.openMenu("Language and theme");
    const languages = page.locator(".masthead select").first();
    await languages.selectOption("简体中文");
    await expect.poll(() => page.locator("main").innerText()).not.toMatch(/\b(the|of|clues|solution)\b/);
    await languages.selectOption("English");
    await page.keyboard.press("Escape");
  }
});

test("digits typed through an input method land once, full-width ones too", async ({ app, page, context }) => {
  await app.open(UNIQUE);
  const keyboard = await context.newCDPSession(page);
  const compose = async (cell: string, draft: string, text: string) => {
    await app.input(cell).click();
    await keyboard.send("Input.imeSetComposition", { text: draft, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text });
  };
  await compose("r1c3", "４", "４");
  await compose("r1c1", "n", "你");
  await app.input("r1c4").click();
  await page.keyboard.insertText("６");
  await app.expectBoard(UNIQUE.replace("53..", "5346"));
  await app.button("Pencil").click();
  await compose("r1c6", "8", "8");
  await expect(app.input("r1c6")).toHaveAccessibleName(/pencil marks 8/);
});
