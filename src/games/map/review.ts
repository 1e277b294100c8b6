import type { Cell } from '../input.js';
import { type Direction, type Shift, writeShift } from '../shift.js';
import { shortestTour } from './flags.js';
import { type Grid, shifted } from './grid.js';
import { type MapChallenge, type MapState, type MapTour, map } from './rules.js';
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

/** The first straight stretch on which a route, even without its runs, leaves every route at par. */
export interface WrongTurn {
  readonly from: Cell;
  readonly to: Cell;
  readonly better: Shift;
}

export interface RouteReview {
  readonly runs: readonly Run[];
  readonly wrongTurn: WrongTurn | undefined;
  /** A route at par that follows the player's own for as long as it can. */
  readonly corrected: readonly Shift[];
}

export interface TourReview {
  /** The first move after which par could no longer be made. Its number is counted from 1. */
  readonly slip?: { readonly number: number; readonly taken: Shift; readonly better: Shift };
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

/** The fewest moves that finish a level from here, or undefined for the classic map and where rocks cut a flag off. */
export function shortestRoute({ puzzle, marker, flagsLeft }: MapState): readonly Shift[] | undefined {
  if (puzzle.kind === 'classic' || !marker) return undefined;
  return puzzle.kind === 'tour' ? shortestTour(marker, flagsLeft, puzzle) : shortestShifts(marker, puzzle.flag, puzzle);
}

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
      return { runs, wrongTurn: { from, to, better }, corrected: [...kept, ...rest] };
    }
    kept.push(taken);
    from = to;
    rest = restFromThere;
  }
  return { runs, wrongTurn: undefined, corrected: [...kept, ...rest] };
}

/** Going back and forth may take a flag, so a tour's moves are judged as they were made. */
export function reviewTour(puzzle: MapTour, shifts: readonly Shift[]): TourReview {
  let state = map.start(puzzle);
  let rest = shortestRoute(state) ?? [];
  for (const [index, taken] of shifts.entries()) {
    const next = map.play(state, writeShift(taken));
    if (!next.ok) throw new RangeError(`A move cannot be reviewed: ${next.message}`);
    const restFromThere = shortestRoute(next.value) ?? [];
    const [better] = rest;
    if (better && restFromThere.length >= rest.length)
      return { slip: { number: index + 1, taken, better }, corrected: [...shifts.slice(0, index), ...rest] };
    state = next.value;
    rest = restFromThere;
  }
  return { corrected: [...shifts, ...rest] };
}

/** Undefined where heading for the flag does no harm, as on most easy maps, and on most that older releases dealt. */
export function trapBetween(from: Cell, flag: Cell, grid: Grid): Trap | undefined {
  const walk = shortestWalk(from, flag, grid) ?? [];
  const fewest = shortestShifts(from, flag, grid)?.length ?? 0;
  const steps = walk.reduce((sum, shift) => sum + shift.steps, 0);
  return walk.length > fewest ? { steps, moves: walk.length, fewest } : undefined;
}
