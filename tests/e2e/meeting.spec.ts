// Variants and other sizes, where they meet links, Batch, Learn and a game.
import { expect, test } from "./support/app.ts";
import { UNIQUE, asFPuzzles } from "./support/boards.ts";
import { startGame } from "./support/game.ts";

const withRules = (rules: object) => asFPuzzles(UNIQUE, rules);
const EVEN = { even: [{ cell: "R1C3" }] };

test("our own link to a variant can be pasted, with its work", async ({ app, page }) => {
  await app.open();
  await app.paste(withRules(EVEN));
  await app.expectVerdict("unique");
  await app.press("Lock");
  await app.type("r1c3", "1");
  await expect(page).toHaveURL(/&g=even.*&e=/);
  const link = page.url();
  await app.paste("123/456/78.");
  await app.expectBoard("123/456/78.");
  await app.paste(`Try this one: ${link}`);
  await app.expectBoard(UNIQUE.replace("53.", "531"));
  await expect(page.locator(".broken-rules")).toContainText("is broken");
});

test("a batch names the rules that have no drawing", async ({ app, page }) => {
  await app.open();
  await app.paste([withRules({}), withRules({ antiknight: true }), withRules({ ...EVEN, ruleset: "<b>Grey</b> is even." })].join("\n"));
  await expect(page.locator(".batch-table tbody tr").nth(1)).toContainText("Anti-knight");
  await expect(page.locator(".batch-table td.rating")).toHaveText(["1.2", "", ""]);
});

test("the many trues of f-puzzles are no outputs of a learner", async ({ app, page }) => {
  await app.open();
  await app.paste(withRules({}));
  await app.expectBoard(UNIQUE);
  await app.show("Learn");
  await expect(page.locator(".learn-player")).toBeVisible();
});

test("a 6×6 whose boxes stand upright is offered them", async ({ app }) => {
  await app.open();
  await app.paste("1425.6/25.614/361425/4.5263/52634./.34.52");
  await app.expectVerdict("invalid");
  await app.press("Use 3×2 boxes instead");
  await app.expectVerdict("unique");
});

test("resizing says that it took the regions off", async ({ app, page }) => {
  await app.open("1.../..../..../....&r=1112/3122/3342/3444&v=2");
  await app.openMenu("Size");
  await page.getByRole("combobox", { name: "Board" }).selectOption("6");
  await expect(app.notice).toContainText("regions were taken off");
});

test("Play does not blame the clues for a broken rule", async ({ app, page }) => {
  await app.open();
  await app.paste(withRules({ even: [{ cell: "R1C1" }] }));
  await app.expectVerdict("invalid");
  await app.show("Play");
  await expect(page.locator(".play-unfit")).toContainText("no solution under its rules");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a game names its rules, and counts its cells", async ({ app }) => {
    await app.open();
    await app.paste(withRules(EVEN));
    await app.expectVerdict("unique");
    await app.show("Play");
    for (const text of [/^Even/, "Cells left: 51"]) await expect(app.verdict.getByText(text)).toBeInViewport({ ratio: 0.9 });
  });

  test("a notice over a game can be closed, and the next one shows", async ({ app }) => {
    await startGame(app);
    for (let round = 0; round < 2; round++) {
      await app.paste("junk");
      await expect(app.notice.getByText("Found no board")).toBeVisible();
      await app.expectAccessible();
      await app.notice.getByRole("button", { name: "Close" }).click();
      await expect(app.notice).toBeHidden();
    }
    await app.show("Check");
  });

  test("a 16×16 shows all its columns", async ({ app }) => {
    await app.open(`${Array(16).fill(".".repeat(16)).join("/").replace(".", "G")}&x=4x4&v=2`);
    await expect(app.cell("r1c16")).toBeInViewport({ ratio: 0.9 });
  });
});
