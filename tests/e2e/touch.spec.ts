// A phone: fingers, and the events of an on-screen keyboard.
import type { Page } from "@playwright/test";
import { expect, test } from "./support/app.ts";
import { EMPTY, SOLUTION } from "./support/boards.ts";
import { Finger, PHONE } from "./support/finger.ts";
import { CLUES, startGame } from "./support/game.ts";

test.use(PHONE);

const selected = (page: Page) => page.locator("[data-relation=selected]").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));

test("a swipe scrolls, the pad needs no selection, and a long press selects several cells", async ({ app, page }) => {
  await startGame(app);
  const finger = await Finger.on(page);
  await finger.swipe(app.cell("r7c5"), 0, -120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await selected(page)).toEqual([]);
  await finger.tap(app.button("1"));
  await app.expectBoard(`1${CLUES.slice(1)}`);
  await finger.drag(["r5c1", "r5c4", "r5c3"].map((cell) => app.cell(cell)), { heldFor: 0.6 });
  await expect.poll(() => selected(page)).toEqual(["r5c1", "r5c2", "r5c3"]);
});

test("a double tap on the last digit presses nothing that takes the pad's place", async ({ app, page }) => {
  await app.open(`${SOLUTION.replace("2", ".")}&view=play`);
  await expect(app.button("Hint")).toBeVisible();
  await page.evaluate(() => addEventListener("click", () => (document.body.dataset.clicks += "x")));
  await page.evaluate(() => (document.body.dataset.clicks = ""));
  const finger = await Finger.on(page);
  await finger.doubleTap(app.button("2"), () => expect(app.button("Next puzzle")).toBeVisible());
  await finger.tap(page.locator(".play-solved h2"));
  await expect(page.locator("body")).toHaveAttribute("data-clicks", "xx");
  await app.expectBoard(SOLUTION);
});

test("taps and drags build a rule's cells, and a double tap on a bin removes one rule", async ({ app, page }) => {
  await app.open("..../..../..../....&x=2x2&g=killercage.1112..3&g=killercage.2122..7&g=killercage.3132..4&v=3");
  const finger = await Finger.on(page);
  await finger.tap(app.button("Rules"));
  await expect(page.locator("#app")).toHaveAttribute("data-drawing-rule");
  for (const cell of ["r4c1", "r1c4", "r4c2", "r1c4"]) await finger.tap(app.cell(cell));
  await finger.drag(["r4c2", "r4c4", "r3c4"].map((cell) => app.cell(cell)));
  await expect.poll(() => selected(page)).toEqual(["r3c4", "r4c1", "r4c2", "r4c3", "r4c4"]);
  const rules = () => page.url().split("&g=").length - 1;
  await finger.doubleTap(page.getByRole("button", { name: /^Remove.*r1c1/ }), () => expect.poll(rules).toBe(2));
  await finger.tap(app.cell("r1c4"));
  await expect.poll(() => selected(page)).toContain("r1c4");
  expect(rules()).toBe(2);
});

test("an on-screen keyboard types, composes and erases", async ({ app, page }) => {
  await app.open();
  await app.input("r1c1").tap();
  const devtools = await page.context().newCDPSession(page);
  // Android's keyboards name no key: each is 229, and what it did comes as input events.
  const key = async (effect: () => Promise<unknown>, commands: string[] = []) => {
    const event = { key: "Unidentified", windowsVirtualKeyCode: 229 };
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", commands, ...event });
    await effect();
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  };
  const commit = (text: string) => key(() => devtools.send("Input.insertText", { text }));
  const compose = (text: string) =>
    key(() => devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length }));
  await commit("5");
  await commit("4");
  await key(async () => {}, ["deleteBackward"]);
  await app.expectBoard(`5${EMPTY.slice(1)}`);
  for (const text of ["3", "30", "300", "3007"]) await compose(text);
  await commit("3007");
  await app.expectBoard(`53..7${EMPTY.slice(5)}`);
  // A composition that is given up leaves nothing.
  await compose("9");
  await compose("");
  await app.expectBoard(`53..7${EMPTY.slice(5)}`);
  await expect(app.input("r1c6")).toBeFocused();
});
