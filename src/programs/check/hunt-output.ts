// A Hunt's wording is free and its treasure is secret, so its output is read as a row of numbers.
import type { Point } from '../../games/index.js';
import type { Place } from './checklist.js';
import { OPENING_MOVES, type Route } from './hunt-routes.js';

/** A number in the output. */
interface Figure extends Place {
  readonly value: number;
  /** What it may stand for as a distance. `17,72` is two numbers, or one where the computer's language says so. */
  readonly readings: readonly Reading[];
  /** The text since the figure before, and the word that follows. */
  readonly label: string;
  readonly unit: string;
}

interface Reading {
  readonly value: number;
  /** How far the true value can be from this one, given how many decimals were printed. */
  readonly slack: number;
}

/** What a program printed along one route. */
export interface Walk extends Route {
  readonly figures: readonly Figure[];
  /** For each move, as long as they are right, the index of the figure that begins its position. */
  readonly positions: readonly number[];
}

/** One move's position and distance, as the indexes of their first and last figures. */
export interface Clue {
  readonly first: number;
  readonly last: number;
}

/** Any number but the 1 in a name such as `x1`, with a look at what follows it. */
const NUMBER = /(?!(?<=\b[xy])\d ?[=:])\d+(?:\.(\d+))?(?:e([+-]\d+))?(?=(?:,(\d+))?( ?[a-z]{0,20}))/gi;
/** A `float` is wrong from its eighth digit. */
const FLOAT_ERROR = 1e-5;
/** Room for a program that draws the whole field in digits after each move. */
const MAX_FIGURES_IN_A_MOVE = 1000;
/** Room for a talkative move with no such drawing. */
const USUAL_FIGURES_IN_A_MOVE = 30;
/** That drawing after each of a route's moves. Any more is a flood. */
const MAX_FIGURES = 1_000_000;
/** The words that name a figure are just before it. */
const MAX_LABEL_LENGTH = 200;
/** A clue is looked for up to this many stops ahead, since a stop can be matched early by chance. */
const LOOK_AHEAD = 4;
/** A closing message may give the treasure, the moves and a score, and repeat a few moves' worth of figures. */
const CLOSING = { figures: 10, moves: 4 };
/** A wording is the program's usual one if this share of its moves have it. Some programs take turns among several. */
const USUAL_SHARE = 0.1;
const PROMPT = /(?:\benter\b|\b[nsew](?:\W{1,5}[nsew]){3}\b)[^\n]{0,200}[:\n]/i;
const POSSIBLE_PROMPT = /[?>]|\b(?:enter|move|direction|go|next|[nsew])\b/i;

export function readWalk(output: string, route: Route): Walk {
  const figures = figuresIn(output);
  const positions = findPositions(figures, route.stops, MAX_FIGURES_IN_A_MOVE);
  if (positions.length >= OPENING_MOVES) return { ...route, figures, positions };
  // So few may be chance: a program that went astray can cross an expected stop much later.
  return { ...route, figures, positions: findPositions(figures, route.stops, USUAL_FIGURES_IN_A_MOVE) };
}

function figuresIn(output: string): Figure[] {
  const figures: Figure[] = [];
  for (const match of output.matchAll(NUMBER)) {
    const { 0: text, 1: decimals = '', 2: exponent = 0, 3: afterComma, 4: unit = '', index: start } = match;
    const readings = [reading(text, decimals.length - Number(exponent))];
    if (afterComma && !decimals) readings.push(reading(`${text}.${afterComma}`, afterComma.length));
    const label = output.slice(Math.max(figures.at(-1)?.end ?? 0, start - MAX_LABEL_LENGTH), start);
    figures.push({ value: Number(text), readings, start, end: start + text.length, label, unit });
    if (figures.length === MAX_FIGURES) break;
  }
  return figures;
}

/** `cout` prints 5 for 5.0, so a whole number is held to one decimal. */
function reading(text: string, decimals: number): Reading {
  return { value: Number(text), slack: 10 ** -Math.max(1, decimals) + FLOAT_ERROR };
}

/** Returns the index of the first figure from `from` up to `to` that fits, or -1. */
function search(from: number, to: number, fits: (index: number) => boolean): number {
  for (let index = from; index < to; index++) if (fits(index)) return index;
  return -1;
}

/** x comes first, unless the labels say otherwise. */
function showsPoint(figures: readonly Figure[], index: number, { x, y }: Point): boolean {
  const first = figures[index];
  const second = figures[index + 1];
  if (first?.value === x && second?.value === y) return true;
  if (first?.value !== y || second?.value !== x) return false;
  return /\b(y\d?|row)\b/i.test(first.label) && /\b(x\d?|col(umn)?)\b/i.test(second.label);
}

