// Slips of the hand during a game, none of which may lose or change work unseen.
import { expect, test } from "./support/app.ts";
import { CLUES, coach, startGame } from "./support/game.ts";

const PLAYED = `1${CLUES.slice(1)}`;

test("Lock, Pencil and keys out of sight leave a game's digits alone", async ({ app, page }) => {
  await startGame(app);
  await app.input("r1c1").click();
  await app.press("Lock");
  await expect(app.notice).toContainText("clues stay locked");
  // The button has the focus, and the cell still gets its digit.
  await page.keyboard.press("1");
  await expect(app.cell("r1c1")).toHaveAttribute("data-kind", "entry");
  await app.press("Digit first", "1", "Pencil");
  await app.input("r1c1").click();
  await app.show("Generate");
  await page.keyboard.press("ControlOrMeta+Z");
  await app.show("Play");
  await app.expectBoard(PLAYED);
});

test("a pause hides the hint and takes no key; Start again resets the time, and Undo restores it", async ({ app, page }) => {
  await page.clock.install();
  await startGame(app);
  await app.type("r1c1", "1");
  await page.clock.runFor(65_000);
  await app.press("Hint", "Pause");
  await expect(coach(page)).toBeHidden();
  for (const key of ["2", "ControlOrMeta+Z"]) await page.keyboard.press(key);
  await app.press("Resume");
  await app.expectBoard(PLAYED);
  await app.press("Start again");
  await expect(page.getByRole("timer")).toHaveText(/^0:/);
  await app.press("Undo");
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
});

test("New puzzle starts a game whose Undo does not reach the one before", async ({ app, page }) => {
  await startGame(app);
  await app.type("r1c1", "1");
  await app.press("New puzzle", "Easy");
  await expect.poll(() => app.board()).not.toBe(PLAYED);
  const start = await app.board();
  for (let count = 0; count < 5; count++) await page.keyboard.press("ControlOrMeta+Z");
  await app.expectBoard(start);
  await page.goBack();
  await app.expectBoard(PLAYED);
});

test("going back names a wrong candidate that it leaves", async ({ app, page }) => {
  await startGame(app);
  await app.type("r5c5", "ControlOrMeta+Digit1");
  await app.type("r1c1", "3");
  await app.press("Check my work", "Go back to before the first mistake");
  await app.expectBoard(CLUES);
  await expect(coach(page)).toContainText("r5c5");
});

test("a picture with no puzzle leaves the game on screen", async ({ app, page }) => {
  await startGame(app);
  await app.type("r1c1", "1");
  const buffer = await page.getByRole("navigation", { name: "Views" }).screenshot();
  await page.locator("input[type=file]").first().setInputFiles({ name: "tabs.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("alert").first()).toContainText("puzzle was found");
  await expect(page.locator("#app")).toHaveAttribute("data-game");
  await expect(app.verdict).toContainText("Cells left: 54");
});
