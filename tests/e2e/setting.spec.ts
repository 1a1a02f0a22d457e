import { type App, expect, test } from "./support/app.ts";
import { UNIQUE, UNSOLVABLE, asFPuzzles } from "./support/boards.ts";
import { chooseRule } from "./support/rules.ts";

const EMPTY = "..../..../..../....";

const line = (app: App) => app.page.locator(".bench-line > p");
const rules = (app: App) => app.page.locator(".rule-list > li:visible > .rule-name");

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a killer with a thermometer is set from nothing, by its candidates", async ({ app, page }) => {
    const add = async (cells: string, number = "") => {
      for (const cell of cells.split(" ")) await app.cell(cell).tap();
      for (const key of number) await page.locator(".pad").getByRole("button", { name: key, exact: true }).tap();
      for (const part of [".grid", ".bench-line", ".rule-bar", ".pad"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      await app.button("Add").tap();
    };
    const expectLeft = (cell: string, digits: string) => expect(app.input(cell)).toHaveAttribute("aria-label", new RegExp(`candidates ${digits}(,|$)`));
    await app.open(EMPTY);
    await app.button("Rules").tap();
    await expect(line(app)).toHaveText("288 solutions · 16 open cells");

    await chooseRule(app, "Thermometer");
    await add("r1c1 r1c2 r1c3");
    await expectLeft("r1c1", "1 and 2");
    await expectLeft("r1c3", "3 and 4");

    // Two cells that are at least 2 and 3 cannot make 4.
    await chooseRule(app, "Killer cage");
    await add("r1c2 r1c3", "4");
    await expect(line(app)).toHaveText("Broken by Killer cage 4 at r1c2");
    await expect(app.verdict).toContainText("No solution");
    await app.expectProof();
    await expect(page.locator(".proof-remedies")).toHaveCount(0);
    await app.button("Take back").tap();
    await expectLeft("r1c3", "3 and 4");
    await add("r1c2 r1c3", "5");
    await expect(line(app)).toHaveText("12 solutions · 12 open cells");
    await expect(app.input("r1c4")).toHaveValue("4");

    await add("r2c1 r3c1", "5");
    await add("r2c4", "1");
    await expect(line(app)).toHaveText(/^One solution · \w+/);
    await app.expectVerdict("unique");
    await app.button("Show the hardest step").tap();
    await expect(page.locator("[data-tint]").first()).toBeVisible();
    await app.expectNoSidewaysScroll();
  });

  test("a warning leaves the grid and the pad in sight", async ({ app, page }) => {
    await app.open(`${UNIQUE}&g=killercage.1314..&g=killercage.1424..&v=3`);
    await app.button("Rules").tap();
    await expect(page.locator(".slips")).toContainText("overlap in r1c4");
    for (const part of [".grid", ".slips", ".pad"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });

  test("numbers of two figures fit their cells, and can be typed with a rule in hand", async ({ app, page }) => {
    await app.open(`${Array(16).fill(".".repeat(16)).join("/").replace(".", "G")}&x=4x4&num=1&v=2`);
    const share = await app.input("r1c1").evaluate((input) => parseFloat(getComputedStyle(input).fontSize) / input.clientWidth);
    expect(share).toBeLessThan(0.6);
    await app.button("Rules").tap();
    await chooseRule(app, "Thermometer");
    await app.cell("r2c2").tap();
    await page.keyboard.type("12");
    await expect(app.input("r2c2")).toHaveValue("12");
  });
});

test("slips are pointed out and redrawn, and a rule of one's own says what is wrong with it", async ({ app, page }) => {
  const cells = page.getByRole("textbox", { name: "Cells", exact: true });
  const add = async (names: string) => {
    await cells.fill(names);
    await cells.press("Enter");
  };
  await app.open(EMPTY);
  await app.button("Rules").click();
  await add("r1c1 r1c2");
  await add("r1c2 r1c3");
  await expect(page.locator(".slips")).toContainText("overlap in r1c2");
  await app.button("Redraw").click();
  await app.cell("r1c2").click({ modifiers: ["Shift"] });
  await page.keyboard.type("4\n");
  await expect(rules(app)).toHaveText(["Killer cage at r1c1", "Killer cage 4 at r1c3"]);
  await expect(page.locator(".slips")).toBeHidden();

  await app.button(/^Rule: /).click();
  await app.expectAccessible();
  await page.getByRole("searchbox").fill("no such thing");
  await app.button("Write your own").click();
  const formula = page.getByRole("textbox", { name: "Expression" });
  await formula.fill("a + c == 7");
  await add("r4c1 r4c2");
  await expect(page.locator(".rule-problem")).toContainText(/\bc\b/);
  await formula.fill("a - b == 3");
  await formula.press("Enter");
  await expect(app.input("r4c1")).toHaveValue("4");
  await app.expectAccessible();
});

test("a selection outlasts the choice of its rule, and typed digits leave none behind", async ({ app, page }) => {
  await app.open(EMPTY);
  await app.press("Rules", "Digits");
  await app.type("r4c1", "1");
  await app.press("Digits");
  await expect(page.locator("[data-relation=selected]")).toHaveCount(0);
  for (const cell of ["r1c1", "r1c2", "r1c3"]) await app.cell(cell).click({ modifiers: ["Shift"] });
  await chooseRule(app, "Thermometer");
  await page.keyboard.press("Enter");
  await expect(app.input("r1c1")).toHaveAttribute("aria-label", /Thermometer/);
});

