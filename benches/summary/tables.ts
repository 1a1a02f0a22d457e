// Reads back the Markdown tables that a topic printed. The results folder is the first argument.

import { readFileSync } from "node:fs";
import { join } from "node:path";

/** For each row, the leading number in each column. */
export type Table = Map<string, Map<string, number>>;

export const inResults = (name: string): string => join(process.argv[2] ?? ".", name);

export function readTable(file: string, titleStart: string): Table {
  const sections = readFileSync(inResults(file), "utf8").split("### ");
  const section = sections.find((text) => text.startsWith(titleStart));
  if (!section) throw new Error(`${file} has no table "${titleStart}"`);
  const [header = [], , ...rows] = section
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .map((line) => line.slice(2, -2).split(" | "));
  return new Map(
    rows.map((row) => [
      row[0] ?? "",
      new Map(header.map((name, column) => [name, parseFloat(row[column] ?? "")])),
    ]),
  );
}