/** Where each stop is shown, up to the first that is not within `reach` figures of the one before. */
function findPositions(figures: readonly Figure[], stops: readonly Point[], reach: number): number[] {
  const positions: number[] = [];
  let from = 0;
  for (const stop of stops) {
    const position = search(from, from + reach, (index) => showsPoint(figures, index, stop));
    if (position < 0) break;
    positions.push(position);
    from = position + 2;
  }
  return positions;
}

/** The moves, from the first on, that show both their stop and their distance. A distance of 0 need not be shown. */
export function findClues({ figures, stops, positions }: Walk, distanceAt: (index: number) => number): Clue[] {
  const clues: Clue[] = [];
  for (const [move, position] of positions.entries()) {
    const from = (clues.at(-1)?.last ?? -1) + 1;
    const to = Math.min(figures.length, (positions[move + LOOK_AHEAD] ?? position + MAX_FIGURES_IN_A_MOVE) + 2);
    const clue = firstClue(figures, from, to, stops[move]!, distanceAt(move));
    if (!clue) break;
    clues.push(clue);
  }
  return clues;
}

/** The position and the distance in either order, but in figures of their own. */
function firstClue(
  figures: readonly Figure[],
  from: number,
  to: number,
  stop: Point,
  distance: number,
): Clue | undefined {
  const showsDistance = (index: number): boolean =>
    figures[index]!.readings.some(({ value, slack }) => Math.abs(value - distance) < slack);
  let firstPosition: number | undefined;
  let firstDistance: number | undefined;
  for (let index = from; index < to; index++) {
    const followsPosition = firstPosition !== undefined && index > firstPosition + 1;
    if (followsPosition && showsDistance(index)) return { first: firstPosition!, last: index };
    if (showsPoint(figures, index, stop)) {
      if (distance === 0 || firstDistance !== undefined) return { first: firstDistance ?? index, last: index + 1 };
      firstPosition ??= index;
    }
    if (showsDistance(index)) firstDistance ??= index;
  }
  return undefined;
}

/** Where a clue stands in the output. */
export function placeOf({ figures }: Walk, { first, last }: Clue): Place {
  const clamp = (index: number): Figure => figures[Math.min(index, figures.length - 1)]!;
  return { start: clamp(first).start, end: clamp(last).end };
}

/** The position that this move showed, counted from 1. */
export function positionOf({ positions }: Walk, move: number): Clue {
  const first = positions[move - 1]!;
  return { first, last: first + 1 };
}

/** Whether more follows the last right position than a closing message would hold. */
export function goesOnAfterLastStop({ figures, positions }: Walk): boolean {
  return figures.length > endOfClosing(positions);
}

/** The furthest figure that a closing message after these positions could reach. */
function endOfClosing(positions: readonly number[]): number {
  const used = positions.at(-1) ?? 0;
  const figuresPerMove = used / Math.max(1, positions.length);
  return used + CLOSING.figures + CLOSING.moves * figuresPerMove;
}

/** A distance that is one move late has all the right numbers in the right order. Only the prompt is out of place. */
export function promptSplitsClues({ figures }: Walk, clues: readonly Clue[]): boolean {
  const textBetween = (from: number, to: number): string =>
    figures
      .slice(from + 1, to + 1)
      .map(({ label }) => label)
      .join('');
  const split = clues.filter(({ first, last }, move) => {
    const before = clues[move - 1];
    return before && PROMPT.test(textBetween(first, last)) && !POSSIBLE_PROMPT.test(textBetween(before.last, first));
  });
  return split.length > clues.length / 2;
}

/**
 * Whether the next stop follows this move closely, and a stop after it is worded as those before. If not, it is a chance
 * match, as in a second game or in a list of the path.
 */
export function takesAnotherMove({ figures, positions }: Walk, move: number): boolean {
  if ((positions[move] ?? Infinity) > endOfClosing(positions.slice(0, move))) return false;
  const wordings = positions.map((index) => `${figures[index]?.label}#${figures[index + 1]?.label}`);
  const before = wordings.slice(0, move);
  const isUsual = (wording: string): boolean => before.filter((other) => other === wording).length > move * USUAL_SHARE;
  return wordings.slice(move).some(isUsual);
}

/**
 * The numbers in the closing message, which lies between `lastClue` and `end`. It starts at the treasure's position or at new
 * wording, so that a count of moves in the last prompt is left out.
 */
export function closingNumbers(
  { figures }: Walk,
  lastClue: Clue | undefined,
  treasure: Point,
  end = Infinity,
): number[] {
  const from = (lastClue?.last ?? -1) + 1;
  const wording = ({ label, unit }: Figure): string => `${label}#${unit}`;
  const routine = new Set(figures.slice(1, from).map(wording));
  const isNew = (index: number): boolean =>
    showsPoint(figures, index, treasure) || !routine.has(wording(figures[index]!));
  const start = search(from, figures.length, isNew);
  return start < 0
    ? []
    : figures
        .slice(start)
        .filter((figure) => figure.end <= end)
        .map(({ value }) => value);
}
