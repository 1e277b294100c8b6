// A Hunt's wording is free and its treasure is secret, so its output is read as a row of numbers.
import type { Point } from '../../games/index.js';

export interface Figure {
  readonly value: number;
  /** How far a true value can be from this one, given how many decimals were printed. */
  readonly slack: number;
  readonly start: number;
  readonly end: number;
  /** The text since the figure before, and the word that follows. */
  readonly label: string;
  readonly unit: string;
}

/** The indexes of the first and last figures that report one move. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** Any number but the 1 in a name such as `x1`. */
const NUMBER = /(?!(?<=\b[xy])\d\s*[=:])\d+(?:\.(\d+))?(?:e([+-]\d+))?(?=( ?[a-z]*))/gi;
/** A `float` is wrong from its eighth digit. */
const FLOAT_ERROR = 1e-5;
/** Room for a program that draws the whole field in digits after each move. */
const MAX_FIGURES_IN_A_MOVE = 1000;
const MAX_FIGURES = 1_000_000;
/** A clue is looked for up to this many stops ahead, since a stop can be matched early by chance. */
const LOOK_AHEAD = 4;
const PROMPT = /(?:\benter\b|\b[nsew](?:\W+[nsew]){3}\b)[^\n]*[:\n]/i;
const POSSIBLE_PROMPT = /[?>]|\b(?:enter|move|direction|go|next|[nsew])\b/i;

function figuresIn(output: string): Figure[] {
  const figures: Figure[] = [];
  for (const { 0: text, 1: decimals = '', 2: exponent = 0, 3: unit = '', index: start } of output.matchAll(NUMBER)) {
    // `cout` prints 5 for 5.0, so a whole number is held to one decimal.
    const slack = 10 ** -Math.max(1, decimals.length - Number(exponent)) + FLOAT_ERROR;
    const label = output.slice(figures.at(-1)?.end ?? 0, start);
    if (figures.push({ value: Number(text), slack, start, end: start + text.length, label, unit }) > MAX_FIGURES) break;
  }
  return figures;
}

/** `17,72` is a position in most programs, but a decimal where Java or C# follows the computer's language. */
export function readFigures(output: string, stops: readonly Point[]): Figure[] {
  const figures = figuresIn(output);
  if (/\d\.\d/.test(output)) return figures;
  const withCommas = figuresIn(output.replace(/(?<=\d),(?=\d)/g, '.'));
  return findStops(withCommas, stops).length >= findStops(figures, stops).length ? withCommas : figures;
}

/** Returns the index of the first figure from `from` up to `to` that fits, or -1. */
function search(from: number, to: number, fits: (index: number) => boolean): number {
  for (let index = from; index < to; index++) if (fits(index)) return index;
  return -1;
}

/** x comes first, unless the labels say otherwise. */
function showsPoint(figures: readonly Figure[], index: number, { x, y }: Point): boolean {
  const [a, b] = [figures[index], figures[index + 1]];
  if (a?.value === x && b?.value === y) return true;
  return a?.value === y && b?.value === x && /\b(y\d?|row)\b/i.test(a.label) && /\b(x\d?|col(umn)?)\b/i.test(b.label);
}

/** Where each stop is shown, up to the first one that is not. */
export function findStops(
  figures: readonly Figure[],
  stops: readonly Point[],
  reach = MAX_FIGURES_IN_A_MOVE,
): number[] {
  const places: number[] = [];
  for (const stop of stops) {
    const from = (places.at(-1) ?? -2) + 2;
    const place = search(from, from + reach, (index) => showsPoint(figures, index, stop));
    if (place < 0) break;
    places.push(place);
  }
  return places;
}

/** The moves, from the first on, that show both their stop and their distance. A distance of 0 need not be shown. */
export function findClues(
  figures: readonly Figure[],
  stops: readonly Point[],
  places: readonly number[],
  distanceAt: (move: number) => number,
): Span[] {
  const spans: Span[] = [];
  for (const [move, place] of places.entries()) {
    const from = (spans.at(-1)?.last ?? -1) + 1;
    const to = Math.min(figures.length, (places[move + LOOK_AHEAD] ?? place + MAX_FIGURES_IN_A_MOVE) + 2);
    const distance = distanceAt(move);
    const fits = (index: number): boolean => Math.abs(figures[index]!.value - distance) < figures[index]!.slack;
    const stop = search(from, to, (index) => showsPoint(figures, index, stops[move]!));
    const clue = distance === 0 ? stop : search(from, to, (index) => (index < stop || index > stop + 1) && fits(index));
    if (stop < 0 || clue < 0) break;
    spans.push({ first: Math.min(stop, clue), last: Math.max(stop + 1, clue) });
  }
  return spans;
}

/** A distance that is one move late has all the right numbers in the right order. Only the prompt is out of place. */
export function promptSplitsClues(figures: readonly Figure[], spans: readonly Span[]): boolean {
  const text = (from: number, to: number): string =>
    figures
      .slice(from + 1, to + 1)
      .map(({ label }) => label)
      .join('');
  const split = spans
    .slice(1)
    .filter(
      ({ first, last }, move) =>
        PROMPT.test(text(first, last)) && !POSSIBLE_PROMPT.test(text(spans[move]!.last, first)),
    );
  return split.length > spans.length / 2;
}

/** Whether a stop after this move is worded as those before it. If not, it is a chance match, as in a list of the path. */
export function repeatsWording(figures: readonly Figure[], places: readonly number[], move: number): boolean {
  const wordings = places.map((place) => `${figures[place]?.label}#${figures[place + 1]?.label}`);
  const before = wordings.slice(0, move);
  const isUsual = (wording: string): boolean => before.filter((other) => other === wording).length > move / 10;
  return wordings.slice(move).some(isUsual);
}

/** The figures of the game's ending. It starts at the last stop or at new wording, so a prompt's count is left out. */
export function findEnding(figures: readonly Figure[], from: number, stop: Point): number[] {
  const wording = ({ label, unit }: Figure): string => `${label}#${unit}`;
  const routine = new Set(figures.slice(1, from).map(wording));
  const start = search(
    from,
    figures.length,
    (index) => showsPoint(figures, index, stop) || !routine.has(wording(figures[index]!)),
  );
  return start < 0 ? [] : figures.slice(start).map(({ value }) => value);
}
