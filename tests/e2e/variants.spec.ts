import fs from "node:fs";
import { type App, expect, test } from "./support/app.ts";
import { UNIQUE, asFPuzzles } from "./support/boards.ts";
import { chooseRule } from "./support/rules.ts";
import { Gate } from "./support/workers.ts";

/** Made by Solo: a 4x4 killer with no clues and one solution. */
const KILLER = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a";
const EMPTY = "..../..../..../....";

async function openKiller(app: App) {
  await app.open();
  await app.paste(KILLER);
  await app.expectBoard(EMPTY);
  await app.expectVerdict("unique");
}

async function drag(app: App, cells: string) {
  for (const [index, cell] of cells.split(" ").entries()) {
    await app.cell(cell).hover();
    if (index === 0) await app.page.mouse.down();
  }
  await expect(app.page.getByRole("textbox", { name: "Cells", exact: true })).toHaveValue(cells);
  await app.page.mouse.up();
}

/** Every verdict that the page shows from now on, through reloads too. */
async function watchVerdicts(app: App): Promise<Set<string>> {
  const seen = new Set<string>();
  await app.page.exposeFunction("sawVerdict", (verdict: string) => seen.add(verdict));
  await app.page.addInitScript(`new MutationObserver(() => {
    const verdict = document.querySelector("[data-verdict]")?.dataset.verdict;
    if (verdict) sawVerdict(verdict);
  }).observe(document, { subtree: true, childList: true, attributes: true })`);
  return seen;
}

test("a pasted killer is drawn, named, broken by a key, and saved as a picture", async ({ app, page }) => {
  await openKiller(app);
  await expect(page.locator(".annotations text")).toHaveText(["3", "8", "4", "6", "9", "6", "4"]);
  await expect(app.input("r1c2")).toHaveAttribute("aria-label", /Killer cage 3 at r1c1/);
  await app.type("r1c1", "4");
  await expect(app.input("r1c1")).toHaveAttribute("aria-invalid", "true");
  await app.expectVerdict("invalid");
  await expect(app.verdict).toContainText("A rule is broken");
  await expect(page.locator(".broken-rules")).toContainText("Killer cage 3 at r1c1 is broken");
  await app.expectAccessible();

  await app.button("Share").click();
  const download = page.waitForEvent("download");
  await app.button(/SVG/).click();
  const svg = fs.readFileSync(await (await download).path(), "utf8");
  expect(svg).toContain(">8</text>");
  expect(svg).toContain("Killer cage 3 at r1c1 is broken");
});

test("a link's rules are never ignored, while their module loads or if it fails to", async ({ app, page }) => {
  await openKiller(app);
  await expect(page).toHaveURL(/g=/);
  const seen = await watchVerdicts(app);
  await page.route("**/rules_bg.wasm", (route) => route.abort());
  await page.reload();
  await expect(app.button("Try again")).toBeVisible();
  await app.expectVerdict("checking");
  await page.unroute("**/rules_bg.wasm");
  await app.button("Try again").click();
  await app.expectVerdict("unique");
  await page.goto("about:blank");
  await app.open();
  await app.expectVerdict("unique");
  expect([...seen].sort()).toEqual(["checking", "unique"]);
});

test("the refusal of a variant follows a change of language", async ({ app, page }) => {
  await app.open(UNIQUE);
  await app.paste("https://sudokupad.app/x7k2m9abc");
  await expect(app.notice).toContainText("only an id");
  await app.openMenu("Language and theme");
  await page.getByRole("combobox", { name: "Language" }).selectOption("简体中文");
  await expect(app.notice).toContainText(/\p{Script=Han}{4}.*SudokuPad/u);
  await expect(app.notice).not.toContainText("only an id");
});

test("an unknown rule is refused by name", async ({ app }) => {
  await app.open(UNIQUE);
  await app.paste(asFPuzzles(EMPTY, { yinyang: [{ cell: "R0C1", value: "2" }] }));
  await expect(app.notice).toContainText("yinyang");
  await app.expectBoard(UNIQUE);
  await app.paste("https://sudokupad.app/x7k2m9abc");
  await expect(app.notice).toContainText("only an id");
});

test("rules and regions are set, changed, removed, undone and sent on", async ({ app, page }) => {
  await app.open(EMPTY);
  await app.button("Rules").click();
  const rules = page.locator(".rule-list > li:visible > .rule-name");
  await expect(app.button("Rule: Killer cage")).toBeVisible();
  await drag(app, "r1c1 r1c2");
  await page.keyboard.type("3\n");
  await chooseRule(app, "Thermometer");
  await page.getByRole("textbox", { name: "Cells", exact: true }).fill("r1c1 r3c3");
  await app.button("Add").click();
  await expect(page.locator(".rule-problem")).toContainText("each touching the last");
  await drag(app, "r4c2 r3c2 r2c2 r1c2");
  await page.keyboard.press("Enter");
  await expect(rules).toHaveText(["Killer cage 3 at r1c1", "Thermometer at r4c2–r1c2"]);
  await app.expectVerdict("unsolvable");
  await app.expectAccessible();

  await page.getByRole("textbox", { name: /Number of: Killer cage/ }).fill("5");
  await page.keyboard.press("Enter");
  await app.expectVerdict("multiple");
  await app.button(/Remove: Thermometer/).click();
  await expect(rules).toHaveText(["Killer cage 5 at r1c1"]);
  await app.button("Undo").click();
  await chooseRule(app, "Irregular region");
  await drag(app, "r2c1 r1c1 r1c2 r1c3");
  await app.button("Add").click();
  await expect(rules).toHaveCount(3);

  await app.button("Copy as SudokuPad link").click();
  await expect(app.notice).toContainText("Copied");
  const [link, address] = [await app.clipboard(), page.url()];
  await app.button("Clear").click();
  await expect(page).not.toHaveURL(address);
  await app.paste(link);
  await expect(page).toHaveURL(address);
});

test("a variant's search can be cancelled, and stays undecided", async ({ app, page }) => {
  await openKiller(app);
  const gate = await Gate.before(page, "engine-worker");
  await page.reload();
  await gate.expectHeld(1);
  await page.locator(".findings").getByRole("button", { name: "Cancel" }).click();
  await app.expectVerdict("checking");
  await gate.release();
  await app.button("Try again").click();
  await app.expectVerdict("unique");
});
