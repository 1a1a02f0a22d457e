// The first screen, and what stands where.
import { expect, test } from "./support/app.ts";
import { EMPTY, MULTIPLE, UNIQUE, asFPuzzles, leetcodeExample } from "./support/boards.ts";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("an empty grid shows the ways in and is not judged, and the first digit moves nothing", async ({ app, page }) => {
    await app.open();
    await app.expectVerdict("multiple");
    await expect(app.verdict).toHaveText(/^Check any Sudoku/);
    for (const way of ["Paste or type", "A photo", "Your code", "An example"]) await expect(app.button(way)).toBeInViewport({ ratio: 1 });
    await app.expectAccessible();
    const before = await page.getByRole("grid").boundingBox();
    await app.press("Paste or type", "5");
    await expect(app.input("r1c1")).toHaveValue("5");
    await expect(app.verdict).toContainText("No repeats");
    expect(await page.getByRole("grid").boundingBox()).toEqual(before);
  });

  test("a game's notice covers nothing", async ({ app, page }) => {
    await app.open(`${UNIQUE}&l=1&view=play&v=1`);
    await app.type("r1c1", "2");
    await expect(app.notice.getByText("r1c1 is a clue")).toBeInViewport({ ratio: 0.99 });
    for (const part of [app.button("Check"), app.button("Pause"), app.input("r9c9"), app.button("9")]) await part.click({ trial: true });
    const [notice, grid] = [await app.notice.boundingBox(), await page.getByRole("grid").boundingBox()];
    expect(notice!.y).toBeGreaterThan(grid!.y + grid!.height);
  });
});

test("each way in leads somewhere, and the paste bar stays where it serves", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 900 });
  await app.open();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button(/^A photo/).click()]);
  expect(await chooser.element().getAttribute("accept")).toBe("image/*");
  await app.button(/^Your code/).click();
  await expect(app.button(/^Run/)).toBeVisible();
  await expect(app.button("Paste")).toBeHidden();
  await app.paste("12345");
  await expect(page.getByRole("textbox", { name: "Paste a board here" })).toBeVisible();
  await app.show("Check");
  await app.button(/^An example/).click();
  await app.expectProof();
  const [grid, proof] = [(await page.getByRole("grid").boundingBox())!, (await page.locator(".proof").boundingBox())!];
  expect(grid.width).toBeGreaterThanOrEqual(640);
  expect(proof.x).toBeGreaterThan(grid.x + grid.width);
  await app.paste(leetcodeExample(EMPTY, true));
  await expect(app.verdict).toContainText("LeetCode 36: true");
});

test("Hint stands beside the verdict of a proper puzzle, and gives the hint in one press", async ({ app, page }) => {
  await app.open(MULTIPLE);
  await app.expectProof();
  await expect(app.button("Hint")).toHaveCount(0);
  await app.paste(UNIQUE);
  await page.locator(".verdict").getByRole("button", { name: "Hint", exact: true }).click();
  await expect(app.button("Which technique?")).toBeFocused();
  await expect(page.locator("[data-tint]").first()).toBeVisible();
});

test("a puzzle that is being set is offered no remedies", async ({ app, page }) => {
  const remedies = page.locator(".proof-remedies");
  await app.open(MULTIPLE);
  await expect(remedies).toBeVisible();
  await app.press("Rules");
  await expect(remedies).toHaveCount(0);
  await app.press("Rules");
  await app.paste(asFPuzzles("1.../..../..../....", { killercage: [{ cells: ["R1C2", "R1C3"], value: "7" }] }));
  await app.expectBoard("1.../..../..../....");
  await app.expectProof();
  await expect(page.locator(".proof-lead")).toBeVisible();
  await expect(remedies).toHaveCount(0);
});
