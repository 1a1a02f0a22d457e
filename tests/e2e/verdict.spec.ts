import { expect, test } from "./support/app.ts";
import { EMPTY, INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE, leetcodeExample } from "./support/boards.ts";

test("LeetCode's example and one click end with the solution, from the simd128 kernel", async ({ app }) => {
  await app.open();
  await app.paste(leetcodeExample(UNIQUE, true));
  await app.expectVerdict("unique");
  await expect(app.verdict).toHaveText("No repeats LeetCode 36: true Exactly one solution");
  await expect(app.verdict).toHaveAttribute("data-kernel", "simd128");
  await expect(app.notice).toContainText("9×9, 30 clues");
  await app.expectBoard(UNIQUE);

  await app.button("Show solution").click();
  await app.expectBoard(SOLUTION);
  await expect(app.cell("r1c1")).toHaveAttribute("data-kind", "clue");
  await expect(app.cell("r1c3")).toHaveAttribute("data-kind", "solved");
  await app.button("Hide solution").click();
  await app.expectBoard(UNIQUE);
});

test("each example has its verdict", async ({ app }) => {
  await app.open();
  for (const [name, board, status, leetcode] of [
    ["Several solutions", MULTIPLE, "multiple", true],
    ["Unsolvable", UNSOLVABLE, "unsolvable", true],
    ["Repeated digit", INVALID, "invalid", false],
    ["One solution", UNIQUE, "unique", true],
  ] as const) {
    await app.openMenu("Examples");
    await app.page.locator(".menu[open]").getByRole("button", { name }).click();
    await app.expectVerdict(status);
    await expect(app.verdict).toContainText(`LeetCode 36: ${leetcode}`);
    await expect(app.page).toHaveURL(`${app.url}#b=${board}&v=1`);
  }
});

test("a conflict lights up on the keystroke, with its sentence", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.type("r1c1", "8");
  await expect(page.locator("input[aria-invalid=true]")).toHaveCount(3);
  await expect(page.locator(".conflicts li")).toHaveText([/^8 appears twice in column 1/, /^8 appears twice in box 1/]);
  await page.keyboard.press("Delete");
  await expect(page.locator("input[aria-invalid=true]")).toHaveCount(0);
});

test("typing a board in says how far along it is", async ({ app, page }) => {
  await app.open();
  await app.input("r1c1").click();
  for (const key of ["1", "2", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft", "x", "4"]) {
    await page.keyboard.press(key);
  }
  await expect(page).toHaveURL(/#b=12\.{7}\/4\.{8}\//);
  await expect(page.getByText("3 clues; a unique puzzle needs at least 17")).toBeVisible();
});

test("rectangles paste, solve and resize", async ({ app, page }) => {
  await app.open();
  await app.paste("{ 1, 2, 3,5,4,6},{ null, null, 7,8,9,1},{ null, null, null,3,7,2}");
  await expect(page).toHaveURL(/#b=123546\/\.\.7891\/\.\.\.372&/);
  await app.expectVerdict("multiple");
  await app.openMenu("Size");
  await page.getByLabel("Columns").selectOption("12");
  await app.expectBoard("123546....../..7891....../...372......");
  await app.expectVerdict("unsolvable");
  await expect(page.getByText("Nine digits cannot fill a line of 12 cells").first()).toBeVisible();
  await page.getByLabel("Columns").selectOption("6");
  await page.getByLabel("Rows").selectOption("6");
  await app.paste("1...../....../....../....../....../.....6");
  await app.button("Use 3×3 boxes instead").click();
  await expect(page.getByText("A newspaper's 6×6")).toBeVisible();
});

test("a paste that cannot be read says why and leaves the board", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.paste(leetcodeExample(UNIQUE, true).replace('"7"', '"10"'));
  await expect(page.getByRole("alert")).toContainText(/r1c5.*10/);
  await app.paste("1".repeat(16 * 2 ** 20 + 1));
  await expect(page.getByRole("alert")).toContainText("16 MiB");
  await app.expectBoard(UNIQUE);
});

test("the board copies as LeetCode, and clears", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.openMenu("Copy");
  await page.locator(".menu[open]").getByRole("button", { name: "LeetCode" }).click();
  await expect(app.notice).toContainText("Copied");
  expect(JSON.parse(await app.clipboard())).toEqual(UNIQUE.split("/").map((row) => [...row]));
  await app.button("Clear").click();
  await app.expectBoard(EMPTY);
});

test("an answer pasted after its puzzle becomes entries, unless the user says otherwise", async ({ app }) => {
  await app.open(UNIQUE);
  await app.paste(SOLUTION);
  await expect(app.verdict).toContainText("Complete and correct");
  await expect(app.cell("r1c3")).toHaveAttribute("data-kind", "entry");
  await app.button("Open it as its own board").click();
  await expect(app.cell("r1c3")).toHaveAttribute("data-kind", "clue");
});

test("locked clues stay, and take entries and pencil marks beside them", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.button("Lock").click();
  await app.type("r1c1", "9");
  await expect(app.notice).toContainText("r1c1 is a clue");
  await app.type("r1c3", "4");
  await app.type("r1c4", "Shift+Digit2");
  await page.keyboard.press("p");
  await page.keyboard.press("6");
  await expect(app.input("r1c3")).toHaveAccessibleName("Row 1, column 3, your entry 4");
  await expect(app.input("r1c4")).toHaveAccessibleName("Row 1, column 4, pencil marks 2 and 6");
  await expect(page.locator(".annotations text")).toHaveText(["2", "6"]);
  await page.keyboard.press("p");
  await app.type("r1c9", "2");
  await expect(page.locator(".annotations text")).toHaveText(["6"]);
});

test("in Play, the verdict does not betray a wrong entry", async ({ app }) => {
  await app.open(`${UNIQUE}&l=1`);
  await app.show("Play");
  await app.type("r1c3", "1");
  await app.expectVerdict("unsolvable");
  await expect(app.verdict).toHaveText("No repeats Cells left: 50", { useInnerText: true });
  await app.show("Check");
  await expect(app.verdict).toContainText("One entry is wrong");
});
