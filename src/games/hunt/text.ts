import { counted } from '../game.js';
import { range } from '../range.js';
import type { Clue, Field, HuntView, Point } from './rules.js';

/** More squares than this do not fit a phone. */
const OVERVIEW_SQUARES = 10;

export function describePoint({ x, y }: Point): string {
  return `(${x}, ${y})`.replaceAll('-', '−');
}

export function describeDistance({ distance }: Clue, { decimals }: Field): string {
  return distance.toFixed(decimals);
}

export function explorerSentence({ explorer }: HuntView): string {
  return `Explorer: ${describePoint(explorer)}`;
}

/** Undefined before the first move. */
export function distanceSentence({ clues, field }: HuntView): string | undefined {
  const clue = clues.at(-1);
  return clue && `Distance: ${describeDistance(clue, field)}`;
}

export function foundSentence({ clues }: HuntView): string {
  return `You found the treasure in ${counted(clues.length, 'move')}!`;
}

/** How many cells each way one square of the overview stands for. */
export function overviewScale({ size }: Field): number {
  return Math.ceil(size / OVERVIEW_SQUARES);
}

/** The field from above: `@` for the explorer, `o` for earlier stops, and `X` for the treasure if it is given. */
export function huntOverview({ field, explorer, clues }: HuntView, treasure?: Point): string {
  const scale = overviewScale(field);
  const squares = Math.ceil(field.size / scale);
  const square = ({ x, y }: Point): number => Math.floor((y - 1) / scale) * squares + Math.floor((x - 1) / scale);
  const marks: string[] = new Array<string>(squares * squares).fill('.');
  marks[square(field.start)] = 'o';
  for (const clue of clues) marks[square(clue.at)] = 'o';
  marks[square(explorer)] = '@';
  if (treasure) marks[square(treasure)] = 'X';

  const lines = [' y'];
  for (let row = squares; row >= 1; row--) {
    lines.push(`${String(row * scale).padStart(2)} ${marks.slice((row - 1) * squares, row * squares).join(' ')}`);
  }
  // Two-digit labels would run together, so a coarse overview labels every other square.
  const labels =
    scale === 1
      ? ` ${range(squares, 1).join(' ')}`
      : range(squares / 2, 1)
          .map((pair) => String(pair * 2 * scale).padStart(4))
          .join('');
  return `${lines.join('\n')}\n  ${labels} x`;
}

/** What fits a phone beside the controls. A field of up to 9 is drawn whole. */
const WINDOW: Point = { x: 11, y: 7 };
export const WHOLE_UP_TO = 9;

/** The window stays put while the explorer walks about in it, so that a step is seen as a step. */
function windowAlong(axis: keyof Point, { field, clues }: HuntView): number[] {
  const cells = field.size <= WHOLE_UP_TO ? field.size : WINDOW[axis];
  const around = (point: Point): number =>
    Math.min(Math.max(1, point[axis] - Math.floor(cells / 2)), field.size - cells + 1);
  const first = clues.reduce(
    (low, { at }) => (at[axis] >= low && at[axis] < low + cells ? low : around(at)),
    around(field.start),
  );
  return range(cells, first);
}

/** The field around the explorer, one mark a cell: `@` for the explorer, and `o` for earlier stops. */
export function huntCloseUp(view: HuntView): string {
  const [xs, ys] = [windowAlong('x', view), windowAlong('y', view).reverse()];
  const stops = [view.field.start, ...view.clues.map(({ at }) => at)];
  const rows = ys.map((y, index) => {
    const marks = xs.map(() => '.');
    for (const stop of stops) if (stop.y === y && xs.includes(stop.x)) marks[xs.indexOf(stop.x)] = 'o';
    if (view.explorer.y === y) marks[xs.indexOf(view.explorer.x)] = '@';
    return `${String(y).padStart(2)} ${marks.join(' ')}${index === 0 ? ' y' : ''}`;
  });
  // Two-digit labels would run together, so a large field labels every other column.
  const labels = xs.map((x, index) => (view.field.size <= WHOLE_UP_TO || index % 2 === 0 ? String(x) : '').padStart(2));
  return `${rows.join('\n')}\n  ${labels.join('')} x`;
}
