// The page object, and a `test` that provides it and fails on any uncaught error or CSP violation.
import { isDeepStrictEqual } from "node:util";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { serve, type Site } from "./site.ts";
import { WarmContext } from "./warm.ts";

export class App {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  get verdict() {
    return this.page.locator("[role=status][data-verdict]");
  }

  get notice() {
    return this.page.locator(".notices");
  }

  cell(name: string) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  input(name: string) {
    return this.cell(name).locator("input");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...buttons: string[]) {
    for (const name of buttons) await this.button(name).click();
  }

  /** Opens the page, on a board if given, and waits for the grid. */
  async open(board?: string) {
    await this.page.goto(board ? `${this.url}#b=${board}` : this.url);
    await expect(this.verdict).toBeAttached();
  }

  /** A real paste, through the system clipboard. */
  async paste(text: string) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async type(cell: string, key: string) {
    await this.input(cell).click();
    await this.page.keyboard.press(key);
  }

  async show(view: "Check" | "Play" | "Learn" | "Generate" | "Batch") {
    await this.page.getByRole("navigation", { name: "Views" }).getByRole("button", { name: view }).click();
  }

  async openMenu(name: string) {
    await this.page.locator(`.menu > summary[title="${name}"]`).click();
  }

  /** What the grid shows, in notation. */
  board() {
    return this.page.locator("[role=grid] [role=row]").evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("input")].map((input) => input.value || ".").join("")).join("/"),
    );
  }

  async expectBoard(board: string) {
    await expect.poll(() => this.board()).toBe(board);
  }

  async expectVerdict(status: string) {
    await expect(this.verdict).toHaveAttribute("data-verdict", status);
  }

  /** No axe-core violation, in the light theme or the dark. */
  async expectAccessible() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    // A theme changes only colours, so the other rules run once.
    const runs: ["dark" | "light", axe.RunOptions][] = [
      ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
      ["light", { rules: { "target-size": { enabled: true } } }],
    ];
    for (const [colorScheme, options] of runs) {
      // Without motion, so that no colour is measured halfway through a transition.
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const found = await this.page.evaluate(async (options) => {
        const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ ...options, resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
      }, options);
      expect(found, colorScheme).toEqual([]);
    }
  }

  async expectNoSidewaysScroll() {
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.page.evaluate(overflow)).toBe(0);
  }

  /** Waits for the proof, which draws on the grid some time after the verdict. */
  async expectProof() {
    await expect(this.page.locator("[data-proof]")).toHaveAttribute("data-proof", "done");
  }
}

/** The page's uncaught errors and CSP violations. Any that the test has not named fails it. */
class Errors {
  readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  /** Names an error that the test provokes. A worker may be ended before its error is reported. */
  allow(error: RegExp) {
    this.allowed.push(error);
  }

  get unexpected() {
    return this.seen.filter((error) => !this.allowed.some((allowed) => allowed.test(error)));
  }
}

export const test = base.extend<{ app: App; errors: Errors; site: Site }, { warm: WarmContext }>({
  warm: [({ browser }, use) => use(new WarmContext(browser)), { scope: "worker" }],
  // A test gets a context of its own by choosing any of these options. So must one that changes it for good.
  context: async ({ context, warm, viewport, locale, serviceWorkers, colorScheme, hasTouch, isMobile, deviceScaleFactor }, use, { project }) => {
    const isUsual = isDeepStrictEqual([viewport, locale, serviceWorkers], [project.use.viewport, project.use.locale, project.use.serviceWorkers]);
    await (isUsual && colorScheme === "light" && !(hasTouch || isMobile || deviceScaleFactor) ? warm.lend(use) : use(context));
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.close();
  },
  errors: async ({ page }, use) => {
    const errors = new Errors();
    page.on("pageerror", (error) => errors.seen.push(error.stack || error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.seen.push(message.text());
    });
    await use(errors);
    // A route that is still fetching would throw when the page closes.
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await page.context().unrouteAll({ behavior: "ignoreErrors" });
    expect(errors.unexpected).toEqual([]);
  },
  app: async ({ page, site, errors }, use) => {
    void errors;
    await use(new App(page, site.url));
  },
});

export { expect };
