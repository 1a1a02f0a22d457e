import { type App, expect, test } from "./support/app.ts";

const EXAMPLE_ONE = "53..7..../6..195.../.98....6./8...6...3/4..8.3..1/7...2...6/.6....28./...419..5/....8..79";
const EXAMPLE_TWO = `8${EXAMPLE_ONE.slice(1)}`;
const EMPTY_ROW = "........./";
/** The last cell has no candidate, which a row-by-row search learns only when it gets there. */
const ENDLESS = `${EMPTY_ROW.repeat(4)}........9/${EMPTY_ROW.repeat(3)}12345678.`;
/** From `gridproof testpack --problem 37 --short --seed 2 --json`. */
const SOLUTIONS_OF_SEED_2 = [
  "324185679957436281681972345439861527215749863876523914762354198598217436143698752",
  "678341259512796834943285176729854613465913728381672945137569482856427391294138567",
  "826134597195276483743895126467518239582349761319762854654921378231687945978453612",
  "745628319163579284892431567639782451418365792527914638354197826271856943986243175",
  "598136427274895136361427589749218653185643972623759841437981265816572394952364718",
  "469257183823641957175398462681573249234169578597824631712485396348916725956732814",
  "198234657376589124425167938267951483583746291914823765652478319841392576739615842",
  "987654321415923876623718954341589762879246135256371489764132598598467213132895647",
];
/** Each chapter, and what it shows once the engine has answered for the first example. */
const CHAPTERS = {
  "36 · Validate": "Step 0 of 172",
  "Box index": "Right on this board",
  "37 · Backtrack": "4,208 placed, 4,157 taken back",
  isSolvable: "gives 4",
  Solutions: "isValidSudoku",
  "Test my solution": '[[".",',
};

async function learn(app: App, board?: string, chapter?: string) {
  await app.open(board);
  await app.show("Learn");
  if (chapter) await app.button(chapter).click();
  const { page } = app;
  return {
    narration: page.locator(".learn-player .learn-narration"),
    progress: page.locator(".learn-progress"),
    line: page.locator(".learn-code [aria-current=step]"),
    board: page.getByRole("table", { name: "Board", exact: true }),
    outputs: page.locator(".learn-outputs textarea:not([readonly])"),
    choose: (name: string | RegExp) => page.getByRole("radio", { name }).check(),
  };
}

test("steps through LeetCode's second example to its conflict, which shows as sets, arrays or masks, in any language", async ({ app, page }) => {
  const { narration, progress, line, board, choose } = await learn(app);
  await expect(page.getByText("Your board is empty")).toBeVisible();
  // The example still stands in, for another reason.
  await app.paste("1..4/..../..../4..1");
  await expect(page.locator(".learn-bar > p")).toContainText("These lessons are for plain boards");
  await app.button("Example 2").click();
  await expect(progress).toHaveText("Step 0 of 48");

  await app.button("Step forward").click();
  await expect(narration).toHaveText("board[0][0] (r1c1) holds 8.");
  for (let step = 2; step <= 46; step++) await page.keyboard.press("ArrowRight");
  await expect(narration).toContainText("b = (2/3)*3 + 2/3 = 0*3 + 0 = 0");
  await expect(line).toHaveText("b = (i // 3) * 3 + j // 3");

  await page.keyboard.press("ArrowRight");
  await expect(narration).toContainText("it is already in boxes[0]");
  await expect(page.locator(".current > .hit")).toHaveText("boxes[0]{3689}");
  await page.keyboard.press("ArrowRight");
  await expect(narration).toHaveText("Return false: the 8 at board[2][2] (r3c3) repeats the one at board[0][0] (r1c1), in box 1 (boxes[0]).");
  await expect(line).toHaveText("return False");
  await expect(board.locator(".wrong")).toHaveText(["8", "8"]);

  await page.keyboard.press("ArrowLeft");
  await expect(progress).toHaveText("Step 47 of 48");
  await choose("Arrays");
  await expect(page.locator(".current > .hit")).toHaveText("boxes[0][FFTFFTFTT]");
  await choose("Bit masks");
  await expect(page.locator(".current > .hit")).toHaveText("boxes[0]110100100=420");
  await page.getByLabel("Programming language").selectOption({ label: "Go" });
  await expect(line).toHaveText("if (rows[i]|cols[j]|boxes[b])&bit != 0 {");
  await app.show("Check");
  await app.expectBoard(EXAMPLE_TWO);
});

