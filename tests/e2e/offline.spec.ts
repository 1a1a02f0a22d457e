import fs from "node:fs";
import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import { App, expect, test } from "./support/app.ts";
import { UNIQUE, UNSOLVABLE } from "./support/boards.ts";
import { launchOptions } from "./support/chromium.ts";
import { copySite, deploy, serve } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit everything works with the server gone", async ({ page }) => {
  const site = await serve();
  const app = new App(page, site.url);
  await app.open();
  await controlled(page);
  await site.close();

  await page.goto("about:blank");
  await app.open(UNSOLVABLE);
  await app.expectVerdict("unsolvable");
  // Only the second worker can tint the cells of a proof.
  await expect(page.locator("[data-tint]").first()).toBeVisible();
  for (const view of ["Play", "Learn", "Generate", "Batch"] as const) {
    await app.show(view);
    await expect(page.locator(".views").getByRole("heading").first()).toBeVisible();
  }
  // This visit never used the module that reads and draws rules.
  await page.goto("about:blank");
  await app.open("..../..../..../....&x=2x2&g=killercage.1112..3&v=3");
  await app.expectVerdict("multiple");
  await expect(page.locator(".annotations text")).toHaveText("3");
});

test("a download that fails for the offline copy is told of, and tried again", async ({ page }, info) => {
  const folder = copySite(info.outputPath("site"));
  fs.rmSync(path.join(folder, "icon-512.png"));
  const site = await serve(folder);
  const app = new App(page, site.url);
  await app.open();
  await expect(page.getByRole("alert")).toContainText("there is no offline copy yet");
  fs.cpSync("dist/icon-512.png", path.join(folder, "icon-512.png"));
  await controlled(page);
  await site.close();
  await page.goto("about:blank");
  await app.open(UNIQUE);
  await app.expectVerdict("unique");
});

test("a host's page in place of a missing file is not kept as that file", async ({ app, page, context }) => {
  await app.open();
  await controlled(page);
  const typeOfEditor = () =>
    page.evaluate(async () => (await fetch(`${document.documentElement.dataset.assets}runners/editor.js`)).headers.get("content-type"));
  await context.route("**/editor.js", (route) => route.fulfill({ contentType: "text/html", body: "<p>Home" }), { times: 1 });
  expect(await typeOfEditor()).toBe("text/html");
  expect(await typeOfEditor()).toContain("javascript");
});

test("a new deployment is picked up whole, and an open tab keeps its own build", async ({ page, context }, info) => {
  const folder = copySite(info.outputPath("site"));
  const site = await serve(folder);
  const old = new App(page, site.url);
  await old.open();
  await controlled(page);

  const [before, after] = deploy(folder);

  const fresh = new App(await context.newPage(), site.url);
  await fresh.open(UNIQUE);
  await fresh.expectVerdict("unique");
  expect(new Set(fresh.page.workers().map((worker) => worker.url().split("/").at(-2)))).toEqual(new Set([after]));
  const cached = (build: string) => fresh.page.evaluate(async (url) => !!(await caches.match(url)), `${build}/views.js`);
  await expect.poll(() => cached(after)).toBe(true);
  await site.close();

  await page.bringToFront();
  await old.paste(UNSOLVABLE);
  await expect(page.locator("[data-tint]").first()).toBeVisible();
  expect(new Set(page.workers().map((worker) => worker.url().split("/").at(-2)))).toEqual(new Set([before]));
});

// Chromium never installs from the private contexts that the other tests use.
test("the browser finds the app installable", async ({ site }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  await controlled(page);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).data).toContain("Gridproof");
  expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});
