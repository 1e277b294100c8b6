import type { Cell } from '../input.js';
import type { Direction, Shift } from '../shift.js';
import { type Grid, shifted } from './grid.js';
import type { MapChallenge } from './rules.js';
import { shortestShifts, shortestWalk } from './solver.js';

/** Moves in a row along one line, which a single move or none could replace. */
export interface Run {
  /** The numbers of its first and last move, counted from 1. */
  readonly first: number;
  readonly last: number;
  /** The move that does the same. It is undefined if the run ends where it began. */
  readonly instead: Shift | undefined;
  readonly turnsBack: boolean;
}

/** The first place where a route, even without its runs, leaves every route at par. */
export interface WrongTurn {
  readonly from: Cell;
  readonly taken: Shift;
  readonly better: Shift;
}

export interface RouteReview {
  readonly runs: readonly Run[];
  readonly wrongTurn: WrongTurn | undefined;
  /** A route at par that follows the player's own for as long as it can. */
  readonly corrected: readonly Shift[];
}

/** Heading for the flag walks `steps` steps but takes `moves` moves, where a longer way takes only `fewest`. */
export interface Trap {
  readonly steps: number;
  readonly moves: number;
  readonly fewest: number;
}

const OPPOSITE: Readonly<Record<Direction, Direction>> = { n: 's', s: 'n', e: 'w', w: 'e' };

function onOneLine(a: Shift, b: Shift): boolean {
  return a.direction === b.direction || a.direction === OPPOSITE[b.direction];
}

/** Joins neighbouring moves along one line, and drops those that cancel out. */
export function straighten(shifts: readonly Shift[]): Shift[] {
  const straight: Shift[] = [];
  for (const shift of shifts) {
    const before = straight.at(-1);
    if (!before || !onOneLine(before, shift)) {
      straight.push(shift);
      continue;
    }
    straight.pop();
    const steps = before.steps + (shift.direction === before.direction ? shift.steps : -shift.steps);
    const direction = steps > 0 ? before.direction : shift.direction;
    if (steps !== 0) straight.push({ direction, steps: Math.abs(steps) });
  }
  return straight;
}

function runsIn(shifts: readonly Shift[]): Run[] {
  const runs: Run[] = [];
  let begin = 0;
  for (const [index, shift] of shifts.entries()) {
    const next = shifts[index + 1];
    if (next && onOneLine(shift, next)) continue;
    const run = shifts.slice(begin, index + 1);
    if (run.length > 1) {
      const turnsBack = run.some(({ direction }) => direction !== shift.direction);
      runs.push({ first: begin + 1, last: index + 1, instead: straighten(run)[0], turnsBack });
    }
    begin = index + 1;
  }
  return runs;
}

export function reviewRoute(puzzle: MapChallenge, shifts: readonly Shift[]): RouteReview {
  const runs = runsIn(shifts);
  const kept: Shift[] = [];
  let from = puzzle.start;
  let rest = shortestShifts(from, puzzle.flag, puzzle) ?? [];
  for (const taken of straighten(shifts)) {
    const to = shifted(from, taken.direction, taken.steps);
    const restFromThere = shortestShifts(to, puzzle.flag, puzzle) ?? [];
    const [better] = rest;
    if (better && restFromThere.length >= rest.length) {
      return { runs, wrongTurn: { from, taken, better }, corrected: [...kept, ...rest] };
    }
    kept.push(taken);
    from = to;
    rest = restFromThere;
  }
  return { runs, wrongTurn: undefined, corrected: [...kept, ...rest] };
}

/** Undefined where heading for the flag does no harm, as on most easy maps, and on most that older releases dealt. */
export function trapBetween(from: Cell, flag: Cell, grid: Grid): Trap | undefined {
  const walk = shortestWalk(from, flag, grid) ?? [];
  const fewest = shortestShifts(from, flag, grid)?.length ?? 0;
  const steps = walk.reduce((sum, shift) => sum + shift.steps, 0);
  return walk.length > fewest ? { steps, moves: walk.length, fewest } : undefined;
}
