import type { App } from "./app.ts";

/** Finds a rule in the editor's list, and takes it. */
export async function chooseRule(app: App, name: string) {
  await app.button(/^Rule: /).click();
  await app.page.getByRole("searchbox", { name: "Search the rules" }).fill(name);
  await app.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}
