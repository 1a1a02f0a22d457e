// The page object, and a `test` that provides it and fails on any uncaught error or CSP violation.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { serve, type Site } from "./site.ts";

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
    for (const colorScheme of ["dark", "light"] as const) {
      // Without motion, so that no colour is measured halfway through a transition.
      await this.page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      const axe = new AxeBuilder({ page: this.page }).options({ rules: { "target-size": { enabled: true } } });
      const { violations } = await axe.analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
      expect(found, colorScheme).toEqual([]);
    }
  }

  async expectNoSidewaysScroll() {
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.page.evaluate(overflow)).toBe(0);
  }
}

export const test = base.extend<{ app: App; errors: string[] }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  // A test that provokes errors empties this list.
  errors: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error.stack)));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) errors.push(message.text());
    });
    await use(errors);
    expect(errors).toEqual([]);
  },
  app: async ({ page, site, errors }, use) => {
    void errors;
    await use(new App(page, site.url));
  },
});

export { expect };
