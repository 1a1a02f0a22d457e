import { execFileSync } from "node:child_process";

/** Builds the command, and gives its path. */
export function buildCli(): string {
  const profile = process.env.BENCH_PROFILE ?? "release";
  execFileSync("cargo", ["build", "--quiet", "--profile", profile, "--target-dir", "target", "--bin", "gridproof"], { stdio: "inherit" });
  return `target/${profile}/gridproof`;
}
