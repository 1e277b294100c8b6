import type { Cell } from '../input.js';
import { range } from '../range.js';
import { DIRECTIONS, type Direction, type Shift } from '../shift.js';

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

/** Row after row. */
export function cellsOf(size: number): Cell[] {
  return range(size * size).map((index) => ({ row: Math.floor(index / size), column: index % size }));
}

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.column === b.column;
}

export function isOnGrid({ row, column }: Cell, size: number): boolean {
  return row >= 0 && row < size && column >= 0 && column < size;
}

export function isAmong(cell: Cell, cells: readonly Cell[]): boolean {
  return cells.some((other) => sameCell(other, cell));
}

export function shifted({ row, column }: Cell, direction: Direction, steps: number): Cell {
  return { row: row + HEADINGS[direction].row * steps, column: column + HEADINGS[direction].column * steps };
}

/** The shift between two cells of one row or column. */
export function shiftBetween(from: Cell, to: Cell): Shift {
  const south = to.row - from.row;
  const east = to.column - from.column;
  if (south !== 0) return { direction: south > 0 ? 's' : 'n', steps: Math.abs(south) };
  return { direction: east > 0 ? 'e' : 'w', steps: Math.abs(east) };
}

/** How far X can go before a rock or the edge. */
export function freeSteps(from: Cell, direction: Direction, { size, rocks }: Grid): number {
  for (let steps = 0; ; steps++) {
    const next = shifted(from, direction, steps + 1);
    if (!isOnGrid(next, size) || isAmong(next, rocks)) return steps;
  }
}

/** Every shift that X can make, going north, south, east and west, and the shortest first. */
export function legalShifts(from: Cell, grid: Grid): Shift[] {
  return DIRECTIONS.flatMap((direction) =>
    range(freeSteps(from, direction, grid), 1).map((steps) => ({ direction, steps })),
  );
}

/** The cells that a route enters, in order. */
export function trailOf(start: Cell, shifts: readonly Shift[]): Cell[] {
  const trail: Cell[] = [];
  for (const { direction, steps } of shifts) {
    const from = trail.at(-1) ?? start;
    trail.push(...range(steps, 1).map((step) => shifted(from, direction, step)));
  }
  return trail;
}
