import { range } from '../range.js';
import type { HuntView, Point } from './rules.js';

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