test("plays, pauses and changes speed by keyboard", async ({ app, page }) => {
  const { narration, progress } = await learn(app, EXAMPLE_ONE);
  await expect(progress).toHaveText("Step 0 of 172");
  await page.getByRole("slider", { name: "Timeline" }).press("Space");
  await expect(progress).not.toHaveText("Step 0 of 172");
  await page.keyboard.press("Space");
  await expect(page.locator(".learn-keys > .primary")).toHaveText("Play");
  for (const key of ["+", "+", "+", "+", "Space"]) await page.keyboard.press(key);
  await expect(narration).toContainText("Return true");
  await page.keyboard.press("Home");
  await expect(progress).toHaveText("Step 0 of 172");
});

test("valid and solvable are answered apart", async ({ app, page }) => {
  await learn(app);
  await app.button("Valid, yet unsolvable").click();
  await expect(page.locator(".learn-facts dd")).toHaveText(["true · No repeats", "No solution"]);
  await app.button("37 · Backtrack").click();
  await app.button("Last step").click();
  await expect(page.locator(".learn-narration")).toContainText("The board is valid, yet it cannot be completed");
});

test("the explorer follows the pointer and the keyboard on both boards", async ({ app, page }) => {
  const { board } = await learn(app, EXAMPLE_ONE, "Box index");
  const sums = page.locator(".learn-arithmetic");
  const asRows = page.getByRole("table", { name: "Each box as a row" });
  await board.locator("td").nth(7 * 9 + 5).hover();
  await expect(sums).toContainText("board[7][5] (r8c6)");
  await expect(sums).toContainText("(7/3)*3 + 5/3 = 2*3 + 1 = 7");
  await expect(sums).toContainText("(7%3)*3 + 5%3 = 1*3 + 2 = 5");
  await expect(asRows.locator("td").nth(7 * 9 + 5)).toHaveClass(/current/);
  await expect(asRows.locator("tbody tr").first().locator("td")).toHaveText(["5", "3", "", "6", "", "", "", "9", "8"]);
  await asRows.locator("td").nth(3).hover();
  await page.getByRole("slider", { name: "Column j" }).press("ArrowRight");
  await expect(sums).toContainText("board[1][1] (r2c2)");
});

test("a wide board shows where the nine-column formula goes wrong", async ({ app, page }) => {
  const { choose } = await learn(app, Array(6).fill(".".repeat(12)).join("/"), "Box index");
  const judgement = page.locator(".learn-narration");
  await expect(judgement).toContainText("board[0][9] (r1c10) and board[3][0] (r4c1) are in different boxes, yet both get 3");
  await choose("(i/3)*(n/3) + j/3");
  await expect(judgement).toContainText("Right on this board");
  await app.button("37 · Backtrack").click();
  await app.button("Last step").click();
  await expect(judgement).toContainText("Nine digits cannot fill a line of 12 cells");
});

test("three backtrackers are counted side by side, and retreat in view", async ({ app, page }) => {
  const { narration, line, board, choose } = await learn(app, EXAMPLE_ONE, "37 · Backtrack");
  await expect(page.locator("[data-choice=race] small")).toHaveText([
    "4,208 placed, 4,157 taken back",
    "51 placed, 0 taken back",
    "51 placed, 0 taken back",
  ]);
  await page.getByRole("slider", { name: "Timeline" }).fill("6");
  await expect(narration).toContainText("Dead end: no digit fits board[0][8]");
  await app.button("Step forward").click();
  await expect(board.locator(".undone")).toHaveText("9");
  await expect(line).toHaveText('board[i][j] = "."');
  await choose(/Fewest/);
  await app.button("Last step").click();
  await expect(narration).toContainText("Solved");
  await expect(board.locator("tbody tr").first().locator("td")).toHaveText([..."534678912"]);
  await expect(page.locator("td.heat")).toHaveText(Array(51).fill("1"));
});

test("a search of over a hundred million steps can be scrubbed", async ({ app, page }) => {
  test.slow();
  const { progress } = await learn(app, ENDLESS, "37 · Backtrack");
  await expect(app.button("Keep counting")).toBeVisible({ timeout: 120_000 });
  await page.getByRole("slider", { name: "Timeline" }).fill("123456789");
  await app.button("Step back").click();
  await expect(progress).toHaveText("Step 123,456,788 of 200,000,000");
  await expect(page.getByText(/^Depth \d+ of 72 · \d\d,\d{3},\d{3} placed/)).toBeVisible();
  await app.button("Keep counting").click();
  await expect(progress).not.toContainText("200,000,000");
  await app.button("Stop counting").click();
});

