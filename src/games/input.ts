import { accept, type BadMove, type Result, refuse } from './game.js';
import { DIRECTION_NAMES, DIRECTIONS, type Direction, type Shift } from './shift.js';

export interface Cell {
  readonly row: number;
  readonly column: number;
}

const ALIASES: Readonly<Record<Direction, readonly string[]>> = {
  n: ['up', 'u', '↑', '⬆'],
  s: ['down', 'd', '↓', '⬇'],
  e: ['right', 'r', '→', '➡'],
  w: ['left', 'l', '←', '⬅'],
};
const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map(
  DIRECTIONS.flatMap((direction) =>
    [direction, DIRECTION_NAMES[direction], ...ALIASES[direction]].map((word) => [word, direction] as const),
  ),
);
const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const FILLER = /^(?:go|move|walk|shift|by|to|the|and|then|(?:step|unit|space|square|pace|cell|tile)s?)$/;
/** Numbers with their signs and fractions, words, and any other mark that is not mere punctuation. */
const TOKEN = /[+-]?(?:\d+[.,/]|(?<!\p{L})\.)?\d+|\p{L}+|[^\s,.;:=()[\]"'`“”‘’]/gu;
const DIAGONAL = /(?:^|[^a-z])(?:(?:north|south|up|down|n|s)[ -]?(?:east|west|left|right|e|w))(?![a-z])/;
const SHORT_FORM = /^[nsew] [1-9]\d?$/;

const DIGIT = /\p{Nd}/u;

/** Unicode lays every script's digits out in runs of ten, from zero up. */
export function asciiDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
    return String((point - zero) % 10);
  });
}

/** Folds away what a keyboard adds: capitals, full-width forms, invisible marks, stray spaces, a closing full stop. */
export function tidy(text: string): string {
  return asciiDigits(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[−–—]/g, '-')
    .replace(/[、،؛]/g, ',')
    .replaceAll('٫', '.')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[.。!]$/, '');
}

export function readWholeNumber(text: string): number | undefined {
  const digits = tidy(text);
  return /^-?\d+$/.test(digits) ? Number(digits) : undefined;
}

/** `three` is 3, up to twenty. */
export function readNumberWord(word: string): number | undefined {
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : undefined;
}

function badShift(name: string, cause: string): BadMove {
  return refuse('unreadable', name, `${cause} For example: n 3`);
}

/** Reads a direction and a number of steps, in either order. */
export function readShift(text: string): Result<Shift> {
  // Every press replays the stored moves, which all have this form.
  const stored = SHORT_FORM.test(text) && DIRECTION_WORDS.get(text.charAt(0));
  if (stored) return accept({ direction: stored, steps: Number(text.slice(2)) });

  const line = tidy(text);
  if (DIAGONAL.test(line))
    return badShift('diagonal', 'Diagonal moves are not allowed: go north, south, east or west.');

  const directions: Direction[] = [];
  const numbers: number[] = [];
  for (const token of line.replaceAll(' - ', ' ').match(TOKEN) ?? []) {
    const direction = DIRECTION_WORDS.get(token);
    const spelled = readNumberWord(token);
    if (direction) directions.push(direction);
    else if (/\d/.test(token)) numbers.push(/[.,/⁄]/.test(token) ? Number.NaN : Number(token));
    else if (spelled !== undefined) numbers.push(spelled);
    else if (token === '⁄') numbers.push(Number.NaN);
    else if (!FILLER.test(token))
      return badShift('not-a-move', 'That is not a direction (n, s, e or w) and a number of steps.');
  }
  return assembleShift(directions, numbers);
}

/** Reads a game's stored moves. */
export function shiftsOf(moves: readonly string[]): Shift[] {
  return moves.map(readShift).flatMap((shift) => (shift.ok ? [shift.value] : []));
}

function assembleShift(directions: readonly Direction[], numbers: readonly number[]): Result<Shift> {
  const [direction] = directions;
  const [steps = 1] = numbers;
  if (!direction) return badShift('no-direction', 'The direction is missing: n, s, e or w.');
  if (numbers.some(Number.isNaN)) return badShift('fraction', 'Steps must be a whole number.');
  if (directions.length > 1 || numbers.length > 1) return badShift('several', 'Make one move at a time.');
  if (steps < 0) return badShift('negative', 'Steps cannot be negative: to go back, name the opposite direction.');
  if (steps === 0) return badShift('zero', 'Zero steps is no move: take at least 1.');
  return accept({ direction, steps });
}

const PAIR = /^(?:(row|r|column|col|c) ?)?(-?\d+)(?: ?(column|col|c|row|r) ?| )(-?\d+)$/;

/** Reads a row and a column. Whether they lie on the map is the game's question. */
export function readCell(text: string): Result<Cell> {
  const line = tidy(text);
  const bad = (name: string, cause: string): BadMove => refuse('unreadable', name, `${cause} For example: 4 3`);
  if (/\d\.\d/.test(line)) return bad('fractional-cell', 'The row and the column must be whole numbers.');

  const match = PAIR.exec(line.replace(/(?:[\s,;:=/()[\]{}"'`]|(?<=[a-z])\.|\band\b)+/g, ' ').trim());
  const [, firstName, first, secondName, second] = match ?? [];
  if (!match || (firstName && firstName[0] === secondName?.[0]))
    return bad('not-a-cell', 'Give two numbers: the row, then the column.');
  const columnFirst = firstName?.startsWith('c') || secondName?.startsWith('r');
  const [row, column] = columnFirst ? [second, first] : [first, second];
  // Adding 0 turns a typed -0 into 0.
  return accept({ row: Number(row) + 0, column: Number(column) + 0 });
}
