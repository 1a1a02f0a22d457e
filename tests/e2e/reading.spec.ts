// What the page makes of a paste, and all that it says of how it read it.
import { type App, expect, test } from "./support/app.ts";
import { INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE } from "./support/boards.ts";

const NEWSPAPER_SIX = "12345./456.23/2.1564/56423./.12645/6453.2";

const array = (board: string) => JSON.stringify(board.split("/").map((row) => [...row]));
const result = (board: string, output: string, expected: string) =>
  `Input\nboard =\n${array(board)}\nOutput\n${output}\nExpected\n${expected}\n`;
const main = (app: App) => app.page.getByRole("main");

test("LeetCode 37's input, wrong output and expected value are one record", async ({ app }) => {
  await app.open();
  await app.paste(result(UNIQUE, array(SOLUTION.replace("534", "531")), array(SOLUTION)));
  await expect(app.verdict).toHaveAttribute("data-answer", "wrong");
  await app.expectBoard(SOLUTION.replace("534", "531"));
});

test("LeetCode 36's wrong output is told which repeat it missed", async ({ app }) => {
  await app.open();
  await app.paste(result(INVALID, "true", "false"));
  await app.expectVerdict("invalid");
  await expect(main(app)).toContainText(/The output true is wrong: your code missed .*the two 8s in box 1/);
  await app.expectAccessible();
  // There it would seem to speak of the code in the editor.
  await app.show("Learn");
  await expect(main(app)).not.toContainText("The output");
  await app.show("Check");
  await expect(main(app)).toContainText("The output");
  await app.type("r1c1", "5");
  await expect(main(app)).not.toContainText("The output");
});

test("LeetCode 36's wrong output is told that valid is not solvable", async ({ app }) => {
  await app.open();
  await app.paste(result(UNSOLVABLE, "false", "true"));
  await app.expectVerdict("unsolvable");
  await expect(main(app)).toContainText("The output false is wrong: valid is not solvable");
});

test("a newspaper's 6×6 gets 2×3 boxes, with the other reading one click away", async ({ app }) => {
  await app.open();
  await app.paste(NEWSPAPER_SIX);
  await app.expectVerdict("unique");
  await app.button("Use 3×3 boxes instead").click();
  await app.expectVerdict("invalid");
  await app.expectBoard(NEWSPAPER_SIX);
});

test("our own link keeps its entries and marks when it is pasted", async ({ app }) => {
  await app.open(`${UNIQUE}&l=1&v=1`);
  await app.type("r1c3", "4");
  await app.type("r1c4", "Shift+Digit6");
  await expect.poll(() => app.page.url()).toContain("&n=");
  const link = app.page.url();
  await app.paste(MULTIPLE);
  await app.expectBoard(MULTIPLE);
  await app.paste(link);
  await app.expectBoard(UNIQUE.replace("53.", "534"));
  await expect(app.page.getByLabel(/Row 1, column 3.*your entry 4/)).toBeVisible();
  await expect(app.page.getByLabel(/Row 1, column 4.*pencil marks 6/)).toBeVisible();
});

test("a guess is said beside the verdict for as long as its board stands", async ({ app }) => {
  const rows = UNIQUE.split("/").map((row) => [...row].map((cell) => cell.replace(".", "")).join("\t").trimEnd());
  await app.open();
  await app.paste(rows.join("\n"));
  await app.expectBoard(UNIQUE);
  await expect(main(app)).toContainText("padded with empty cells");
  await app.type("r1c3", "4");
  await expect(main(app)).not.toContainText("padded with empty cells");
});

test("a link may hold its board in any format", async ({ app }) => {
  await app.open(encodeURIComponent(UNIQUE.replaceAll("/", "").replaceAll(".", "0").split("").join(",")));
  await app.expectBoard(UNIQUE);
  await app.expectVerdict("unique");
});

test("a title that looks like the start of a comment hides no board", async ({ app }) => {
  await app.open();
  await app.paste(["from puzzles/*.sdk", UNIQUE, MULTIPLE, UNSOLVABLE].join("\n").replaceAll(/\/(?!\*)/g, ""));
  await expect(app.page.getByRole("row").filter({ hasText: /solution/i })).toHaveCount(3);
});

test("a paste whose reader does not load has no verdict of the board before, and costs nothing", async ({ app, errors }) => {
  errors.allow(/fetch|import/i);
  let fail = (): void => undefined;
  const failing = new Promise<void>((resolve) => (fail = resolve));
  await app.page.context().route("**/engine-worker*", (route) => failing.then(() => route.abort()));
  await app.open(MULTIPLE);
  await app.expectVerdict("multiple");
  await app.paste(UNIQUE.split("/").map((row) => `| ${[...row].join(" | ")} |`).join("\n"));
  await app.expectVerdict("checking");
  fail();
  await expect(app.notice).toContainText("The reader for this kind of text did not load");
  await app.expectVerdict("multiple");
  await app.expectBoard(MULTIPLE);
  await app.page.context().unroute("**/engine-worker*");
  await app.notice.getByRole("button", { name: "Try again" }).click();
  await app.expectBoard(UNIQUE);
});
