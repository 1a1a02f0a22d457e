// A tab that stays open while a deployment takes its build's files away.
import { App, expect, test as base } from "./support/app.ts";
import { MULTIPLE, UNIQUE } from "./support/boards.ts";
import { photo } from "./support/pictures.ts";
import { copySite, deploy, serve } from "./support/site.ts";

const CODE = "var isValidSudoku = function (board) {\n  return true;\n};";

const reloadsOn = (app: App, button: string | RegExp) => Promise.all([app.page.waitForEvent("load"), app.button(button).click()]);

const test = base.extend<{ old: App; redeploy: () => void }>({
  redeploy: ({}, use, info) => use(() => void deploy(info.outputPath("site"))), // eslint-disable-line no-empty-pattern
  old: async ({ page, errors }, use, info) => {
    errors.allow(/fetch|missing|WebAssembly/i);
    const site = await serve(copySite(info.outputPath("site")));
    const app = new App(page, site.url);
    await app.open(MULTIPLE);
    await app.expectProof();
    await use(app);
    await site.close();
  },
});

test("Try again brings Learn, with the code that was pasted", async ({ old, redeploy, page }) => {
  redeploy();
  await old.paste(CODE);
  await reloadsOn(old, "Try again");
  await expect(page.getByRole("textbox", { name: "Your code" })).toContainText("var isValidSudoku");
  await old.button(/^Run/).click();
  await expect(page.locator("[data-judged]")).toHaveAttribute("data-judged", "wrong");
  await old.show("Check");
  await old.expectBoard(MULTIPLE);
});

test("Run brings the runner and the editor, and keeps what was typed since the paste", async ({ old, redeploy, page }) => {
  await page.route("**/runners/*", (route) => route.abort());
  await old.paste(CODE);
  await expect(page.getByRole("textbox", { name: "Your code" })).toHaveValue(CODE);
  await old.button(/^Run/).click();
  await expect(page.getByText("JavaScript could not be loaded")).toBeVisible();
  await page.getByRole("textbox", { name: "Your code" }).press("ControlOrMeta+End");
  await page.keyboard.type(" // mine");
  redeploy();
  await page.unroute("**/runners/*");
  await reloadsOn(old, /^Run/);
  await expect(page.locator(".cm-content")).toContainText("// mine");
});

test("Try again reads the text that waited for its reader", async ({ old, redeploy }) => {
  redeploy();
  await old.paste(UNIQUE.split("/").map((row) => `| ${[...row].join(" | ")} |`).join("\n"));
  await reloadsOn(old, "Try again");
  await old.expectBoard(UNIQUE);
});

test.describe("with an offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("Try again reads the picture, whose reader the copy lacks", async ({ old, redeploy, page }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    redeploy();
    await page.locator(".paste-row input[type=file]").setInputFiles(await photo(page, { clues: UNIQUE }));
    await reloadsOn(old, "Try again");
    await old.expectBoard(UNIQUE);
  });
});
