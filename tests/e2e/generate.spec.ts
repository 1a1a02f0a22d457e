import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app.ts";

interface Puzzle {
  board: string;
  solution: string;
  rating: number;
}

function fromCommand(options: string[]): Puzzle[] {
  const lines = execFileSync("target/debug/gridproof", [...options, "--json"], { encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line) as Puzzle);
}

async function order(app: App, choices: Record<string, string>, seed: string) {
  for (const [name, label] of Object.entries(choices)) {
    await app.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }
  await app.page.getByRole("textbox", { name: "Seed" }).fill(seed);
  await app.button("Make puzzles").click();
}

/** The boards as the pictures show them, in notation. */
function pictured(page: Page, list: string) {
  return page.locator(`${list} .picture`).evaluateAll((pictures) =>
    pictures.map((picture) => {
      const rows = Array.from({ length: 9 }, () => Array<string>(9).fill("."));
      for (const digit of picture.querySelectorAll("text")) {
        const line = (axis: string) => Math.floor(Number(digit.getAttribute(axis)) / 60);
        rows[line("y")]![line("x")] = digit.textContent;
      }
      return rows.map((row) => row.join("")).join("/");
    }),
  );
}

const byTechnique = (Technique: string) => ({ Difficulty: "By technique…", Technique });
const cards = (page: Page) => page.locator(".gallery-puzzles > li");

test.beforeEach(async ({ app }) => {
  await app.open();
});

for (const [difficulty, symmetry, seed, options] of [
  [{ Difficulty: "Easy" }, "Half turn", "7", "--level easy --symmetry half-turn"],
  [{ Difficulty: "Expert" }, "None", "18446744073709551615", "--level expert --symmetry none"],
  [byTechnique("XY-Wing"), "Mirror", "0", "--technique xy-wing --symmetry mirror"],
  [{ Difficulty: "Any difficulty" }, "Diagonal", "42", "--symmetry diagonal"],
] as const) {
  test(`a seed gives the command's puzzles: ${options}`, async ({ app, page }) => {
    const command = `generate --count 2 --seed ${seed} ${options}`;
    const expected = fromCommand(command.split(" "));
    expect(expected).toHaveLength(2);
    await app.show("Generate");
    await order(app, { ...difficulty, Symmetry: symmetry, "How many": "2" }, seed);
    await expect.poll(() => pictured(page, ".gallery-puzzles")).toEqual(expected.map(({ board }) => board));
    await expect.poll(() => pictured(page, ".sheet:last-child")).toEqual(expected.map(({ solution }) => solution));
    await expect(cards(page)).toContainText(expected.map(({ rating }) => rating.toFixed(1)));
    await expect(page.locator(".gallery code")).toHaveText(`gridproof ${command}`);
  });
}

test("a puzzle opens locked in Play, and the others are still there afterwards", async ({ app, page }) => {
  await app.show("Generate");
  await expect(cards(page)).toHaveCount(6);
  await app.expectAccessible();
  const boards = await pictured(page, ".gallery-puzzles");
  await app.button("Play puzzle 2").click();
  await app.expectBoard(boards[1]!);
  await expect(page.locator("[data-kind=empty] input").first()).toBeFocused();
  await expect(app.button("Lock")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".rating .level")).toHaveText("Medium");
  await app.show("Generate");
  await expect.poll(() => pictured(page, ".gallery-puzzles")).toEqual(boards);
});

test("a seed may be typed in full width or left empty, and a bad one costs no puzzles", async ({ app, page }) => {
  await app.show("Generate");
  const heading = page.locator(".gallery > h2");
  await order(app, { "How many": "1" }, " １２ ");
  await expect(heading).toHaveText("Medium · Half turn · seed 12");
  for (const seed of ["-1", "1.5", "abc", "18446744073709551616"]) {
    await order(app, {}, seed);
    await expect(page.getByRole("textbox", { name: "Seed" })).toHaveAccessibleDescription(/whole number from 0/);
    await expect(heading).toHaveText(/seed 12$/);
  }
  await order(app, {}, "");
  await expect(heading).toHaveText(/seed (?!12$)\d+$/);
  await expect(page.getByText("whole number")).toHaveCount(0);
});

test("a killer is drawn with its cages, and is played with hints and a level", async ({ app, page }) => {
  await app.show("Generate");
  await order(app, { Kind: "Killer", Difficulty: "Easy", "How many": "1" }, "1");
  await expect(page.locator(".gallery code")).toContainText("--kind killer --level easy");
  await expect(cards(page).locator("text").first()).toBeVisible();
  await app.press("Play puzzle 1");
  await expect(app.button("Hint")).toBeVisible();
  await page.reload();
  await app.press("Hint", "Which technique?", "Show the step");
  await expect(page.locator(".coach")).toContainText(/cage/i);
  await expect(page.locator(".step-name > span")).toHaveCount(0);
  await expect(page.locator(".rating")).toContainText("Easy");
  await expect(page.locator(".rating")).not.toContainText("Sudoku Explainer");

  // Followed with corner notes, the hint gives way to the next that the digit needs.
  await expect(page.locator(".coach")).toContainText(/The only combination that fits is 7\+9\..*more steps after this one give a digit/);
  for (const cell of ["r9c1", "r9c2"]) {
    for (const digit of [7, 9]) await app.type(cell, `Shift+Digit${digit}`);
  }
  await app.press("Hint", "Which technique?", "Show the step");
  await expect(page.locator(".step-outcome")).toContainText("from r7c1 and r8c1");
});

test("a long order can be cancelled, and keeps the puzzles made so far", async ({ app, page }) => {
  await app.show("Generate");
  await order(app, { ...byTechnique("Hidden Triple"), "How many": "48" }, "1");
  await expect(cards(page).first()).toContainText("Hidden Triple", { timeout: 60_000 });
  await expect(page.getByText(/Making puzzle \d+ of 48/)).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.button("Try again")).toBeFocused();
  await expect(cards(page).first()).toContainText("Hidden Triple");
});

test("a worker that does not load can be tried again, on a phone too", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.route("**/engine-worker.js", (route) => route.abort());
  await app.show("Generate");
  await expect(page.locator(".generate")).toContainText("The solver did not load");
  await page.unrouteAll();
  await app.button("Try again").click();
  await expect(cards(page)).toHaveCount(6);
  await app.expectNoSidewaysScroll();
});
