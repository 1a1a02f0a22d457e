import fs from "node:fs";
import { App, expect, test } from "./support/app.ts";
import { EMPTY, INVALID, UNIQUE } from "./support/boards.ts";

const PLAYED = UNIQUE.replace("53.", "534");
const OTHER = PLAYED.replace("....8..79", "3...8..79");

test("undo and redo cover typing, pasting and clearing", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.type("r1c3", "4");
  await app.paste(INVALID);
  await app.expectVerdict("invalid");
  await app.button("Clear").click();
  for (const board of [INVALID, PLAYED, UNIQUE]) {
    await page.keyboard.press("ControlOrMeta+Z");
    await app.expectBoard(board);
  }
  for (const board of [PLAYED, INVALID, EMPTY]) {
    await app.button("Redo").click();
    await app.expectBoard(board);
  }
});

test("the board, marks and settings survive a reload and a new visit", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.type("r1c3", "4");
  await app.type("r1c4", "Shift+Digit6");
  await app.openMenu("Language and theme");
  await page.getByLabel("Theme").selectOption("Dark");
  for (const comeBack of [() => page.reload(), () => app.open()]) {
    await comeBack();
    await app.expectBoard(PLAYED);
    await expect(app.input("r1c4")).toHaveAccessibleName(/pencil marks 6/);
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  }
});

test("storage of version 1 opens", async ({ app, page }) => {
  const stored = JSON.parse(fs.readFileSync("crates/saved/tests/samples/storage-v1.json", "utf8"));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await app.open();
  await app.expectBoard(PLAYED);
  await expect(app.verdict).toContainText("Có đúng một lời giải");
});

test("a link leaves saved work among the recent boards", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.type("r1c3", "4");
  await page.goto("about:blank");
  await app.open(UNIQUE);
  await app.expectBoard(UNIQUE);
  await app.button("Recent boards").click();
  await expect(page.locator(".recent-board")).toHaveText([/30 clues/, /31 clues/]);
  await page.getByRole("button", { name: /^Forget/ }).first().click();
  await page.locator(".recent-board").click();
  await app.expectBoard(PLAYED);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Back and Forward move between boards, with the work on each", async ({ app, page }) => {
  await app.open();
  await app.paste(UNIQUE);
  await app.expectVerdict("unique");
  await app.type("r1c3", "4");
  await app.paste(INVALID);
  await app.expectVerdict("invalid");
  await page.goBack();
  await app.expectBoard(PLAYED);
  await page.goBack();
  await app.expectBoard(EMPTY);
  await page.goForward();
  await page.goForward();
  await app.expectBoard(INVALID);
});

test("a damaged link says why and leaves the board", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.open(INVALID.slice(0, -1));
  await expect(page.getByRole("alert")).toContainText(/The link's board cannot be read.*row 9/i);
  await app.expectBoard(UNIQUE);
  await page.goto(`${app.url}#top`);
  await expect(page).toHaveURL(/#b=53/);
});

test("two tabs keep their own work", async ({ app, context }) => {
  await app.open(UNIQUE);
  await app.type("r1c3", "4");
  const second = new App(await context.newPage(), app.url);
  await second.open();
  await second.type("r9c1", "3");
  await app.type("r1c1", "8");
  await Promise.all([app.page.reload(), second.page.reload()]);
  await app.expectBoard("8" + PLAYED.slice(1));
  await second.expectBoard(OTHER);
  await second.button("Recent boards").click();
  await expect(second.page.locator(".recent-board")).toHaveCount(2);
});

const faults = {
  blocked: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });`,
  full: `for (let size = 1 << 22, key = 0; size; ) try { localStorage[key++] = "x".repeat(size); } catch { size >>= 1; }`,
};
for (const [fault, script] of Object.entries(faults)) {
  test(`with ${fault} storage the page works and says that it cannot save`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open(UNIQUE);
    await app.type("r1c3", "4");
    await expect(page.getByText("the board is not being saved")).toBeVisible();
    await page.reload();
    await app.expectBoard(PLAYED);
    await app.expectVerdict("unique");
  });
}

test("corrupt storage leaves a working page", async ({ app, page }) => {
  await page.addInitScript(() => Object.assign(localStorage, { "gridproof.board.1": "b=%%&t=x", "gridproof.settings": "[" }));
  await app.open();
  await app.expectBoard(EMPTY);
  await app.paste(UNIQUE);
  await app.expectVerdict("unique");
});

test("boards are exported, stay forgotten, and come back by import", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.type("r1c3", "4");
  await app.press("Recent boards");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Export boards")]);
  const exported = fs.readFileSync(await download.path(), "utf8");
  await page.getByRole("button", { name: /^Forget/ }).click();
  await page.keyboard.press("Escape");
  await app.show("Play");
  await page.reload();
  await app.expectBoard(PLAYED);
  await app.press("Recent boards");
  await expect(app.button("Export boards")).toHaveAttribute("aria-disabled", "true");
  for (const [content, outcome] of [
    [UNIQUE, "This is not a file from Export boards."],
    [exported.slice(0, -9), "damaged or cut short"],
    [`\uFEFF${exported}`, "Boards added: 1."],
    [exported, "Boards added: 0. Already here: 1."],
  ]) {
    await page.locator("dialog input[type=file]").setInputFiles({ name: "boards.json", mimeType: "application/json", buffer: Buffer.from(content) });
    await expect(page.getByRole("dialog")).toContainText(outcome);
  }
  await expect(page.locator(".recent-board")).toHaveText([/31 clues/]);
});

test("the browser is asked to keep storage once there is work in it", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.body.dataset.asked = `${document.body.dataset.asked ?? ""}x`)));
  });
  await app.open(UNIQUE);
  await app.expectVerdict("unique");
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await app.type("r1c3", "4");
  await app.type("r1c4", "6");
  await expect(page.locator("body")).toHaveAttribute("data-asked", "x");
});

test("the last key and its undo outlive a restart of the browser", async ({ playwright, site, launchOptions }, info) => {
  const visit = async (use: (app: App) => Promise<void>) => {
    const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    await use(new App(context.pages()[0], site.url)).finally(() => context.close());
  };
  await visit(async (app) => {
    await app.open(UNIQUE);
    await app.input("r1c3").click();
    await app.page.keyboard.press("4");
  });
  await visit(async (app) => {
    await app.open();
    await app.expectBoard(PLAYED);
    await app.press("Undo");
    await app.expectBoard(UNIQUE);
  });
});
