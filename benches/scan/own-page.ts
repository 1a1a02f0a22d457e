// Screenshots of variants in our own page, whose way of drawing the reader is not trained on.
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { App } from "../../tests/e2e/support/app.ts";
import { launchOptions } from "../../tests/e2e/support/chromium.ts";
import { serve } from "../../tests/e2e/support/site.ts";
import { lines, type Expected, type Puzzle } from "./score.ts";

interface Judged {
  rules: string[];
  count: number;
  solution: string;
  puzzle: Puzzle;
}

const READ = ["killercage", "regions", "diagonal+", "diagonal-"];
/** No picture of the grid shows these. */
const UNSEEN = ["antiknight", "antiking", "disjointgroups", "nonconsecutive"];
/** How many games of each drawn set are shown in the page too. */
const GAMES = { killer: 14, jigsaw: 8, x: 1, classic: 5 };
const SCREENS = [{ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 }, { viewport: { width: 1280, height: 800 } }];

function marked(judged: string): Omit<Expected, "file">[] {
  const isMarked = ({ rules, count, puzzle }: Judged): boolean =>
    count === 1 && puzzle.size === 9 && rules.length === 1 && rules.some((rule) => !READ.includes(rule) && !UNSEEN.includes(rule));
  return lines<Judged>(fs.readFileSync(judged, "utf8")).filter(isMarked).map(({ puzzle, solution }, index) => {
    const clues = puzzle.grid.map((cells) => cells.map((cell) => (cell.given ? cell.value : ".")).join("")).join("/");
    return { set: "own page marked", clues, digits: index % 2 ? clues : solution, puzzle, marked: true };
  });
}

/** Adds them to the folder and its `expected.jsonl`. */
export async function photographOwnPage(judged: string, folder: string): Promise<void> {
  const drawn = lines<Expected>(fs.readFileSync(`${folder}/expected.jsonl`, "utf8"));
  const games = Object.entries(GAMES).flatMap(([kind, count]) =>
    drawn.filter(({ set }) => set === `drawn ${kind}`).slice(0, count).map((game) => ({ ...game, set: `own page ${kind}` })),
  );
  const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
  const permissions = ["clipboard-read", "clipboard-write"];
  const pages = await Promise.all(SCREENS.map((screen) => browser.newPage({ ...screen, permissions, serviceWorkers: "block" })));
  const apps = pages.map((page) => new App(page, site.url));
  await Promise.all(apps.map((app) => app.open()));
  for (const [index, game] of [...games, ...marked(judged)].entries()) {
    const [app, rows] = [apps[Math.floor(index / 2) % apps.length]!, game.digits!.split("/")];
    const grid = game.puzzle!.grid.map((cells, row) => cells.map((cell, column) => ({ ...cell, value: Number(rows[row]![column]) || undefined })));
    const file = `${game.set}-${index}.png`.replaceAll(" ", "-");
    await app.page.emulateMedia({ colorScheme: index % 3 ? "light" : "dark" });
    await app.paste(JSON.stringify({ ...game.puzzle, grid }));
    await app.expectBoard(game.digits!);
    await app.page.waitForSelector("[data-verdict]:not([data-verdict=checking])");
    await app.page.waitForSelector("[data-proof]", { state: "attached" });
    await app.page.screenshot({ path: `${folder}/${file}` });
    fs.appendFileSync(`${folder}/expected.jsonl`, `${JSON.stringify({ ...game, file })}\n`);
  }
  await Promise.all([browser.close(), site.close()]);
}