test("the editor writes clues after a try in Play, and stays open through Clear and Undo", async ({ app, page }) => {
  await app.open("1.../..../..../....&x=2x2&v=2");
  await app.press("Rules", "Digits");
  await app.show("Play");
  await expect(app.button("Digits")).toBeHidden();
  await app.show("Check");
  await app.type("r2c3", "1");
  await expect(app.cell("r2c3")).toHaveAttribute("data-kind", "clue");
  await chooseRule(app, "Thermometer");
  await app.show("Play");
  await app.show("Check");
  await app.type("r3c2", "1");
  await expect(app.cell("r3c2")).toHaveAttribute("data-kind", "clue");

  await app.press("Clear");
  await app.expectBoard(EMPTY);
  await app.press("Undo");
  await expect(app.cell("r3c2")).toHaveAttribute("data-kind", "clue");
  await expect(page.locator(".rule-bar")).toBeVisible();
});

test("closing the editor brings the typos back, and another puzzle closes it", async ({ app, page }) => {
  await app.open(UNSOLVABLE);
  await expect(page.locator(".proof-remedies")).toBeVisible();
  await app.press("Rules");
  await expect(page.locator(".proof-remedies")).toHaveCount(0);
  await expect(line(app)).toHaveText(/^No solution/);
  await app.press("Rules");
  await expect(page.locator(".proof-remedies")).toBeVisible();
  await app.press("Rules", "Add");
  await app.paste(UNIQUE);
  await app.expectVerdict("unique");
  await expect(page.locator(".rule-bar")).toHaveCount(0);
  await app.expectBoard(UNIQUE);
});

test("a title, an author and a rules text reach Play, Recent and SudokuMaker", async ({ app, page }) => {
  await app.open("1.../..../..../....&x=2x2&g=killercage.1213..5&v=3");
  await app.button("Rules").click();
  await page.getByText("Title, author and rules text").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Heat <b>wave</b>");
  await page.getByRole("textbox", { name: "Author" }).fill("Ada");
  await app.button("Write it from the rules").click();
  await expect(page.getByRole("textbox", { name: "Rules text" })).toHaveValue(/^Each row, column and box .*\nKiller cage: /);
  await app.expectVerdict("multiple");
  await page.getByRole("checkbox", { name: /holds further rules/ }).check();
  await app.expectVerdict("undecided");
  await app.button("Undo").click();

  await app.button("Copy as SudokuMaker link").click();
  await expect(app.notice).toContainText("Copied");
  const link = await app.clipboard();
  await app.press("Rules", "Clear");
  await app.paste(link);
  await app.expectVerdict("multiple");
  await app.show("Play");
  await expect(page.locator(".rules h2")).toHaveText("Heat <b>wave</b> · by Ada");
  await expect(page.locator(".rules").getByText(/Killer cage: /)).toHaveCount(1);
  await app.button("Recent boards").click();
  await expect(page.locator(".recent-board").first()).toContainText("Heat <b>wave</b> · by Ada");
});

test("a title that is still being typed outlasts a reload", async ({ app, page }) => {
  await app.open("1.../..../..../....&x=2x2&g=killercage.1213..5&v=3");
  await app.button("Rules").click();
  await page.getByText("Title, author and rules text").click();
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("Heat");
  await page.reload();
  await expect(page.locator(".rules h2")).toHaveText("Heat");
});

test("drawings that look alike get their rule in one step, and an assumption can be taken back", async ({ app, page }) => {
  const line = [["R1C2", "R1C3"], ["R4C1", "R4C2"]].map((cells) => ({ lines: [cells], outlineC: "#F067F0", width: 0.3 }));
  const solution = [..."1234341221434321"].map(Number);
  await app.open();
  const puzzle = asFPuzzles("..34/3412/..43/4321", { line, solution, ruleset: "Normal sudoku rules apply. Digits on a pink line form a set of consecutive digits in any order." });
  await app.paste(`${puzzle}\n${puzzle}`);
  await expect(page.locator(".batch-table .doubt")).toHaveText([/Assumed.*Renban/, /Assumed.*Renban/]);
  await page.locator(".batch-table tbody button").first().click();
  await expect(page.locator(".assumed")).toContainText("Renban");
  await app.button("Do not assume this").click();
  await expect(page.locator(".assumed")).toBeHidden();

  const group = page.locator(".drawing-group");
  await expect(group).toHaveAccessibleName(/^Lines.*2/);
  await app.expectAccessible();
  await group.getByRole("combobox").selectOption("Palindrome");
  await app.button("Apply").click();
  await expect(app.input("r4c1")).toHaveAttribute("aria-label", /Palindrome/);
  await expect(app.input("r1c3")).toHaveAttribute("aria-label", /Palindrome/);
  await expect(group).toBeHidden();
  await app.button("Undo").click();
  await expect(group).toBeVisible();
});
