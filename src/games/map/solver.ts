import type { Cell } from '../input.js';
import type { Shift } from '../shift.js';
import { type Grid, isOnGrid } from './grid.js';

/**
 * A grid as one flat array, row after row, with a border of closed cells. A cell is then a number, and a step is an
 * addition. Dealing a trap searches dozens of grids, which would be too slow with an object for each cell.
 */
interface FlatGrid {
  readonly size: number;
  readonly width: number;
  readonly isOpen: readonly boolean[];
  /** What one step adds to a cell's number, going north, south, east and west. */
  readonly strides: readonly number[];
}

/** The result of a search. `moves` and `cameFrom` are indexed by a cell's number. */
interface Search {
  /** The cells that were reached, nearest first. */
  readonly reached: readonly number[];
  readonly moves: readonly number[];
  readonly cameFrom: readonly number[];
}

const UNREACHED = -1;

function numberOf({ row, column }: Cell, width: number): number {
  return (row + 1) * width + column + 1;
}

function cellAt(number: number, width: number): Cell {
  return { row: Math.floor(number / width) - 1, column: (number % width) - 1 };
}

function flatten({ size, rocks }: Grid): FlatGrid {
  const width = size + 2;
  const isOpen = new Array<boolean>(width * width).fill(false);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) isOpen[numberOf({ row, column }, width)] = true;
  }
  for (const rock of rocks) isOpen[numberOf(rock, width)] = false;
  return { size, width, isOpen, strides: [-width, width, 1, -1] };
}

/**
 * The fewest moves to every cell, using only the shifts that `allows` accepts.
 *
 * Each shift costs one move however long it is, so this is a breadth-first search. Cells are visited in the order
 * they were found: all that take one move, then all that take two. The first route to reach a cell is a shortest.
 */
function search(
  start: Cell,
  { width, isOpen, strides }: FlatGrid,
  allows?: (from: number, to: number, steps: number) => boolean,
): Search {
  const origin = numberOf(start, width);
  const moves = new Array<number>(isOpen.length).fill(UNREACHED);
  const cameFrom = new Array<number>(isOpen.length);
  const reached = [origin];
  moves[origin] = 0;
  for (const from of reached) {
    for (const stride of strides) {
      let room = 0;
      while (isOpen[from + (room + 1) * stride]) room++;
      for (let steps = room; steps > 0; steps--) {
        const to = from + steps * stride;
        if (moves[to] !== UNREACHED || (allows && !allows(from, to, steps))) continue;
        moves[to] = (moves[from] ?? 0) + 1;
        cameFrom[to] = from;
        reached.push(to);
      }
    }
  }
  return { reached, moves, cameFrom };
}

/** The same search, among the routes that walk the fewest steps. Each of their steps leads one further from the start. */
function searchShortestWalks(start: Cell, grid: FlatGrid): Search {
  const stepsTo = search(start, grid, (_from, _to, steps) => steps === 1).moves;
  return search(start, grid, (from, to, steps) => stepsTo[to] === (stepsTo[from] ?? 0) + steps);
}

/** The shift between two cells of one row or column. */
function shiftBetween(from: Cell, to: Cell): Shift {
  const [south, east] = [to.row - from.row, to.column - from.column];
  if (south !== 0) return { direction: south > 0 ? 's' : 'n', steps: Math.abs(south) };
  return { direction: east > 0 ? 'e' : 'w', steps: Math.abs(east) };
}

function routeTo(goal: Cell, { moves, cameFrom }: Search, { size, width }: FlatGrid): Shift[] | undefined {
  let to = numberOf(goal, width);
  if (!isOnGrid(goal, size) || moves[to] === UNREACHED) return undefined;
  const shifts: Shift[] = [];
  for (let from = cameFrom[to]; from !== undefined; from = cameFrom[to]) {
    shifts.unshift(shiftBetween(cellAt(from, width), cellAt(to, width)));
    to = from;
  }
  return shifts;
}

/** A route with the fewest moves, or undefined if rocks cut the goal off. */
export function shortestShifts(start: Cell, goal: Cell, grid: Grid): readonly Shift[] | undefined {
  const flat = flatten(grid);
  return routeTo(goal, search(start, flat), flat);
}

/** The best that heading straight for the goal can do: of the routes with the fewest steps, one with the fewest moves. */
export function shortestWalk(start: Cell, goal: Cell, grid: Grid): readonly Shift[] | undefined {
  const flat = flatten(grid);
  return routeTo(goal, searchShortestWalks(start, flat), flat);
}

/** The cells that take exactly `par` moves. With `hasTrap`, only those to which every shortest walk takes more. */
export function cellsAtPar(start: Cell, grid: Grid, par: number, hasTrap: boolean): Cell[] {
  const flat = flatten(grid);
  const { reached, moves } = search(start, flat);
  let cells = reached.filter((cell) => moves[cell] === par);
  if (hasTrap && cells.length > 0) {
    const walks = searchShortestWalks(start, flat);
    cells = cells.filter((cell) => walks.moves[cell] !== par);
  }
  return cells.map((cell) => cellAt(cell, flat.width));
}
