import { App, expect, test } from "./support/app.ts";
import { MULTIPLE, UNIQUE, UNSOLVABLE, asFPuzzles } from "./support/boards.ts";
import { serve } from "./support/site.ts";
import { Gate, prependToWorker } from "./support/workers.ts";

for (const file of ["solve-worker.js", "solve-worker_bg.wasm"]) {
  test(`without ${file} validation goes on, and a retry recovers`, async ({ app, page, errors }) => {
    errors.allow(/Failed to fetch/);
    await page.route(`**/${file}*`, (route) => route.abort());
    await app.open(UNIQUE);
    await expect(app.verdict).toContainText("The solver is not running");
    await app.type("r1c1", "8");
    await app.expectVerdict("invalid");
    await app.type("r1c1", "5");
    await expect(app.verdict).toContainText("The solver is not running");
    await page.unrouteAll();
    await page.locator(".findings").getByRole("button", { name: "Try again" }).click();
    await app.expectVerdict("unique");
  });

  // With a server of its own, since a route turns the browser's cache off.
  test(`a retry replaces a bad copy of ${file} in the cache`, async ({ page, errors }) => {
    errors.allow(/WebAssembly|token|identifier/);
    let isBad = true;
    const headers = { "content-type": file.endsWith(".js") ? "text/javascript" : "application/wasm", "cache-control": "max-age=3600" };
    const site = await serve("dist", (path, response) => isBad && path.endsWith(file) && !!response.writeHead(200, headers).end("not the file"));
    const app = new App(page, site.url);
    await app.open(UNIQUE);
    await expect(app.verdict).toContainText("The solver is not running");
    isBad = false;
    await page.locator(".findings").getByRole("button", { name: "Try again" }).click();
    await app.expectVerdict("unique");
    await page.goto("about:blank");
    await app.open(MULTIPLE);
    await app.expectVerdict("multiple");
    await site.close();
  });
}

test("a worker that crashes is replaced on retry", async ({ app, page, errors }) => {
  errors.allow(/Error: crash/);
  await prependToWorker(page, "solve-worker", `addEventListener("message", (event) => { event.stopImmediatePropagation(); throw new Error("crash"); });`);
  await app.open(UNIQUE);
  await expect(app.verdict).toContainText("The solver is not running");
  await page.unrouteAll();
  await page.locator(".findings").getByRole("button", { name: "Try again" }).click();
  await app.expectVerdict("unique");
});

test("a busy worker can be cancelled", async ({ app, page }) => {
  const gate = await Gate.before(page, "solve-worker");
  await app.open(UNIQUE);
  await gate.expectHeld(1);
  await app.button("Cancel").click();
  await expect(app.verdict).toContainText("Check cancelled");
  gate.isShut = false;
  await app.button("Try again").click();
  await app.expectVerdict("unique");
});

test("a late reply never lands on a newer board", async ({ app, page }) => {
  const gate = await Gate.before(page, "solve-worker");
  gate.isShut = false;
  await app.open(MULTIPLE);
  await app.expectVerdict("multiple");
  const seen = await app.verdict.evaluateHandle((verdict: HTMLElement) => {
    const seen = new Set<string | undefined>();
    new MutationObserver(() => seen.add(verdict.dataset.verdict)).observe(verdict, { attributes: true });
    return seen;
  });
  gate.isShut = true;
  await app.paste(UNSOLVABLE);
  await gate.expectHeld(1);
  await expect(app.button("Cancel")).toBeVisible();
  await app.type("r9c9", "9");
  await gate.release();
  await app.expectVerdict("unique");
  expect(await seen.evaluate((seen) => [...seen])).toEqual(["checking", "unique"]);
});

test("the verdict works without the views, which can be loaded again", async ({ app, page }) => {
  await page.route("**/views.js", (route) => route.abort());
  await app.open(UNIQUE);
  await app.expectVerdict("unique");
  await app.button("Load them again").click();
  await app.button("Help").click();
  await expect(page.getByRole("dialog")).toContainText("Keyboard shortcuts");
});

test("a board that stalls the kernel gets its verdict from the engine", async ({ app, page }) => {
  const engine = await Gate.before(page, "engine-worker");
  await app.open("8......../...7.4..5/....5..47/........3/...8...../913..5.../.8......./........4/....6..9.");
  await engine.expectHeld(1);
  await app.expectVerdict("checking");
  await engine.release();
  await app.expectVerdict("unsolvable");
});

/** Non-consecutive, with both diagonals and two clues. Its solutions take about a million steps to find. */
const LONG_SEARCH = asFPuzzles("4......../........./........./........./....1..../........./........./........./.........", {
  nonconsecutive: true,
  "diagonal+": true,
  "diagonal-": true,
});

test("a long search is shared with a second worker", async ({ app, page }) => {
  await prependToWorker(page, "engine-worker", `self.Worker = class extends Worker {
    constructor(url) { super(url); this.addEventListener("message", () => console.log("heard the partner")); }
    terminate() { console.log("ended the partner"); super.terminate(); }
  };`);
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  await app.open();
  await app.paste(LONG_SEARCH);
  await app.expectVerdict("multiple");
  await expect.poll(() => logged).toContain("ended the partner");
  // The first message only says that it is ready.
  expect(logged.filter((text) => text === "heard the partner").length).toBeGreaterThan(1);
});

test("a long search ends alone if the second worker crashes", async ({ app, page }) => {
  await prependToWorker(page, "engine-worker", `self.Worker = class extends Worker {
    postMessage() { setTimeout(() => this.dispatchEvent(new Event("error"))); }
  };`);
  await app.open();
  await app.paste(LONG_SEARCH);
  await app.expectVerdict("multiple");
});
