import { counted } from '../game.js';
import { range } from '../range.js';
import type { Clue, Field, HuntView, Point } from './rules.js';

/** More squares than this do not fit a phone. */
const OVERVIEW_SQUARES = 10;

export function describePoint({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function describeDistance({ distance }: Clue, { decimals }: Field): string {
  return distance.toFixed(decimals);
}

export function explorerSentence({ explorer }: HuntView): string {
  return `Explorer: ${describePoint(explorer)}`;
}

/** Nothing before the first move. */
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
