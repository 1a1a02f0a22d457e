// Seeded keys, taps, swipes, double taps, Undo, reloads and a second tab, against a plain model.
import type { Page } from "@playwright/test";
import { App, expect, test } from "./support/app.ts";
import { Finger, PHONE } from "./support/finger.ts";

test.use(PHONE);

const SIDE = 6;
const CLUES = "..4125/2...6./..3.1./.4.5../.2...1/4162..";
const TURNS = 44;

/** What a tab must show. Clues that are typed move the selection on; a game's stay as they are. */
class Model {
  selected: number | undefined;
  private past: string[] = [];
  private future: string[] = [];

  constructor(
    public cells: string,
    private readonly isGame: boolean,
  ) {}

  get board() {
    return this.cells.match(/.{6}/g)!.join("/");
  }

  /** The same game, as another tab finds it. */
  copy() {
    return Object.assign(new Model(this.cells, this.isGame), { past: [...this.past], future: [...this.future] });
  }

  write(symbol: string) {
    const at = (this.selected ??= this.cells.indexOf("."));
    if (this.isGame && CLUES.replaceAll("/", "")[at] !== ".") return;
    if (this.cells[at] !== symbol) {
      this.past.push(this.cells);
      this.future = [];
      this.cells = this.cells.slice(0, at) + symbol + this.cells.slice(at + 1);
    }
    if (!this.isGame) this.selected = Math.min(at + 1, SIDE * SIDE - 1);
  }

  shift(isUndo: boolean) {
    const [from, to] = isUndo ? [this.past, this.future] : [this.future, this.past];
    const [before, after] = [this.cells, from.pop()];
    if (after === undefined) return;
    to.push(before);
    this.cells = after;
    if (this.isGame || this.selected === undefined) return;
    const at = [...before].findIndex((symbol, index) => symbol !== after[index]);
    const wasWritten = (isUndo ? before : after)[at] !== ".";
    this.selected = Math.min(at + Number(wasWritten !== isUndo), SIDE * SIDE - 1);
  }
}

interface Tab {
  app: App;
  finger: Finger;
  model: Model;
}

const name = (at: number) => `r${Math.floor(at / SIDE) + 1}c${(at % SIDE) + 1}`;

/** The Lehmer generator. */
function dice(seed: number) {
  return (sides: number) => (seed = (seed * 48271) % 0x7fffffff) % sides;
}

function moves({ app, finger, model }: Tab, roll: (sides: number) => number): Record<string, () => Promise<unknown>> {
  const { keyboard } = app.page;
  const [at, digit] = [roll(SIDE * SIDE), String(1 + roll(SIDE))];
  const tapCell = async () => {
    await finger.tap(app.cell(name(at)));
    model.selected = at;
  };
  const type = async (keys: string) => {
    if (model.selected === undefined) await tapCell();
    await keyboard.type(keys);
    for (const key of keys) model.write(key);
  };
  return {
    "a key": () => type(digit),
    "a run of keys": () => type(`${digit}.${1 + roll(SIDE)}`),
    "a tap on a cell": tapCell,
    "a tap on the pad": async () => {
      await finger.tap(app.button(digit));
      model.write(digit);
    },
    "a swipe, and the pad": async () => {
      await finger.swipe(app.cell("r4c3"), -110 * roll(2), -90);
      await app.page.evaluate(() => scrollTo(0, 0));
      await finger.tap(app.button(digit));
      model.write(digit);
    },
    "a double tap on a cell": async () => {
      await finger.doubleTap(app.cell(name(at)));
      model.selected = at;
    },
    "a double tap on the pad": async () => {
      // A phone's pad moves up when a cell is first selected.
      if (model.selected === undefined) await tapCell();
      await finger.doubleTap(app.button(digit));
      model.write(digit);
      model.write(digit);
    },
    "Undo, three times": async () => {
      for (let count = 0; count < 3; count++) {
        await keyboard.press("ControlOrMeta+Z");
        model.shift(true);
      }
    },
    Redo: async () => {
      await keyboard.press("ControlOrMeta+Y");
      model.shift(false);
    },
    "a key and a reload at once": async () => {
      await type(digit);
      await app.page.reload();
      model.selected = undefined;
    },
  };
}

async function expectAsModelled({ app, model }: Tab, place: string) {
  await expect.poll(() => app.board(), { message: place }).toBe(model.board);
  // What comes late must not move the next target.
  await app.page.locator("[data-proof=done], [data-proof=idle], .coach").waitFor({ state: "attached" });
  await expect(app.verdict).not.toHaveAttribute("data-verdict", "checking");
  const selected = await app.page.locator("[data-relation=selected]").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  expect(selected, place).toEqual(model.selected === undefined ? [] : [name(model.selected)]);
  expect(await app.page.locator("input[aria-label*='pencil marks']").count(), place).toBe(0);
}

for (const [seed, isGame] of [[24, true], [26, false]] as const) {
  test(`no digit is lost or strays ${isGame ? "in a game" : "among clues"}`, async ({ app, context }) => {
    test.slow();
    const roll = dice(seed);
    const link = `${CLUES}&x=2x3${isGame ? "&l=1&view=play" : ""}&v=2`;
    const openTab = async (page: Page, model: Model, board?: string): Promise<Tab> => {
      const tab = { app: new App(page, app.url), finger: await Finger.on(page), model };
      await page.addInitScript(() => (history.scrollRestoration = "manual"));
      await tab.app.open(board);
      await expectAsModelled(tab, "a new tab");
      return tab;
    };
    // Once it has made a move, a tab's board is its own.
    const moveIn = async (tab: Tab, digit: string) => {
      const at = tab.model.cells.indexOf(".");
      await tab.app.page.bringToFront();
      await tab.finger.tap(tab.app.cell(name(at)));
      await tab.finger.tap(tab.app.button(digit));
      tab.model.selected = at;
      tab.model.write(digit);
    };
    const tabs = [await openTab(app.page, new Model(CLUES.replaceAll("/", ""), isGame), link)];
    const made = new Set<string>();
    for (let turn = 0; turn < TURNS; turn++) {
      if (turn === TURNS / 2) {
        tabs.push(await openTab(await context.newPage(), tabs[0].model.copy()));
        await moveIn(tabs[1], "1");
        await moveIn(tabs[0], "2");
      }
      const tab = tabs[roll(tabs.length)];
      await tab.app.page.bringToFront();
      const all = Object.entries(moves(tab, roll));
      const [move, make] = all[roll(all.length)];
      await make();
      made.add(move);
      await expectAsModelled(tab, `turn ${turn}: ${move}`);
    }
    expect([...made].sort()).toEqual(Object.keys(moves(tabs[0], roll)).sort());
    for (const tab of tabs) {
      await tab.app.page.reload();
      await tab.app.expectBoard(tab.model.board);
    }
  });
}
