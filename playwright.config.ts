import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/e2e/support/chromium.ts";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  // A test that needs a second try has a race, in itself or in the page.
  retries: 0,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    // So that tabs share compiled code: see tests/e2e/support/warm.ts.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, "--process-per-site"] },
    locale: "en-GB",
    viewport: { width: 1280, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Tests that block or count requests must see them all. The offline tests turn this on.
    serviceWorkers: "block",
  },
});
