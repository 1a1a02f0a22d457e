import { type App, expect, test } from "./support/app.ts";
import { MULTIPLE, SOLUTION, UNIQUE, asFPuzzles } from "./support/boards.ts";
import { type Sheet, print } from "./support/paper.ts";
import { Gate } from "./support/workers.ts";

const digits = (text: string) => text.replace(/\D/g, "");
const lastWords = (sheets: Sheet[]) => sheets.map(({ text }) => text.split(" ").at(-1));
const upTo = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));

async function generate(app: App, set: string) {
  await app.page.goto(`${app.url}#view=generate&at=${set}`);
  await expect(app.button("Print")).toBeEnabled({ timeout: 60_000 });
}

test("each paper gets the same numbered pages, with levels, and the solutions at the back", async ({ app, page }) => {
  await generate(app, "classic.easy.none.1.12");
  await page.getByLabel("Worksheet title").fill("Class 4B");
  const papers = { A4: [595, 842], Letter: [612, 792], A5: [420, 595], "6 × 9 in": [432, 648] };
  for (const [label, size] of Object.entries(papers)) {
    await page.getByLabel("Paper").selectOption({ label });
    const sheets = await print(page);
    expect(sheets.map((sheet) => sheet.size), label).toEqual([size, size, size]);
    expect(lastWords(sheets)).toEqual(upTo(3));
    expect(sheets.map(({ text }) => text.match(/Easy/g)?.length)).toEqual([6, 6, undefined]);
    expect(sheets[2]!.text).toMatch(/^Class 4B · Solutions/);
    expect(digits(sheets[2]!.text).length).toBeGreaterThan(12 * 81);
  }
  await page.getByLabel("Paper").selectOption({ label: "The printer's" });
  await page.getByLabel("With solutions").uncheck();
  for (const toAPage of [1, 2, 4]) {
    await page.getByLabel("To a page").selectOption(String(toAPage));
    expect(lastWords(await print(page, { format: "A5", landscape: toAPage === 4 }))).toEqual(upTo(12 / toAPage));
  }
});

test("Print waits for a book of 200, and then has them all", async ({ app, page }) => {
  await page.addInitScript(() => (window.print = () => void (document.title = "printed")));
  await app.open();
  await app.expectVerdict("multiple");
  const engine = await Gate.before(page, "engine-worker");
  await page.goto(`${app.url}#view=generate&at=classic.any.none.1.200`);
  await engine.expectHeld(1);
  await expect(app.button("Print")).toBeDisabled();
  await app.button("Print").dispatchEvent("click");
  await expect(page).not.toHaveTitle("printed");
  await engine.release();
  await app.button("Print").click({ timeout: 60_000 });
  await expect(page).toHaveTitle("printed");
  const sheets = await print(page, { width: "6in", height: "9in" });
  expect(lastWords(sheets)).toEqual(upTo(Math.ceil(200 / 6) + Math.ceil(200 / 12)));
  expect(sheets.at(-1)!.text).toContain(" 200 ");
});

test("a puzzle's title, author and every word of its rules are on its page", async ({ app, page }) => {
  const prose = (count: number) => upTo(count).map((word) => `w${word}`).join(" ");
  const even = { even: [{ cell: "R1C3" }] };
  await app.open();
  await app.paste(
    [
      asFPuzzles(UNIQUE, {}),
      asFPuzzles(MULTIPLE, { antiknight: true }),
      asFPuzzles(UNIQUE, { ...even, title: "Heat wave", author: "Ada", ruleset: "<b>Grey</b> is even." }),
      asFPuzzles(UNIQUE, { even: [{ cell: "R1C3", twist: 2 }] }),
      asFPuzzles(UNIQUE, { ...even, ruleset: prose(700) }),
    ].join("\n"),
  );
  await page.getByText("Worksheet", { exact: true }).click();
  await expect(app.button("Print")).toBeEnabled();
  await app.expectAccessible();
  const sheets = await print(page, { format: "A5" });
  expect(lastWords(sheets)).toEqual(upTo(4));
  const [first, long, rest, back] = sheets.map(({ text }) => text) as [string, string, string, string];
  for (const said of ["1 Easy", "2 Anti-knight:", "Heat wave · by Ada", "3 &lt;b&gt;Grey&lt;/b&gt; is even.", "No picture"]) expect(first).toContain(said);
  expect(`${long} ${rest}`.match(/w\d+/g)?.join(" ")).toBe(prose(700));
  expect(digits(back)).toContain(digits(SOLUTION));
  expect(back).toContain("Has no single solution");
});

test("what rests on a picture's doubts says so, in Batch, on a worksheet, in Play and from Share", async ({ app, page }) => {
  const doubtful = `${UNIQUE}&q=r1c1&v=1`;
  await app.open();
  await app.paste(`${app.url}#b=${doubtful}\n${app.url}#b=${MULTIPLE}&v=1`);
  await expect(page.locator(".batch-table .doubt")).toHaveText([/still in doubt: 1/]);
  await page.getByText("Worksheet", { exact: true }).click();
  await expect(app.button("Print")).toBeEnabled();
  const hedged = expect.stringMatching(/\? .*1 What is said of this puzzle holds only if/);
  expect((await print(page, { format: "A5" })).map(({ text }) => text)).toEqual([hedged, hedged]);

  await page.locator(".batch-table tbody button").first().click();
  await app.press("Hint");
  await expect(page.locator(".coach")).toContainText("holds only if");
  await app.show("Check");
  await app.press("Share");
  await expect(page.locator("dialog .picture")).toContainText("?");
  expect((await print(page))[0]!.text).toMatch(/\? .*Exactly one solution \(If the picture was read rightly\)/);
});

for (const view of ["check", "play"]) {
  test(`Share prints what its preview shows, in ${view}`, async ({ app, page }) => {
    await app.open(`${UNIQUE}&l=1&view=${view}&v=1`);
    await app.type("r1c3", "1");
    await app.press("Share");
    for (const [isIncluded, board] of [[false, UNIQUE], [true, UNIQUE.replace("53.", "531")]] as const) {
      await page.getByLabel("Include my entries").setChecked(isIncluded);
      await expect.poll(async () => digits((await page.locator("dialog .picture").textContent())!)).toBe(digits(board));
      const sheets = await print(page);
      expect(sheets).toHaveLength(1);
      expect(digits(sheets[0]!.text)).toMatch(new RegExp(`^${digits(board)}`));
      expect(/wrong/.test(sheets[0]!.text)).toBe(isIncluded && view === "check");
    }
  });
}
