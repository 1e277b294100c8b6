import type { Cell } from '../input.js';
import type { Shift } from '../shift.js';
import { cellAt, type FlatGrid, flatten, numberOf } from './flat-grid.js';
import { type Grid, isOnGrid, shiftBetween } from './grid.js';

/** The result of a search. `moves` and `cameFrom` are indexed by a cell's number. */
interface Search {
  /** The cells that were reached, nearest first. */
  readonly reached: readonly number[];
  readonly moves: readonly number[];
  readonly cameFrom: readonly number[];
}

const UNREACHED = -1;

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
