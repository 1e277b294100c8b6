import type { Cell } from '../input.js';
import { range } from '../range.js';
import type { Shift } from '../shift.js';
import { cellAt, flatten, numberOf } from './flat-grid.js';
import { cellsOf, type Grid, isAmong, shiftBetween } from './grid.js';

// The solver of the expert level. A position is X's cell and the set of flags that are left. A cell is a number here,
// and a set has one bit for each flag, so four flags on 49 cells make only 784 positions.

/** A legal shift, from one cell to another. */
interface Move {
  readonly from: number;
  readonly to: number;
  /** The flags that it stops on or passes over. */
  readonly passes: number;
}

interface Graph {
  readonly width: number;
  /** By the cell on which they stop. */
  readonly movesInto: readonly (readonly Move[])[];
  /** The set of all the flags. */
  readonly all: number;
}

/** The fewest moves that take the flags that are left, from a cell. */
type MovesNeeded = (cell: number, left: number) => number;

/** More moves than any route takes, and the most that a byte holds. */
const NO_ROUTE = 255;

/** A route with the fewest moves that takes every flag, or undefined if rocks cut one off. */
export function shortestTour(start: Cell, flags: readonly Cell[], grid: Grid): Shift[] | undefined {
  const graph = graphOf(grid, flags);
  const needed = searchBackwards(graph);
  const moves = graph.movesInto.flat();
  const route: Shift[] = [];
  let cell = numberOf(start, graph.width);
  for (let left = graph.all; left !== 0; ) {
    const move = moves.find(({ from, to, passes }) => from === cell && needed(to, left & ~passes) < needed(from, left));
    if (!move) return undefined;
    route.push(shiftBetween(cellAt(move.from, graph.width), cellAt(move.to, graph.width)));
    cell = move.to;
    left &= ~move.passes;
  }
  return route;
}

/** The starts from which the flags take exactly `par` moves, while always going for the nearest takes more. */
export function startsWithTrap(flags: readonly Cell[], grid: Grid, par: number): Cell[] {
  const graph = graphOf(grid, flags);
  const fromStart = (start: Cell, needed: MovesNeeded): number => needed(numberOf(start, graph.width), graph.all);
  const fewest = searchBackwards(graph);
  const atPar = cellsOf(grid.size).filter((start) => fromStart(start, fewest) === par && !isAmong(start, flags));
  if (atPar.length === 0) return [];

  const singleFlags = flags.map((_, index) => 1 << index);
  const toNearest: MovesNeeded = (cell, left) =>
    singleFlags.reduce((least, flag) => (left & flag ? Math.min(least, fewest(cell, flag)) : least), NO_ROUTE);
  // A move that takes a flag may stop anywhere. Any other must bring the nearest flag nearer.
  const nearestFirst = searchBackwards(
    graph,
    ({ from, to, passes }, left) => (passes & left) !== 0 || toNearest(to, left) < toNearest(from, left),
  );
  return atPar.filter((start) => fromStart(start, nearestFirst) > par);
}

/**
 * Solves every position at once, using only the moves that `allows` accepts.
 *
 * It is a breadth-first search that begins at the end, with no flag left, and undoes moves. Positions are found in the
 * order of the moves that they need, so the first way back to each is a shortest, and one search serves every start.
 */
function searchBackwards({ movesInto, all }: Graph, allows?: (move: Move, left: number) => boolean): MovesNeeded {
  const sets = all + 1;
  const needed = new Uint8Array(movesInto.length * sets).fill(NO_ROUTE);
  const found = range(movesInto.length).map((cell) => cell * sets);
  for (const position of found) needed[position] = 0;

  for (const position of found) {
    const leftAfter = position % sets;
    for (const move of movesInto[Math.floor(position / sets)] ?? []) {
      if (move.passes & leftAfter) continue;
      // Each flag that the move passes was either taken by it, or gone already.
      for (let taken = 0; taken <= move.passes; taken++) {
        const left = leftAfter | (taken & move.passes);
        const before = move.from * sets + left;
        if (needed[before] !== NO_ROUTE || (allows && !allows(move, left))) continue;
        needed[before] = (needed[position] ?? 0) + 1;
        found.push(before);
      }
    }
  }
  return (cell, left) => needed[cell * sets + left] ?? NO_ROUTE;
}

function graphOf(grid: Grid, flags: readonly Cell[]): Graph {
  const { width, isOpen, strides } = flatten(grid);
  const flagOn = new Map(flags.map((flag, index) => [numberOf(flag, width), 1 << index]));
  const movesInto = isOpen.map((): Move[] => []);
  for (let from = 0; from < isOpen.length; from++) {
    if (!isOpen[from]) continue;
    for (const stride of strides) {
      let passes = 0;
      for (let to = from + stride; isOpen[to]; to += stride) {
        passes |= flagOn.get(to) ?? 0;
        movesInto[to]?.push({ from, to, passes });
      }
    }
  }
  return { width, movesInto, all: 2 ** flags.length - 1 };
}
