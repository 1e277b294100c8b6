import type { Cell } from '../input.js';
import type { Grid } from './grid.js';

/**
 * A grid as one flat array, row after row, with a border of closed cells. A cell is then a number, and a step is an
 * addition. Dealing a trap searches dozens of grids, which would be too slow with an object for each cell.
 */
export interface FlatGrid {
  readonly size: number;
  readonly width: number;
  readonly isOpen: readonly boolean[];
  /** What one step adds to a cell's number, going north, south, east and west. */
  readonly strides: readonly number[];
}

export function numberOf({ row, column }: Cell, width: number): number {
  return (row + 1) * width + column + 1;
}

export function cellAt(number: number, width: number): Cell {
  return { row: Math.floor(number / width) - 1, column: (number % width) - 1 };
}

export function flatten({ size, rocks }: Grid): FlatGrid {
  const width = size + 2;
  const isOpen = new Array<boolean>(width * width).fill(false);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) isOpen[numberOf({ row, column }, width)] = true;
  }
  for (const rock of rocks) isOpen[numberOf(rock, width)] = false;
  return { size, width, isOpen, strides: [-width, width, 1, -1] };
}
