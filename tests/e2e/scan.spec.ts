import type { Page } from "@playwright/test";
import { App, expect, test } from "./support/app.ts";
import { SOLUTION, UNIQUE, UNSOLVABLE } from "./support/boards.ts";
import { photo } from "./support/pictures.ts";
import { serve } from "./support/site.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

// The first four rows are played. The 2 in r9c1 repeats nothing, but a 3 belongs there.
const HALF_PLAYED = SOLUTION.slice(0, 40) + UNIQUE.slice(40, 80) + "2" + UNIQUE.slice(81);

const KILLER = "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e";

const review = (page: Page) => page.getByRole("region", { name: "Your picture" });
const give = (page: Page, file: { name: string; mimeType: string; buffer: Buffer }) => page.locator("input[type=file]").first().setInputFiles(file);

test("a photo of a half-played puzzle leads to its one wrong entry", async ({ app, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open(UNSOLVABLE);
  await app.expectProof();
  expect(fetched.filter((address) => address.includes("scan"))).toEqual([]);

  await give(page, await photo(page, { clues: UNIQUE, digits: HALF_PLAYED, degrees: 97 }));
  await app.expectBoard(HALF_PLAYED);
  await expect(app.notice).toContainText("9×9, 30 clues and 24 entries");
  await expect(app.verdict).toHaveAttribute("data-answer", "wrong");
  await app.expectProof();
  await expect(app.cell("r9c1")).toHaveAttribute("data-tint");
  await app.button("Which cells").click();
  await expect(page.locator("[data-proof]")).toContainText("Wrong entries: r9c1.");
  await expect(review(page).getByRole("button", { name: "r9c1: entry 2" })).toBeVisible();
  await app.expectNoSidewaysScroll();

  await app.button("Undo").click();
  await app.expectBoard(UNSOLVABLE);
  await expect(review(page)).toBeHidden();
});

test("a doubtful cell comes first, and a tap mends it or any other", async ({ app, page }) => {
  await app.open();
  await give(page, await photo(page, { clues: UNIQUE, smudge: { cell: 0, digit: "327" } }));
  const keys = review(page).getByRole("group", { name: /^r1c1: .*(doubtful|settled)/ });
  await expect(keys).toBeInViewport();
  await expect(app.verdict).toContainText("Cells still in doubt: 1");
  await app.expectAccessible();
  // The proof comes and goes below the card, and moves neither the cell nor its keys.
  await app.expectProof();
  await expect(review(page).getByRole("button", { name: /^r1c1: / })).toBeInViewport({ ratio: 1 });
  const five = review(page).getByRole("button", { name: "5", exact: true });
  const { y } = (await five.boundingBox())!;
  await five.tap();
  await app.expectBoard(UNIQUE);
  await app.expectVerdict("unique");
  await app.expectProof();
  expect(Math.abs((await five.boundingBox())!.y - y)).toBeLessThan(2);
  await expect(review(page)).toContainText("No cell is in doubt");
  await expect(app.verdict).not.toContainText("in doubt");

  await review(page).getByRole("button", { name: "r9c9: clue 9" }).tap();
  await review(page).getByRole("button", { name: "4", exact: true }).tap();
  await app.expectVerdict("unsolvable");
  await review(page).getByRole("button", { name: "Entry", exact: true }).tap();
  await expect(app.verdict).toHaveAttribute("data-answer", "wrong");
  await app.button("Done").tap();
  await expect(review(page)).toBeHidden();
  await app.expectBoard(UNSOLVABLE);
});

test("a doubt lasts through Done, other edits, a reload and Undo, until it is ruled on", async ({ app, page }) => {
  const expectDoubt = async () => {
    await expect(app.verdict).toContainText("Cells still in doubt: 1");
    await expect(app.verdict).toContainText("If the picture was read rightly");
    await expect(app.cell("r1c1")).toHaveAttribute("data-doubt");
  };
  await app.open();
  await give(page, await photo(page, { clues: UNIQUE, smudge: { cell: 0, digit: "327" } }));
  await expectDoubt();
  await app.button("Done").tap();
  await app.type("r1c3", "4");
  await expectDoubt();
  await page.reload();
  await expectDoubt();
  await app.button("All are right as read").tap();
  await expect(app.verdict).not.toContainText(/in doubt|read rightly/);
  await app.button("Undo").tap();
  await expectDoubt();
});

test("on a small phone the doubtful cell, its picture and one pad are in sight, also with a wrong entry", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await give(page, await photo(page, { clues: UNIQUE, digits: HALF_PLAYED, smudge: { cell: 0, digit: "327" } }));
  await expect(app.notice).toContainText("24 entries");
  await app.expectProof();
  await expect(review(page).getByRole("button", { name: /^r1c1: / })).toBeInViewport({ ratio: 1 });
  await expect(review(page).getByRole("group", { name: /^r1c1: / })).toBeInViewport({ ratio: 1 });
  await expect(app.button("7")).toHaveCount(1);
});

