import { execFileSync } from "node:child_process";

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
