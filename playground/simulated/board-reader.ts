import { LEVELS } from '../../src/games/game.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { adviseHunt, type Cell, type Clue, type Shift, shortestRides, shortestShifts } from '../../src/games/index.js';
import { shortestTour } from '../../src/games/map/flags.js';
import type { Grid } from '../../src/games/map/grid.js';
import { writeShift } from '../../src/games/shift.js';

/** What a player can read off a message. A `Screen` is one, and so is a board as the web page draws it. */
export interface Board {
  readonly text: string;
  readonly buttons: readonly string[];
  readonly codeBlocks: readonly string[];
}

export type Move = { readonly press: string } | { readonly type: string };

export const TYPE_A_MOVE = 'Type a move';

/** Commute's buttons, such as `Bus · 2 miles`. */
export function ridesOn({ buttons }: Board): { label: string; miles: number }[] {
  return buttons.flatMap((label) => {
    const miles = /^(?:Bus|Subway|Jetpack)\D+(\d+)/.exec(label)?.[1];
    return miles === undefined ? [] : { label, miles: Number(miles) };
  });
}

function plainText({ text }: Board): string {
  return text.replace(/[*_`\\]/g, '');
}

export function milesLeftOn(board: Board): number {
  return Number(/You are (\d+) mile\(s\) from campus/.exec(plainText(board))?.[1]);
}

export function isHunt(board: Board): boolean {
  return plainText(board).includes('Explorer: (');
}

export function isPlaying(board: Board): boolean {
  return ridesOn(board).length > 0 || board.buttons.includes(TYPE_A_MOVE);
}

/** A move that has a button of its own, as `n 2` may have `North 2`, is made with that button. */
export function byButton(move: Move, { buttons }: Board): Move {
  if ('press' in move) return move;
  const pattern = new RegExp(`^${move.type.replace(' ', '(?:orth|outh|ast|est) ')}$`, 'i');
  const label = buttons.find((it) => pattern.test(it));
  return label === undefined ? move : { press: label };
}

/** Works out one round's best moves from its boards alone. Show it every board: it notes Hunt's clues as they come. */
export class BoardReader {
  readonly #clues: Clue[] = [];

  bestMove(board: Board): Move {
    if (ridesOn(board).length > 0) return { press: bestRide(board) };
    return { type: writeShift(isHunt(board) ? this.#huntShift(plainText(board)) : mapShift(board)) };
  }

  #huntShift(text: string): Shift {
    const [, x, y] = /Explorer: \((\d+), (\d+)\)/.exec(text) ?? [];
    const explorer = { x: Number(x), y: Number(y) };
    const distance = /Distance: (\d+(?:\.\d+)?)/.exec(text)?.[1];
    if (distance !== undefined) this.#clues.push({ at: explorer, distance: Number(distance) });
    // The listed clues matter when the round was begun without this reader. Noting one twice does no harm.
    for (const [, atX, atY, shown] of text.matchAll(/\((\d+), (\d+)\) (\d+(?:\.\d+)?) away/g)) {
      this.#clues.push({ at: { x: Number(atX), y: Number(atY) }, distance: Number(shown) });
    }
    const title = /^.*\bHunt\b.*$/m.exec(text)?.[0].toLowerCase() ?? '';
    const field = FIELDS[LEVELS.find((level) => title.includes(level)) ?? 'classic'];
    return adviseHunt({ field, explorer, clues: this.#clues }).shift;
  }
}

/** Once campus is out of reach, any ride ends the round as well as another. */
function bestRide(board: Board): string {
  const rides = ridesOn(board);
  const speeds = rides.map((ride) => ride.miles);
  const miles = shortestRides(milesLeftOn(board), speeds)?.[0];
  return rides.find((ride) => ride.miles === miles)?.label ?? 'Bus';
}

function mapShift({ codeBlocks, text }: Board): Shift {
  const rows = [...codeBlocks.join('\n').matchAll(/^\d ([-XF#* ]+)$/gm)].map((match) => match[1]?.split(' ') ?? []);
  const cellsOf = (mark: string): Cell[] =>
    rows.flatMap((marks, row) => marks.flatMap((it, column) => (it === mark ? { row, column } : [])));
  const [marker] = cellsOf('X');
  const [shift] = (marker && routeTo(cellsOf('F'), marker, { size: rows.length, rocks: cellsOf('#') })) ?? [];
  if (!shift) throw new Error(`There is no way to win on this board:\n${text}`);
  return shift;
}

/** Below the expert level, X must stop on its one flag. That takes no more moves than passing over it. */
function routeTo(flags: readonly Cell[], marker: Cell, grid: Grid): readonly Shift[] | undefined {
  const [flag, ...others] = flags;
  return flag && others.length === 0 ? shortestShifts(marker, flag, grid) : shortestTour(marker, flags, grid);
}
