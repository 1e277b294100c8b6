import { counted } from '../game.js';
import type { Cell } from '../input.js';
import { range } from '../range.js';
import { isRock, sameCell } from './grid.js';
import type { MapState } from './rules.js';

export const EXITING = 'Exiting program.';

export function describeCell({ row, column }: Cell): string {
  return `row ${row} column ${column}`;
}

export function sizeSentence(size: number): string {
  return `Map size set to ${size}.`;
}

export function placedSentence(marker: Cell): string {
  return `Treasure coordinates assigned to ${describeCell(marker)}.`;
}

export function flagSentence({ moves }: MapState): string {
  return `You reached the flag in ${counted(moves.length, 'move')}!`;
}

/** The map with its labels. Cells in `trail` are marked `*`. */
export function drawMap({ puzzle, size = 0, marker }: MapState, trail: readonly Cell[] = []): string {
  const mark = (cell: Cell): string => {
    if (sameCell(cell, marker)) return 'X';
    if (puzzle.kind === 'classic') return '-';
    if (sameCell(cell, puzzle.flag)) return 'F';
    if (isRock(cell, puzzle.rocks)) return '#';
    return trail.some((step) => sameCell(cell, step)) ? '*' : '-';
  };
  const axis = range(size);
  const rows = axis.map((row) => `${row} ${axis.map((column) => mark({ row, column })).join(' ')}`);
  return [...rows, `  ${axis.join(' ')}`].join('\n');
}
