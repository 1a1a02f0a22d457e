// A download that fails, and a fault of our own.
import { type App, expect, test } from "./support/app.ts";
import { UNIQUE } from "./support/boards.ts";

/** Two cells in a cage, with the sum 7. */
const KILLER = "1.../..../..../....&x=2x2&g=killercage.1213..7&v=3";

/** On screen and on paper, each grid that can be seen has its cages. Gives how many there are on screen. */
async function wholeGrids({ page }: App): Promise<number> {
  let seen = 0;
  for (const media of ["print", "screen"] as const) {
    await page.emulateMedia({ media });
    const grids = await page.locator(".grid:has([data-cell]:visible), .picture:visible").all();
    for (const grid of grids) await expect(grid.locator("[stroke-dasharray]").first(), media).toBeAttached();
    seen = grids.length;
  }
  return seen;
}

for (const file of ["views_bg.wasm", "rules_bg.wasm", "rules.css", "engine-worker_bg.wasm", "solve-worker_bg.wasm", "scan-worker_bg.wasm"]) {
  test(`without ${file}, no view shows or prints part of a puzzle`, async ({ app, page, errors }) => {
    const [hasViews, hasRules, hasEngine] = ["views", "rules", "engine"].map((name) => !file.startsWith(name));
    errors.allow(/fetch/i);
    await page.route(`**/${file}`, (route) => route.abort());
    await app.open(KILLER);
    if (hasRules && hasEngine) await app.expectVerdict("multiple");
    else await expect(app.verdict).toContainText(hasRules ? "The solver is not running" : "The rules did not load");
    expect(await wholeGrids(app)).toBe(Number(hasRules));
    expect(page.url()).toContain(KILLER);

    if (hasViews && hasRules) {
      for (const dialog of ["Share", "Recent boards"]) {
        await app.press(dialog);
        await expect(page.locator("dialog .picture")).toBeVisible();
        await wholeGrids(app);
        await app.press("Close");
      }
      await page.goto(`${app.url}#view=generate&at=killer.any.none.7.1`);
      await expect(hasEngine ? page.locator(".gallery li") : app.button("Try again")).toBeVisible();
      expect(await wholeGrids(app)).toBe(Number(hasEngine));
    } else {
      await app.expectVerdict(hasRules ? "multiple" : "checking");
      await page.unroute(`**/${file}`);
      await app.press(hasRules ? "Load them again" : "Try again");
      await app.expectVerdict("multiple");
      await app.expectProof();
      expect(await wholeGrids(app)).toBe(1);
    }
  });
}

test("without the rules, Recent keeps a variant's row, and fills it on a second try", async ({ app, page, errors }) => {
  errors.allow(/fetch/i);
  await page.addInitScript((record) => localStorage.setItem("gridproof.board.1", record), `b=${KILLER}&t=1`);
  await page.route("**/rules_bg.wasm", (route) => route.abort());
  await app.open(UNIQUE);
  await app.press("Recent boards");
  await expect(page.locator(".recent > li").last()).toContainText("rules have not loaded");
  await expect(page.getByText("other views did not load")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".recent > li").last()).toContainText("Killer cage");
});

for (const file of ["learn.js", "learn_bg.wasm", "learn.css"]) {
  test(`without ${file}, Learn says so, and pasted code waits for the next try`, async ({ app, page, errors }) => {
    errors.allow(/fetch/i);
    await page.route(`**/${file}`, (route) => route.abort());
    await app.open(UNIQUE);
    await app.expectProof();
    await app.paste("var isValidSudoku = function (board) { return 'mine'; };");
    await expect(page.getByText("The lessons and the editor did not load")).toBeVisible();
    await page.unroute(`**/${file}`);
    await app.press("Try again");
    await expect(page.getByRole("textbox", { name: "Your code" })).toContainText("return 'mine'");
    await app.show("Check");
    await app.expectBoard(UNIQUE);
  });
}

test("a download that stalls counts as failed, and can be tried again", async ({ app, page }) => {
  await page.clock.install();
  await page.route("**/learn_bg.wasm", () => undefined);
  await app.open();
  await Promise.all([page.waitForRequest("**/learn_bg.wasm"), app.show("Learn")]);
  await page.clock.fastForward(10_000);
  await app.press("Try again");
  await expect(app.button("Box index")).toBeVisible();
});

test("a panic is told of, and a reload brings back the work", async ({ app, page, errors }) => {
  errors.allow(/unreachable/);
  await app.open(`${UNIQUE}&l=1&v=1`);
  await app.type("r1c3", "4");
  // The page takes for granted that a download has an address.
  await page.evaluate(`URL.createObjectURL = () => { throw new Error("no address"); }`);
  await app.press("Share", "Save as SVG");
  await expect(page.getByRole("alertdialog")).toContainText("Your boards are kept");
  await page.goto("about:blank");
  await app.open();
  await app.expectBoard(UNIQUE.replace("53.", "534"));
});
