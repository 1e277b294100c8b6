import { counted } from '../game.js';
import type { Cell } from '../input.js';
import { range } from '../range.js';
import type { Shift } from '../shift.js';
import { isAmong, sameCell, trailOf } from './grid.js';
import { type MapLevel, type MapState, map } from './rules.js';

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

export function flagSentence({ puzzle, moves }: MapState): string {
  const deed = puzzle.kind === 'tour' ? 'collected all the flags' : 'reached the flag';
  return `You ${deed} in ${counted(moves.length, 'move')}!`;
}

/** The map with its labels. Cells in `trail` are marked `*`. */
export function drawMap(state: MapState, trail: readonly Cell[] = []): string {
  return drawGrid(state.size ?? 0, (cell) => markOf(state, trail, cell));
}

/** A level at its start, with a route's cells marked `*`. Of several flags, those that it takes show their order. */
export function drawRoute(puzzle: MapLevel, shifts: readonly Shift[]): string {
  const start = map.start(puzzle);
  const trail = trailOf(puzzle.start, shifts);
  const flags = puzzle.kind === 'tour' ? puzzle.flags : [];
  const inOrder = [...new Set(trail.flatMap((step) => flags.filter((flag) => sameCell(flag, step))))];
  return drawGrid(puzzle.size, (cell) => {
    const place = inOrder.findIndex((flag) => sameCell(flag, cell));
    return place >= 0 ? String(place + 1) : markOf(start, trail, cell);
  });
}

function markOf({ puzzle, marker, flagsLeft }: MapState, trail: readonly Cell[], cell: Cell): string {
  if (sameCell(cell, marker)) return 'X';
  if (puzzle.kind === 'classic') return '-';
  if (isAmong(cell, flagsLeft)) return 'F';
  if (isAmong(cell, puzzle.rocks)) return '#';
  return isAmong(cell, trail) ? '*' : '-';
}

function drawGrid(size: number, mark: (cell: Cell) => string): string {
  const axis = range(size);
  const rows = axis.map((row) => `${row} ${axis.map((column) => mark({ row, column })).join(' ')}`);
  return [...rows, `  ${axis.join(' ')}`].join('\n');
}