test("clues that were taken for entries are asked about before the puzzle is blamed", async ({ app, page }) => {
  await app.open();
  await give(page, await photo(page, { clues: UNIQUE.slice(0, 60) + UNIQUE.slice(60).replaceAll(/\d/g, "."), digits: UNIQUE }));
  await expect(app.verdict).toContainText("With the entries taken for clues there is exactly one");
  await app.button("Take the entries for clues").tap();
  await expect(app.verdict).toContainText("Exactly one solution");
  await expect(app.verdict).not.toHaveAttribute("data-answer");
});

test("a killer is read from a screenshot, held against itself when open, and mended in the editor", async ({ app, page }) => {
  await app.open();
  await app.paste(KILLER);
  await app.expectVerdict("unique");
  await app.expectProof();
  const rules = () => new URLSearchParams(new URL(page.url()).hash.slice(1)).getAll("g");
  await expect.poll(() => rules().length).toBe(16);
  const cages = rules();
  const file = { name: "killer.png", mimeType: "image/png", buffer: await page.locator(".grid-frame").screenshot() };
  await give(page, file);
  await expect(app.notice).toContainText("The picture is of the open puzzle");

  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(UNSOLVABLE);
  await app.expectBoard(UNSOLVABLE);
  await give(page, file);
  await expect(app.notice).toContainText("Cages: 16.");
  await expect.poll(rules).toEqual(cages);
  await review(page).getByRole("button", { name: /^r1c1: empty, in a cage of 3/ }).tap();
  await expect(review(page).getByRole("group", { name: /^r1c1: / })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".scan-grid > svg g path").first()).toHaveCSS("fill", "none");
  await app.button("Change the cage").tap();
  await expect(page.locator("#app")).toHaveAttribute("data-editing");
});

test("a format that only the browser decodes is read, as HEIC is in Safari", async ({ app, page }) => {
  await app.open();
  const jpeg = (await photo(page, { clues: UNIQUE })).buffer.toString("base64");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="1200"><image href="data:image/jpeg;base64,${jpeg}"/></svg>`;
  await give(page, { name: "photo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await app.expectBoard(UNIQUE);
});

test("with no grid in sight the board stays, and the corners can be placed", async ({ app, page }) => {
  await app.open(UNSOLVABLE);
  await give(page, await photo(page, { clues: UNIQUE, lines: false }));
  await expect(app.notice).toContainText("No 9×9, 6×6 or 4×4 puzzle was found");
  await app.expectBoard(UNSOLVABLE);

  const picture = review(page).getByRole("img", { name: "The whole picture" });
  await expect(picture).toBeInViewport({ ratio: 1 });
  const { width, height } = (await picture.boundingBox())!;
  for (const [index, [x, y]] of ([[0.2, 0.275], [0.8, 0.275], [0.8, 0.725], [0.2, 0.725]] as const).entries()) {
    await app.button(`Corner ${index + 1}`).dragTo(picture, { targetPosition: { x: x * width, y: y * height }, force: true });
  }
  await app.button("Read this grid").tap();
  await app.expectBoard(UNIQUE);
});

test("a file that is no picture gets its reason, and costs no board", async ({ app, page }) => {
  await app.open(UNSOLVABLE);
  const whole = await photo(page, { clues: UNIQUE });
  await give(page, { ...whole, buffer: whole.buffer.subarray(0, 3000) });
  await expect(app.notice).toContainText("damaged or cut short");
  await give(page, { name: "photo.heic", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") });
  await expect(app.notice).toContainText("not a JPEG, PNG, WebP or GIF");
  await expect(review(page)).toBeHidden();
  await app.expectBoard(UNSOLVABLE);
});

test("a screenshot of the page itself can be pasted, by key or by button", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(UNIQUE);
  await app.expectProof();
  const screenshot = [...(await page.screenshot())];
  await page.evaluate(async (bytes) => {
    const png = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
  }, screenshot);
  for (const paste of [() => page.keyboard.press("ControlOrMeta+V"), () => app.button("Paste").tap()]) {
    await app.open(SOLUTION);
    await app.expectBoard(SOLUTION);
    await paste();
    await app.expectBoard(UNIQUE);
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after its first use the reader works with the server gone", async ({ page }) => {
    const site = await serve();
    const app = new App(page, site.url);
    const isKept = () => page.evaluate(async () => {
      const folder = document.documentElement.dataset.assets;
      const files = await Promise.all(["scan-worker.js", "scan-worker_bg.wasm"].map((file) => caches.match(folder + file)));
      return files.every(Boolean);
    });
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await isKept()).toBe(false);
    await give(page, await photo(page, { clues: UNIQUE }));
    await app.expectBoard(UNIQUE);
    await expect.poll(isKept).toBe(true);
    await site.close();

    await page.goto("about:blank");
    await app.open();
    await give(page, await photo(page, { clues: UNSOLVABLE }));
    await app.expectBoard(UNSOLVABLE);
  });
});
