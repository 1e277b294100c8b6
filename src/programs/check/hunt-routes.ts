// The checker does not know where the treasure is, so it walks routes that stop on every cell.
import { FIELDS, samePoint } from '../../games/hunt/rules.js';
import type { Point } from '../../games/index.js';
import { range } from '../../games/range.js';
import type { Direction } from '../../games/shift.js';
import type { HuntExercise } from '../exercise.js';

export interface Route {
  readonly start: Point;
  readonly moves: readonly string[];
  /** Where each move ends. */
  readonly stops: readonly Point[];
}

export const OPENING_MOVES = 8;

const SIZE = FIELDS.classic.size;
/**
 * An opening's stops, as steps ahead and steps aside. It goes in all four directions, so a wrong one shows early. It is
 * always further ahead than aside, so openings along different axes share no cell, and no treasure cuts both short.
 */
const OPENINGS = {
  manySteps: { ahead: [3, 3, 7, 7, 6, 6, 4, 4], aside: [0, 2, 2, 5, 5, 1, 1, 0] },
  oneStep: { ahead: [1, 2, 2, 3, 4, 5, 5, 4], aside: [0, 0, 1, 1, 1, 1, 0, 0] },
};
const HEADINGS = [
  { axis: 'y', sign: 1 },
  { axis: 'x', sign: 1 },
  { axis: 'y', sign: -1 },
  { axis: 'x', sign: -1 },
] as const;
/** Steps back from the last cell, which show whether a game that is won there has ended. */
const SPARE_MOVES = 3;

type Heading = (typeof HEADINGS)[number];

/** Four routes that each find any treasure, with no need to read the program's answers. */
export function routesFor(exercise: HuntExercise): Route[] {
  return HEADINGS.map((heading) => {
    const first = opening(exercise, heading);
    const rest = sweep(exercise, heading);
    const toCorner = { x: rest[0]!.x, y: first.at(-1)!.y };
    return routeThrough(exercise, [...first, toCorner, ...rest]);
  });
}

/** Each point must be in line with the one before. */
export function routeThrough({ start, oneStep }: HuntExercise, points: readonly Point[]): Route {
  const moves: string[] = [];
  const stops: Point[] = [];
  let at = start;
  for (const point of points) {
    while (!samePoint(at, point)) {
      const dx = point.x - at.x;
      const dy = point.y - at.y;
      moves.push(oneStep ? directionOf(dx, dy) : `${directionOf(dx, dy)} ${Math.abs(dx + dy)}`);
      at = oneStep ? { x: at.x + Math.sign(dx), y: at.y + Math.sign(dy) } : point;
      stops.push(at);
    }
  }
  return { start, moves, stops };
}

/** The first move that stops on this point, counted from 1, or 0 if none does. */
export function moveOnto(point: Point, { stops }: Route): number {
  return stops.findIndex((stop) => samePoint(stop, point)) + 1;
}

function directionOf(dx: number, dy: number): Direction {
  if (dx !== 0) return dx > 0 ? 'e' : 'w';
  return dy > 0 ? 'n' : 's';
}

function opening({ start, oneStep }: HuntExercise, { axis, sign }: Heading): Point[] {
  const { ahead, aside } = oneStep ? OPENINGS.oneStep : OPENINGS.manySteps;
  const xs = within(start.x, axis === 'x' ? ahead : aside, sign);
  const ys = within(start.y, axis === 'y' ? ahead : aside, sign);
  return xs.map((x, index) => ({ x, y: ys[index]! }));
}

/** The offsets from `origin`, the way that `sign` says, or the other way if the field ends too soon. */
export function within(origin: number, offsets: readonly number[], sign: number): number[] {
  const values = offsets.map((offset) => origin + sign * offset);
  return values.every((value) => value >= 1 && value <= SIZE)
    ? values
    : offsets.map((offset) => origin - sign * offset);
}

/** From a corner, single steps that stop on each cell. Where moves can be long, they first pass over every inner one. */
function sweep({ oneStep }: HuntExercise, { axis, sign }: Heading): Point[] {
  const all = range(SIZE, 1);
  const points = oneStep
    ? zigzag(all, all)
    : [...zigzag(all, [1, SIZE]), ...zigzag(all.toReversed(), all.slice(1, -1))];
  const orient = (value: number): number => (sign > 0 ? value : SIZE + 1 - value);
  return [...points, ...points.slice(-SPARE_MOVES - 1, -1).reverse()].map(({ x, y }) =>
    axis === 'y' ? { x: orient(x), y: orient(y) } : { x: orient(y), y: orient(x) },
  );
}

/** Back and forth along each of `rows`, stopping at each of `columns`. */
function zigzag(rows: readonly number[], columns: readonly number[]): Point[] {
  return rows.flatMap((y, index) => (index % 2 ? columns.toReversed() : columns).map((x) => ({ x, y })));
}
