import { type App, expect, test } from "./support/app.ts";
import { INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE } from "./support/boards.ts";

const NO_PLACE = "12345678./........9/.........";
const SEVERAL_STEPS = "53..4..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";
const SPARSE = "1" + UNIQUE.slice(1).replace(/\d/g, ".");

const panel = (app: App) => app.page.getByRole("region", { name: "Proof" });
const action = (app: App, name: string | RegExp) => panel(app).getByRole("button", { name }).first();
const caption = (app: App) => app.page.locator(".grid-frame + .print-only");

async function explained(app: App, board?: string) {
  if (board) await app.open(board);
  await expect(panel(app)).toHaveAttribute("data-proof", "done");
}

async function expectTinted(app: App, tint: string, cells: string[]) {
  const tinted = app.page.locator(`[data-cell][data-tint="${tint}"]`);
  const names = () => tinted.evaluateAll((found) => found.map((cell) => cell.getAttribute("data-cell")));
  await expect.poll(names).toEqual(cells);
}

test("a core is lit with the rest dimmed, and its reason is given", async ({ app }) => {
  await explained(app, NO_PLACE);
  await expect(panel(app)).toContainText("The 7 marked clues cannot stand together. 9 has no place in row 1.");
  await expectTinted(app, "focus", ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6", "r2c9"]);
  await expect(app.cell("r1c7")).toHaveClass(/dim/);
  await expect(caption(app)).toContainText("9 has no place in row 1.");
});

test("each step of a reason is drawn on the grid", async ({ app }) => {
  await explained(app, SEVERAL_STEPS);
  await action(app, "Why").click();
  const steps = panel(app).getByRole("listitem").getByRole("button");
  await expect(steps.nth(1)).toBeVisible();
  for (const step of await steps.all()) {
    await step.click();
    await expect(step).toHaveAttribute("aria-pressed", "true");
    await expect(caption(app)).toHaveText(await step.innerText());
  }
  await app.expectAccessible();
});

test("a typo is fixed with one key and undone with the next", async ({ app }) => {
  await explained(app, INVALID);
  await action(app, "Change r1c1 from 8 to 5").focus();
  await expectTinted(app, "good", ["r1c1"]);
  await app.page.keyboard.press("Enter");
  await app.expectBoard(UNIQUE);
  await app.expectVerdict("unique");
  await expect(action(app, "Undo this")).toBeFocused();
  await app.page.keyboard.press("Enter");
  await app.expectBoard(INVALID);
  await expect(action(app, "Undo this")).toBeHidden();
  await expect(panel(app)).toBeFocused();
});

test("the repair leaves a solution", async ({ app }) => {
  await explained(app, UNSOLVABLE);
  await action(app, "Clues to remove").click();
  await expect(panel(app)).toContainText("Removing just 1 clue leaves a solution.");
  await action(app, /^Remove r\dc\d$/).click();
  await app.expectVerdict("unique");
});

test("several solutions are compared only on request", async ({ app }) => {
  await explained(app, MULTIPLE);
  await expect(panel(app)).toContainText(/Exactly \d+ solutions/);
  await app.expectBoard(MULTIPLE);
  await expect(app.page.locator(".annotations text")).toHaveCount(0);

  await action(app, "How the solutions differ").click();
  await expect(caption(app)).toContainText("Two solutions differ");
  const differing = await app.page.locator('[data-tint="focus"]').count();
  expect(differing).toBeGreaterThanOrEqual(4);
  await expect(app.page.locator(".annotations text")).toHaveCount(2 * differing);
  await action(app, "Shared cells").click();
  await expect(caption(app)).toContainText("the same in every solution");
  await action(app, "True candidates").click();
  await expect(caption(app)).toContainText("Each undecided cell");
  await app.expectAccessible();
  await action(app, /^Make it unique/).click();
  await expect(caption(app)).toContainText("Any one ringed digit");
  await expect(action(app, "True candidates")).toBeHidden();
});

test("the typo that restores symmetry is listed first", async ({ app }) => {
  await explained(app, UNIQUE.replace("8.3..1", "8.3..."));
  await action(app, /^Possible typos/).click();
  const typos = panel(app).getByRole("listitem");
  await expect(typos.first()).toHaveText("Put 1 in r5c9 restores symmetry");
  await expect(typos).toHaveCount(6);
  await action(app, /^Show all/).click();
  await typos.nth(6).getByRole("button").click();
  await app.expectVerdict("unique");
});

test("a count runs live to a raised cap, and can be stopped", async ({ app }) => {
  await explained(app, SPARSE);
  await expect(panel(app)).toContainText("At least 10,000 solutions.");
  await action(app, "Count to 1,000,000").click();
  await expect(panel(app)).toContainText("At least 1,000,000 solutions.", { timeout: 60_000 });
  await action(app, "Count to 100,000,000").click();
  await expect(panel(app)).toContainText(/Counting: (?!1,000,000)\d+,\d{3},\d{3} solutions so far/, { timeout: 60_000 });
  await action(app, "Stop counting").click();
  await expect(panel(app)).toContainText(/At least [\d,]+ solutions/);
  await action(app, /^Add \d+ clues to make it unique/).click();
  await app.expectVerdict("unique");
});

test("redundant clues are marked on request", async ({ app }) => {
  await explained(app, UNIQUE);
  await expect(panel(app)).toContainText(/^Proof\s*The puzzle is sound.*Difficulty: Easy \(1\.\d\)\. Logic solves it in 51 steps/);
  await expectTinted(app, "focus", []);
  await action(app, "Redundant clues").click();
  await expect(app.cell("r1c1")).toHaveAttribute("data-tint", "focus");
  await expect(app.cell("r3c3")).not.toHaveAttribute("data-tint");
});

test("an answer pasted second is blamed, and mended without touching the clues", async ({ app }) => {
  await explained(app, UNIQUE);
  await app.paste("131" + SOLUTION.slice(3));
  await expect(panel(app)).toContainText("The entries are at fault, not the puzzle.");
  await expectTinted(app, "focus", ["r1c1"]);
  await expectTinted(app, "bad", ["r1c3"]);
  await action(app, "Which cells").click();
  await expect(panel(app)).toContainText("Overwritten clues: r1c1 (was 5).");
  await app.expectAccessible();
  await action(app, "Restore the clues and erase what is wrong").click();
  await app.expectBoard("53." + SOLUTION.slice(3));
  await expect(panel(app)).toContainText("The entries are right so far");
});

test("a right answer shows up a misprinted puzzle", async ({ app }) => {
  await explained(app, UNSOLVABLE);
  await app.paste(SOLUTION);
  await expect(panel(app)).toContainText("The puzzle is at fault");
  await action(app, "Change r9c9 from 4 to 9").click();
  await expect(panel(app)).toContainText("The answer is right");
});

test("an edit replaces the proof and its drawing", async ({ app }) => {
  await explained(app, UNSOLVABLE);
  await app.type("r9c9", "9");
  await expect(panel(app)).toContainText("The puzzle is sound");
  await expect(app.page.locator("[data-cell].dim, [data-cell][data-tint]")).toHaveCount(0);
});

test("a long side is told that it has no repair", async ({ app }) => {
  await explained(app, "1.........../............/............");
  await expect(panel(app)).toContainText("No repair can help.");
});

test("a worker that does not load leaves the verdict, and offers a retry", async ({ app }) => {
  await app.page.context().route("**/engine-worker.js", (route) => route.abort());
  await app.open(UNSOLVABLE);
  await expect(panel(app)).toContainText("The proof could not be worked out.");
  await app.expectVerdict("unsolvable");
  await app.page.context().unrouteAll();
  await action(app, "Try again").click();
  await expect(panel(app)).toContainText("cannot stand together");
});

test.describe("on a small phone, in Vietnamese", () => {
  test.use({ viewport: { width: 320, height: 640 }, locale: "vi" });

  test("every topic fits", async ({ app }) => {
    await app.open(MULTIPLE);
    await app.expectProof();
    await expect(app.page.locator(".proof")).toContainText("Các số cho sẵn để ngỏ");
    const topics = app.page.locator(".proof [aria-expanded]");
    await expect(topics).toHaveCount(3);
    for (const topic of await topics.all()) {
      await topic.click();
      await expect(app.page.locator(".proof-figure svg")).toBeVisible();
      await app.expectNoSidewaysScroll();
    }
    await app.expectAccessible();
  });
});

/** A 4x4 that is unique when its first cage adds up to 3. */
function killer(firstSum: number) {
  const rows = ["....", "3.1.", ".1.3", "4..."];
  const grid = rows.map((row) => [...row].map((digit) => (digit === "." ? {} : { value: +digit, given: true })));
  const killercage = [
    { cells: ["R1C1", "R1C2"], value: `${firstSum}` },
    { cells: ["R1C3", "R1C4"], value: "7" },
  ];
  return JSON.stringify({ size: 4, grid, killercage });
}

test("a wrong sum is lit, named, mended and brought back", async ({ app }) => {
  await app.open();
  await app.paste(killer(4));
  await expect(panel(app)).toContainText(/cannot stand together: .*Killer cage 4 at r1c1/);
  await expect(app.cell("r1c2")).toHaveAttribute("data-tint", "area");
  await action(app, "Change Killer cage 4 at r1c1 to 3").click();
  await app.expectVerdict("unique");
  await expect(panel(app)).toContainText("Done: Change Killer cage 4 at r1c1 to 3");
  await expect(panel(app)).toContainText("It has a level, but no rating. Easy");
  await action(app, "Spare clues and rules").click();
  await expect(panel(app)).toContainText("Killer cage 7 at r1c3");
  await action(app, "Undo this").click();
  await app.expectVerdict("unsolvable");
});

test("a count that is out of reach is estimated", async ({ app }) => {
  await explained(app, SPARSE);
  await action(app, "Estimate").click();
  await expect(panel(app)).toContainText(/About \d\.\d\d × 10²⁰ solutions; with 95% confidence/);
});
