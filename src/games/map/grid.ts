import type { Cell } from '../input.js';
import type { Direction } from '../shift.js';

/** A square of cells, counted from 0. North subtracts from the row, east adds to the column. */
export interface Grid {
  readonly size: number;
  readonly rocks: readonly Cell[];
}

const HEADINGS: Readonly<Record<Direction, Cell>> = {
  n: { row: -1, column: 0 },
  s: { row: 1, column: 0 },
  e: { row: 0, column: 1 },
  w: { row: 0, column: -1 },
};

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.column === b.column;
}

export function isOnGrid({ row, column }: Cell, size: number): boolean {
  return row >= 0 && row < size && column >= 0 && column < size;
}

export function isRock(cell: Cell, rocks: readonly Cell[]): boolean {
  return rocks.some((rock) => sameCell(rock, cell));
}

export function shifted({ row, column }: Cell, direction: Direction, steps: number): Cell {
  return { row: row + HEADINGS[direction].row * steps, column: column + HEADINGS[direction].column * steps };
}

/** How far X can go before a rock or the edge. */
export function freeSteps(from: Cell, direction: Direction, { size, rocks }: Grid): number {
  for (let steps = 0; ; steps++) {
    const next = shifted(from, direction, steps + 1);
    if (!isOnGrid(next, size) || isRock(next, rocks)) return steps;
  }
}
