// Selecting cells and putting digits in them, on boards of every size.
import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app.ts";
import { EMPTY, UNIQUE } from "./support/boards.ts";
import { CLUES, MOVES, startGame } from "./support/game.ts";

const related = (page: Page, relation: string) =>
  page.locator(`[data-relation=${relation}]`).evaluateAll((cells) => cells.map((cell) => cell.getAttribute("data-cell")));

async function resize(app: App, choices: Record<string, string>) {
  await app.openMenu("Size");
  for (const [name, label] of Object.entries(choices)) {
    await app.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }
  await app.page.keyboard.press("Escape");
}

test("81 keys enter a puzzle, and Backspace takes the last one back", async ({ app, page }) => {
  await app.open();
  await app.input("r1c1").click();
  let blanks = 0;
  const keys = UNIQUE.replaceAll("/", "").replaceAll(".", () => ".0 "[blanks++ % 3]);
  await page.keyboard.type(`${keys.slice(0, 9)}9`);
  await page.keyboard.press("Backspace");
  await page.keyboard.type(keys.slice(9));
  await app.expectBoard(UNIQUE);
  await app.expectVerdict("unique");
});

test("an input method's text is typed once, whatever key confirms it", async ({ app }) => {
  await app.open();
  await app.input("r1c1").click();
  await app.input("r1c1").evaluate((input) => {
    input.dispatchEvent(new CompositionEvent("compositionend", { data: "５。３", bubbles: true }));
    // Safari's order: the confirming key comes after the end, and is not marked as composing.
    document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", { key: " ", keyCode: 229, bubbles: true }));
  });
  await app.expectBoard(`5.3${EMPTY.slice(3)}`);
  await expect(app.input("r1c4")).toBeFocused();
});

test("a board that a phone's keyboard pastes into a cell is opened", async ({ app, page }) => {
  await app.open();
  await app.input("r5c5").click();
  await page.keyboard.insertText(UNIQUE);
  await app.expectBoard(UNIQUE);
});

test("a cell lights its units and its digit's other places, and the pad dims a finished digit", async ({ app, page }) => {
  await startGame(app);
  await app.input("r1c2").click();
  expect(await related(page, "peer")).toHaveLength(20);
  expect(await related(page, "match")).toEqual(["r7c1", "r9c8"]);
  await expect(page.locator(".line-numbers span")).toHaveText([..."123456789123456789"]);
  for (const { cell } of MOVES.filter(({ digit }) => digit === "6")) await app.type(cell, "6");
  await expect(page.locator(".pad .finished")).toHaveText(["6"]);
  await app.expectAccessible();
});

test("several cells are selected by drag, keys or Ctrl, and take a note as one step", async ({ app, page }) => {
  await startGame(app);
  await app.input("r5c1").hover();
  await page.mouse.down();
  for (const cell of ["r5c2", "r4c3"]) {
    const { x, y, width } = (await app.cell(cell).boundingBox())!;
    await page.mouse.move(x + width / 2, y + width / 2, { steps: 7 });
  }
  await page.mouse.up();
  await page.keyboard.press("Shift+ArrowRight");
  for (const cell of ["r9c9", "r5c2"]) await app.input(cell).click({ modifiers: ["ControlOrMeta"] });
  expect(await related(page, "selected")).toEqual(["r4c3", "r4c4", "r5c1", "r9c9"]);
  await page.keyboard.press("1");
  await page.keyboard.press("ControlOrMeta+Digit3");
  await expect(page.getByLabel(/pencil marks 1, centre pencil marks 3$/)).toHaveCount(4);
  await app.press("Undo", "Undo");
  await expect(page.getByLabel(/pencil marks/)).toHaveCount(0);
});

test("digit first puts a held digit in each cell tapped, and a second tap takes it out", async ({ app }) => {
  await startGame(app);
  await app.press("Digit first", "1");
  for (const cell of ["r1c1", "r1c3", "r1c3", "r1c2"]) await app.input(cell).click();
  await app.expectBoard(`1${CLUES.slice(1)}`);
  await expect(app.button("4")).toHaveAttribute("aria-pressed", "true");
});

test("a 16x16 takes letters from the keys and the pad, and keeps its boxes in its link", async ({ app, page }) => {
  await app.open();
  await resize(app, { Board: "16×16" });
  await expect(page.locator(".key")).toHaveCount(17);
  await app.input("r1c1").click();
  await page.keyboard.type("aGh9");
  await app.press("C");
  await app.type("r4c4", "a");
  await page.reload();
  expect((await app.board()).slice(0, 5)).toBe("AG9C.");
  await expect(page.locator("input[aria-invalid=true]")).toHaveCount(2);
  await app.expectAccessible();
});

test("boxes can be chosen, and shrinking says what it dropped", async ({ app, page }) => {
  await app.open(UNIQUE);
  await resize(app, { Board: "6×6" });
  await expect(app.notice).toContainText("Digits that no longer fit: 21.");
  await expect(page).toHaveURL(/&x=2x3&v=2$/);
  await resize(app, { Boxes: "3×2" });
  await expect(page).toHaveURL(/&x=3x2&v=2$/);
  await app.press("Undo", "Undo");
  await app.expectBoard(UNIQUE);
});

test("irregular regions are drawn and judged", async ({ app, page }) => {
  await app.open("..1./.1../..../....&r=1112/3122/3342/3444&v=2");
  await app.expectVerdict("invalid");
  const borders = (await page.locator(".regions").getAttribute("d"))!;
  expect([borders.includes("M180 0v60"), borders.includes("M120 0v60")]).toEqual([true, false]);
});

test("typing goes on over a mended clue, and from where Undo left it", async ({ app, page }) => {
  await app.open();
  for (const back of ["ArrowLeft", "ControlOrMeta+Z"]) {
    await app.input("r1c1").click();
    for (const key of ["5", "4", back, ..."3007"]) await page.keyboard.press(key);
    await app.expectBoard(`53..7${EMPTY.slice(5)}`);
    await app.press("Clear");
  }
});

test("a 16x16 pasted as numbers is shown, typed and kept as numbers", async ({ app, page }) => {
  const rows = Array.from({ length: 16 }, (_, row) => Array.from({ length: 16 }, (_, column) => (row === column ? 16 - row : 0)).join(" "));
  await app.open();
  await app.paste(rows.join("\n"));
  await expect(app.input("r1c1")).toHaveValue("16");
  await app.input("r1c2").click();
  await page.keyboard.type("12 1 3");
  await app.press("16");
  await page.reload();
  await expect.poll(async () => (await app.board()).slice(0, 9)).toBe("16121316.");
  await expect(app.input("r1c5")).toHaveValue("16");
  await expect(page.locator(".conflicts")).toContainText("16 appears twice in row 1");
  await app.openMenu("Size");
  await page.getByRole("combobox", { name: "Digits" }).selectOption("1–G");
  await expect(app.input("r1c2")).toHaveValue("C");
});
