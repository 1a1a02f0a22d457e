// SudokuPad is played by a mock: no request of these tests leaves the browser.
import type { Request, Route } from "@playwright/test";
import { type App, expect, test } from "./support/app.ts";
import { UNIQUE } from "./support/boards.ts";

const LINK = "https://sudokupad.app/x7k2m9abc";
const SERVICE = "https://sudokupad.app/api/puzzle/x7k2m9abc";
const ASK = "Ask sudokupad.app for it";
const headers = { "access-control-allow-origin": "*" };

/** Holds every request to another origin, for the test to answer. */
async function mock(app: App) {
  const held: Route[] = [];
  const requests: Request[] = [];
  const own = new URL(app.url).origin;
  await app.page.context().route(
    (url) => url.origin !== own,
    (route) => {
      requests.push(route.request());
      held.push(route);
    },
  );
  const ask = async () => {
    await app.button(ASK).click();
    await expect.poll(() => held.length).toBe(1);
    return held.pop()!;
  };
  return { requests, ask };
}

test("an id is looked up only after a click, and its puzzle opens", async ({ app, page }) => {
  const { requests, ask } = await mock(app);
  // The service replies with what would follow the slash in a long link.
  await app.open("1.../..../..../....&x=2x2&g=killercage.1213..5&v=3");
  await app.button("Copy as SudokuPad link").click();
  await expect(app.notice).toContainText("Copied");
  const body = decodeURIComponent(new URL(await app.clipboard()).pathname.slice(1));
  await app.paste(UNIQUE);
  await app.expectBoard(UNIQUE);

  await app.paste(LINK);
  await expect(app.button(ASK)).toBeVisible();
  expect(requests).toEqual([]);
  await (await ask()).fulfill({ headers, body });
  await app.expectBoard("1.../..../..../....");
  await expect(page.locator(".annotations text")).toHaveText("5");
  expect(requests.map((request) => [request.method(), request.url(), request.headers().referer || undefined])).toEqual([["GET", SERVICE, undefined]]);
});

test("a look-up that fails says what to open and paste, and leaves the board", async ({ app, page }) => {
  const { ask } = await mock(app);
  await page.clock.install();
  await app.open(UNIQUE);
  await app.paste(LINK);
  const failures: [string, (route: Route) => Promise<void>][] = [
    ["has no puzzle with this id", (route) => route.fulfill({ headers, status: 404 })],
    ["error 503", (route) => route.fulfill({ headers, status: 503 })],
    ["is no puzzle", (route) => route.fulfill({ headers, body: `<p>Sign in first ${"1".repeat(81)}</p>` })],
    ["No answer came", (route) => route.abort()],
    ["No answer came", () => page.clock.fastForward(15_000)],
  ];
  for (const [cause, fail] of failures) {
    const route = await ask();
    await expect(app.notice).toContainText("Asking sudokupad.app");
    await fail(route);
    await expect(app.notice).toContainText(cause);
    await expect(app.notice).toContainText(`Open ${SERVICE} in another tab`);
  }
  await app.expectBoard(UNIQUE);
});

test("the page's policy names no other origin", async ({ app, page }) => {
  await app.open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy?.split(";").filter((directive) => /[:*]/.test(directive.replace("blob:", "")))).toEqual([" connect-src 'self' https://sudokupad.app"]);
});
