// Prints how the kernel as WASM compares with its native 128-bit build.

import { readTable } from "./tables.js";

const browser = readTable("builds-browser.md", "Microseconds");

console.log("\n### WASM's speed as a share of the native 128-bit build's\n");
console.log("| set | share |\n|---|--:|");
for (const [set, row] of readTable("builds-native.md", "Microseconds")) {
  const native = row.get("sse4.2") ?? row.get("neon") ?? NaN;
  const wasm = browser.get(set)?.get("simd128") ?? NaN;
  console.log(`| ${set} | ${(native / wasm).toFixed(2)} |`);
}
