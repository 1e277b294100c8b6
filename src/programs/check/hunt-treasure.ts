// Works out a program's secret treasure from the distances that it printed.
import { FIELDS } from '../../games/hunt/rules.js';
import type { Point } from '../../games/index.js';
import { range } from '../../games/range.js';
import { type Clue, findClues, type Walk } from './hunt-output.js';

export interface Fit {
  readonly treasure: Point;
  /** The moves, from the first on, whose distances fit it. */
  readonly clues: readonly Clue[];
}

/** A way of working out the distance at `stop`, having come from `before`. */
type Measure = (stop: Point, treasure: Point, before: Point) => number;

/** With a rim around the field, where `rand() % 30` can put a treasure. */
const CELLS = range(FIELDS.classic.size + 2).flatMap((x) => range(FIELDS.classic.size + 2).map((y) => ({ x, y })));

const straight = (stop: Point, treasure: Point): number => Math.hypot(stop.x - treasure.x, stop.y - treasure.y);
const COMMON_MISTAKES: readonly (readonly [string, Measure])[] = [
  ['Yours is one move late: work it out after moving.', (_, treasure, before) => straight(before, treasure)],
  ['Yours has lost its decimals: do not turn it into an int.', (a, b) => Math.floor(Math.sqrt(squared(a, b)))],
  ['Yours is rounded to a whole number.', (a, b) => Math.round(straight(a, b))],
  ['Yours lacks the square root.', squared],
  ['Yours adds dx and dy.', (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)],
];

/** The treasure that fits the most distances. Where the game stopped wins a tie. */
export function bestFit(walk: Walk, measure: Measure = straight): Fit {
  const shown = walk.positions.length;
  const whereItStopped = walk.stops.slice(Math.max(0, shown - 1), shown + 1);
  let best: Fit | undefined;
  for (const cell of [...whereItStopped, ...CELLS]) {
    const next = fit(walk, cell, measure);
    if (!best || next.clues.length > best.clues.length) best = next;
    if (best.clues.length === shown) break;
  }
  return best!;
}

export function fit(walk: Walk, treasure: Point, measure: Measure = straight): Fit {
  const { start, stops } = walk;
  return { treasure, clues: findClues(walk, (index) => measure(stops[index]!, treasure, stops[index - 1] ?? start)) };
}

/** The best fit under each of the mistakes that beginners make with the formula. */
export function mistakenFits(walk: Walk): (Fit & { readonly mistake: string })[] {
  return COMMON_MISTAKES.map(([mistake, measure]) => ({ mistake, ...bestFit(walk, measure) }));
}

function squared(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}
