// Playwright drives only its own builds of Firefox; Puppeteer drives the installed one.
import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

export function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  return puppeteer.launch({ browser: "firefox", executablePath, timeout: 60_000 });
}
