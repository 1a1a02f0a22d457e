// Sudoku as exact cover for the `dancing-links` package, set up in the way that suits it best.

import { DancingLinks } from "dancing-links";

const COLUMNS = 4 * 81;

/** A row for each digit in each cell: it fills the cell, and the digit's place in three units. */
const placements = Array.from({ length: 729 }, (_, data) => {
  const [cell, digit] = [Math.floor(data / 9), data % 9];
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
  const inUnits = [row, 9 + column, 18 + box].map((unit) => 81 + 9 * unit + digit);
  return { data, columnIndices: [cell, ...inUnits] };
});

/** Counts solutions up to two, and writes the first into `cells`. */
export function dancingLinks(cells: Uint8Array): number {
  const isClue = ({ data }: { data: number }): boolean =>
    cells[Math.floor(data / 9)] === (data % 9) + 1;
  const clues = placements.filter(isClue);
  const covered = new Uint8Array(COLUMNS);
  for (const clue of clues) for (const column of clue.columnIndices) covered[column] = 1;
  const open = placements.filter((row) => row.columnIndices.every((column) => !covered[column]));

  const solver = new DancingLinks<number>().createSolver({ columns: COLUMNS });
  solver.addSparseConstraints([...clues, ...open]);
  const solutions = solver.find(2);
  for (const { data } of solutions[0] ?? []) cells[Math.floor(data / 9)] = (data % 9) + 1;
  return solutions.length;
}
