// Draws the solver's browser and native results as performance.svg.

import { writeFileSync } from "node:fs";
import { drawChart, type Panel } from "./chart.js";
import { inResults, readTable } from "./tables.js";

function panel(title: string, file: string): Panel {
  const groups = [...readTable(file, "Time as a multiple")].map(([name, row]) => {
    const [crate, tdoku] = [row.get("`sudoku` crate") ?? NaN, row.get("tdoku")];
    return { name, speeds: tdoku ? [crate, 1, crate / tdoku] : [crate, 1] };
  });
  return { title, groups };
}

const chart = drawChart(
  "Solve and prove unique: speed relative to the sudoku crate",
  ["Gridproof", "sudoku crate", "tdoku"],
  [panel("As WASM in Chromium", "solver-browser.md"), panel("Native", "solver-native.md")],
);
writeFileSync(inResults("performance.svg"), chart);
console.log(`\nThe chart is ${inResults("performance.svg")}.`);
