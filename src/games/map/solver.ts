import type { Cell } from '../input.js';
import { DIRECTIONS, type Shift } from '../shift.js';
import { freeSteps, type Grid, sameCell, shifted } from './grid.js';

export interface Route {
  readonly to: Cell;
  readonly shifts: readonly Shift[];
}

/**
 * A shortest route to every cell that can be reached.
 *
 * Each shift costs one move however long it is, so this is a breadth-first search. Cells are visited in the order
 * they were found: all that take one move, then all that take two. The first route to reach a cell is a shortest.
 */
export function routesFrom(start: Cell, grid: Grid): Route[] {
  const key = ({ row, column }: Cell): number => row * grid.size + column;
  const routes = new Map<number, Route>([[key(start), { to: start, shifts: [] }]]);
  for (const { to: from, shifts } of routes.values()) {
    for (const direction of DIRECTIONS) {
      for (let steps = freeSteps(from, direction, grid); steps > 0; steps--) {
        const to = shifted(from, direction, steps);
        if (!routes.has(key(to))) routes.set(key(to), { to, shifts: [...shifts, { direction, steps }] });
      }
    }
  }
  return [...routes.values()];
}

export function shortestShifts(start: Cell, goal: Cell, grid: Grid): readonly Shift[] | undefined {
  return routesFrom(start, grid).find((route) => sameCell(route.to, goal))?.shifts;
}