test("a solution is copied ready for LeetCode", async ({ app, page }) => {
  await learn(app, undefined, "Solutions");
  await page.getByLabel("Programming language").first().selectOption({ label: "Go" });
  await app.button("Copy").first().click();
  await expect.poll(() => app.clipboard()).toMatch(/^func isValidSudoku[^@]*return true\n}\n$/);
});

test("pasted outputs name the mistake and open its board", async ({ app, page }) => {
  const { outputs, narration } = await learn(app, EXAMPLE_ONE, "Test my solution");
  await page.getByText("Or run it on LeetCode").click();
  await app.button("Copy").click();
  await expect(app.button("Copied")).toBeVisible();
  const boards = (await app.clipboard()).trim().split("\n").map((line) => JSON.parse(line) as string[][]);
  const hasNoRepeat = (line: string[]) => !/(\d).*\1/.test(line.join(""));
  const withoutBoxCheck = (rows: string[][]) => rows.every((row, k) => hasNoRepeat(row) && hasNoRepeat(rows.map((other) => other[k])));

  await outputs.click();
  await app.paste(boards.map(withoutBoxCheck).join("\n"));
  await app.button("Find my mistake").click();
  await expect(page.getByRole("heading", { name: "Boxes are not checked" })).toBeVisible();
  await expect(page.locator(".learn-finding .wrong")).toHaveCount(2);
  await app.expectAccessible();

  await app.button("See the lesson on this board").click();
  await expect(page.getByText("Your board: 9×9, 2 clues.")).toBeVisible();
  await app.button("Last step").click();
  await expect(narration).toContainText(/Return false.* in box \d/);
  await app.button("Test my solution").click();
  await expect(page.locator("[data-mistake=no-box-check]")).toBeVisible();

  await outputs.fill("true true");
  await app.button("Find my mistake").click();
  await expect(page.getByText("Outputs found: 2, but the pack has 8 boards")).toBeVisible();

  await page.getByRole("textbox", { name: "Your code" }).press("#");
  await expect(page.getByRole("region", { name: "Result" })).toBeEmpty();
});

test("the lesson on isSolvable shows where the familiar formula overruns", async ({ app, page }) => {
  const { choose } = await learn(app, undefined, "isSolvable");
  const overruns = page.locator(".learn-figures .wrong");
  await expect(overruns).toHaveText(new Array(9).fill("4"));
  await choose("3×6");
  await expect(overruns).toHaveCount(0);
  await app.button("Test my isSolvable").click();
  await expect(page.getByRole("textbox", { name: "Your code" })).toContainText("olvable(");
});

test("a test file's report brings its own seed, wherever it is pasted", async ({ app, page }) => {
  await app.open();
  await app.paste(`Gridproof pack 37-short-2\n${SOLUTIONS_OF_SEED_2.join("\n")}`);
  await expect(page.getByText("Right on all 8 boards")).toBeVisible({ timeout: 30_000 });
});

test("on a phone, a player shows its buttons, board and marked line together", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  const { progress, board, line } = await learn(app, EXAMPLE_ONE);
  for (const chapter of ["36 · Validate", "37 · Backtrack"] as const) {
    await app.button(chapter).click();
    await expect(page.locator(".learn")).toContainText(CHAPTERS[chapter]);
    await expect(progress).not.toHaveText("Step 0 of 0");
    for (let step = 1; step <= 7; step++) {
      await app.button("Step forward").click();
      await expect(progress).toContainText(`Step ${step} of`);
      await expect(app.button("Step forward")).toBeInViewport({ ratio: 0.99 });
      await expect(board).toBeInViewport({ ratio: 0.99 });
      await expect(line.first()).toBeInViewport();
    }
  }
});

test("an engine that fails to load can be tried again", async ({ app, page }) => {
  await page.context().route("**/engine-worker.js", (route) => route.abort());
  const { progress } = await learn(app, EXAMPLE_TWO);
  await expect(page.locator(".learn").getByRole("alert")).toContainText("The engine could not run");
  await page.context().unrouteAll();
  await app.button("Try again").click();
  await expect(progress).toHaveText("Step 0 of 48");
});

test("each chapter is accessible and fits a small phone", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 700 });
  const { progress } = await learn(app, EXAMPLE_ONE);
  for (const [chapter, ready] of Object.entries(CHAPTERS)) {
    await app.button(chapter).click();
    await expect(app.button(chapter)).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".learn")).toContainText(ready);
    if (await progress.count()) {
      await page.getByRole("slider", { name: "Timeline" }).fill("47");
      await expect(progress).toContainText("Step 47 of");
    }
    await app.expectAccessible();
    await app.expectNoSidewaysScroll();
  }
});
