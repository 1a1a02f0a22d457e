// Nothing speaks of a puzzle, or shows it, as if a part of it were all of it.
import fs from "node:fs";
import { type App, expect, test } from "./support/app.ts";
import { MULTIPLE, SOLUTION, UNIQUE, asFPuzzles } from "./support/boards.ts";

const PROSE = "<b>Grey lines</b> are prime.";

async function savedPicture(app: App): Promise<string> {
  await app.press("Share");
  await expect(app.button("Copy link")).toBeVisible();
  for (const choice of await app.page.getByLabel("Include my entries").all()) await choice.check();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press("Save as SVG")]);
  await app.press("Close");
  return fs.readFileSync(await download.path(), "utf8");
}

test("unread prose leads the verdict and silences advice, until these are all the rules", async ({ app, page }) => {
  await app.open();
  await app.paste(asFPuzzles(MULTIPLE, { ruleset: PROSE, line: [{ lines: [["R1C1", "R1C2"]] }] }));
  await app.expectVerdict("undecided");
  await expect(app.verdict).toHaveText(/^Not read: the rules in its text and its drawings.*More than one solution By the rules that were read/);
  await expect(app.verdict.locator("blockquote")).toHaveText(PROSE);
  await app.expectProof();
  await expect(page.locator(".proof").getByRole("button")).toHaveText([/solutions/i]);
  await app.expectAccessible();
  expect(await savedPicture(app)).toMatch(/<title>Not read: .*Grey lines/);

  await app.press("These are all the rules");
  await app.expectVerdict("multiple");
  await expect(page.locator(".proof-remedies")).toBeVisible();
  await expect(page).toHaveURL(/&w=1/);
  await page.goto("about:blank");
  await app.open();
  await app.expectVerdict("multiple");
  await app.press("Undo");
  await app.expectVerdict("undecided");

  await app.show("Play");
  await app.type("r1c3", "4");
  await expect(app.verdict).toHaveAttribute("data-answer", "undecided");
  await expect(page.locator(".play")).toContainText("need all of its rules");
  await expect(app.button("Hint")).toBeHidden();
});

test("a puzzle that is unique as read gets hints, but no picture if a part cannot be drawn", async ({ app, page }) => {
  await app.open();
  await app.paste(asFPuzzles(UNIQUE, { even: [{ cell: "R1C3", twist: 2 }] }));
  await app.expectVerdict("unique");
  await expect(app.verdict).toHaveText(/^Not read: the key .*twist/);
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("No picture");
  await expect(app.button("Save as SVG")).toBeHidden();
  await app.press("Close");
  await page.emulateMedia({ media: "print" });
  await expect(app.cell("r1c1")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await app.show("Play");
  await app.press("Hint");
  await expect(app.button("Which technique?")).toBeVisible();

  await app.paste(asFPuzzles(UNIQUE, { solution: [...SOLUTION.replace("534", "535").replaceAll("/", "")].map(Number) }));
  await expect(app.verdict).toContainText("The enclosed solution does not fit");
});

test("two grids are a puzzle and its answer, whose picture is headed as the page is", async ({ app }) => {
  await app.open();
  await app.paste(`${UNIQUE}\n${SOLUTION.replace("534", "535")}`);
  await expect(app.verdict).toHaveAttribute("data-answer", "wrong");
  await expect(app.verdict).toContainText("Exactly one solution");
  await expect(app.button("Open only the first")).toBeVisible();
  expect(await savedPicture(app)).toContain("<title>The answer is wrong");

  await app.paste(`I got as far as **${MULTIPLE.replaceAll("/", "")}**. Is it right?`);
  await app.expectBoard(MULTIPLE);
});

test("Copy refuses what would paste back as another puzzle, and offers a link", async ({ app }) => {
  const copy = async (name: string) => {
    await app.openMenu("Copy");
    await app.page.locator(".menu[open]").getByRole("button", { name }).click();
  };
  await app.open(`${UNIQUE}&x=1x9&v=2`);
  await copy("LeetCode");
  await expect(app.notice).toContainText(/^Not copied.*Link/);
  await copy("Link");
  await expect(app.notice).toContainText("Copied");
  expect(await app.clipboard()).toBe(`${app.url}#b=${UNIQUE}&x=1x9&v=2`);
});
