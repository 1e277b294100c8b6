import { FIELDS, samePoint } from '../../games/hunt/rules.js';
import { hunt, type Point } from '../../games/index.js';
import { range } from '../../games/range.js';
import { DIRECTIONS } from '../../games/shift.js';

export interface Route {
  readonly moves: readonly string[];
  /** Where each move ends. */
  readonly stops: readonly Point[];
}

const field = FIELDS.classic;
const FIRST = hunt.start({ field, treasure: { x: 1, y: 1 } });
/** The rules say where each direction leads. */
const FIRST_STEPS = DIRECTIONS.map((direction) => ({ direction, step: hunt.play(FIRST, direction) }));
/** One step and many steps each way. It keeps to a quarter of the field, so a treasure cuts at most one route short. */
const OPENING = ['0,3', '5,3', '5,2', '2,2', '2,3', '1,3', '1,1', '2,1'].map((offset) => {
  const [x = 0, y = 0] = offset.split(',').map(Number);
  return { x, y };
});
export const OPENING_MOVES = OPENING.length;

function turned({ x, y }: Point, quarters: number): Point {
  return quarters === 0 ? { x, y } : turned({ x: y, y: -x }, quarters - 1);
}

/** Back and forth along each of `rows`, stopping at each of `columns`. */
function zigzag(rows: readonly number[], columns: readonly number[]): Point[] {
  return rows.flatMap((y, index) => (index % 2 ? columns.toReversed() : columns).map((x) => ({ x, y })));
}

function moveBetween(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const neighbour = { x: field.start.x + Math.sign(dx), y: field.start.y + Math.sign(dy) };
  const { direction } = FIRST_STEPS.find(({ step }) => step.ok && samePoint(step.value.explorer, neighbour))!;
  return `${direction} ${Math.abs(dx + dy)}`;
}

/** The opening, then long moves that pass over every inner cell, then single steps that stop on each. */
function route(quarters: number): Route {
  const { size, start } = field;
  const opening = OPENING.map((offset) => turned(offset, quarters)).map(({ x, y }) => ({
    x: start.x + x,
    y: start.y + y,
  }));
  const sweep = [...zigzag(range(size, 1), [1, size]), ...zigzag(range(size, 1).reverse(), range(size - 2, 2))];
  const orient = (value: number): number => (quarters < 2 ? value : size + 1 - value);
  const search = sweep.map(({ x, y }) =>
    quarters % 2 ? { x: orient(y), y: orient(x) } : { x: orient(x), y: orient(y) },
  );
  const toCorner = { x: orient(1), y: opening.at(-1)!.y };
  // Three spare steps back show whether a game that is won on the last cell has ended.
  const stops = [...opening, toCorner, ...search, ...search.slice(-4, -1).reverse()];
  return { stops, moves: stops.map((stop, index) => moveBetween(stops[index - 1] ?? start, stop)) };
}

/** Four routes that each find any treasure, with no need to read the program's answers. */
export function routes(): Route[] {
  return range(4).map(route);
}
