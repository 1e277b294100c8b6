import { setTimeout as sleep } from 'node:timers/promises';
import { FIELDS, samePoint, shownDistance } from '../../games/hunt/rules.js';
import { describePoint } from '../../games/hunt/text.js';
import type { Point } from '../../games/index.js';
import { range } from '../../games/range.js';
import type { Report } from '../report.js';
import type { Run, Runner } from '../run.js';
import { type Check, EXITS, type Fault, type Finding, failed, finished, summarise } from './checklist.js';
import {
  type Figure,
  findClues,
  findEnding,
  findStops,
  promptSplitsClues,
  readFigures,
  repeatsWording,
  type Span,
} from './hunt-output.js';
import { OPENING_MOVES, type Route, routes } from './hunt-routes.js';

const MOVES: Check = { name: 'Moves the explorer, and shows where it is after each move' };
const DISTANCES: Check = { name: 'Shows the distance to the treasure after each move', needs: [MOVES] };
const ENDS: Check = { name: 'Ends the game when the explorer stops on the treasure', needs: [DISTANCES] };
const COUNTS: Check = { name: 'Says how many moves it took', needs: [ENDS] };
const CHECKS = [MOVES, DISTANCES, ENDS, COUNTS, EXITS];

const FIELD = FIELDS.classic;
const COMPASS = 'n adds to y and s subtracts from it. e adds to x and w subtracts from it.';
const FORMULA = 'The distance is sqrt(dx * dx + dy * dy) from the new position, shown with one decimal or more.';
/** With a rim around the field, where `rand() % 30` can put a treasure. */
const CELLS = range(FIELD.size + 2).flatMap((x) => range(FIELD.size + 2).map((y) => ({ x, y })));
/** More figures than this, and than a few moves make, are no mere ending. */
const ENDING_FIGURES = 10;
/** Fewer distances than this may fit a wrong treasure by chance. */
const ENOUGH_CLUES = 4;
const NEARBY_FIGURES = 30;

type Measure = (stop: Point, treasure: Point, before: Point) => number;
const straight = (stop: Point, treasure: Point): number => shownDistance(stop, treasure, { ...FIELD, decimals: 9 });
const WRONG_MEASURES: readonly (readonly [string, Measure])[] = [
  ['Yours is one move late: work it out after moving.', (_, treasure, before) => straight(before, treasure)],
  [
    'Yours has lost its decimals: do not turn it into an int.',
    (stop, treasure) => Math.floor(straight(stop, treasure)),
  ],
  ['Yours is rounded to a whole number.', (stop, treasure) => Math.round(straight(stop, treasure))],
  ['Yours lacks the square root.', (stop, treasure) => straight(stop, treasure) ** 2],
  ['Yours adds dx and dy.', (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)],
];

/** One run along one route. */
interface Walk extends Route {
  readonly run: Run;
  readonly figures: readonly Figure[];
  /** For each move, as long as they are right, the index of the figure that shows its stop. */
  readonly places: readonly number[];
}

interface Assessment extends Finding {
  /** How many stops were shown. */
  readonly shown: number;
  readonly mayHaveWon: boolean;
  readonly isConclusive: boolean;
}

interface Fit {
  readonly treasure: Point;
  /** The moves whose distances fit it. */
  readonly clues: readonly Span[];
}

/** A fault at a move, counted from 1. */
type Slip = Pick<Fault, 'check' | 'why' | 'expected'> & { readonly move: number; readonly isMissing?: boolean };

function fit({ figures, stops, places }: Walk, treasure: Point, measure: Measure): Fit {
  const distanceAt = (move: number): number => measure(stops[move]!, treasure, stops[move - 1] ?? FIELD.start);
  return { treasure, clues: findClues(figures, stops, places, distanceAt) };
}

/** The treasure that fits the most distances. Where the game stopped wins a tie. */
function bestFit(walk: Walk, measure: Measure): Fit {
  const shown = walk.places.length;
  let best: Fit | undefined;
  for (const cell of [...walk.stops.slice(Math.max(0, shown - 1), shown + 1), ...CELLS]) {
    const next = fit(walk, cell, measure);
    if (!best || next.clues.length > best.clues.length) best = next;
    if (best.clues.length === shown) break;
  }
  return best!;
}

function wrongStop({ moves, stops, places }: Walk): Slip {
  const [from, to] = [stops[places.length - 1] ?? FIELD.start, stops[places.length]!].map(describePoint);
  const why = `${COMPASS}\nSo ${moves[places.length]} leads from ${from} to ${to}.`;
  return {
    check: MOVES,
    move: places.length + 1,
    why,
    expected: `the position ${to}, in any wording`,
    isMissing: true,
  };
}

function wrongDistance(walk: Walk, best: Fit): Slip {
  const needed = Math.min(walk.places.length - 1, 2 * OPENING_MOVES);
  const guesses = WRONG_MEASURES.map(([hint, measure]) => ({ hint: `${hint}\n`, ...bestFit(walk, measure) }));
  const known = [...guesses, { ...best, hint: '' }].find(
    ({ clues }) => clues.length >= Math.max(ENOUGH_CLUES, needed, best.clues.length),
  );
  if (!known) {
    const why = `${FORMULA}\nThe treasure stays in one cell of the field, but no cell fits the distances after these moves.`;
    const move = Math.min(walk.places.length, Math.max(3, best.clues.length + 1));
    return { check: DISTANCES, move, why, expected: 'after each move, a distance to the same treasure' };
  }
  const { treasure, hint } = known;
  const move = fit(walk, treasure, straight).clues.length + 1;
  const stop = walk.stops[move - 1]!;
  const why = `${FORMULA}\n${hint}Your treasure seems to be at ${describePoint(treasure)}, and the explorer is at ${describePoint(stop)}.`;
  return { check: DISTANCES, move, why, expected: `the distance ${shownDistance(stop, treasure, FIELD)}` };
}

function endedEarly({ figures, stops, places }: Walk, { treasure, clues }: Fit): Slip {
  const shown = places.length;
  // The last move's stop may not have been shown. The program's own count tells.
  const tookOneMore = figures.slice((places.at(-1) ?? 0) + 2).some(({ value }) => value === shown + 1);
  const move = Math.min(stops.length, tookOneMore ? shown + 1 : shown);
  const where = clues.length >= ENOUGH_CLUES ? `at ${describePoint(treasure)}` : 'elsewhere';
  const why =
    `Your program ended with the explorer at ${describePoint(stops[move - 1]!)}, but its distances put the treasure ${where}.\n` +
    'The explorer must stop on it, with both x and y equal. Walking over it finds nothing.';
  return { check: ENDS, move, why, expected: 'the position, the distance, and the next question', isMissing: true };
}

/** Returns the first thing that is wrong, or else the move that found the treasure. */
function diagnose(walk: Walk): Slip | number {
  const { run, figures, stops, places } = walk;
  const best = bestFit(walk, straight);
  const { treasure, clues } = best;
  const [shown, fitting] = [places.length, clues.length];
  const finds = stops.findIndex((stop) => samePoint(stop, treasure)) + 1 || Infinity;
  const used = places.at(-1) ?? 0;
  const goesOn = run.failure?.kind === 'flood' || figures.length - used > ENDING_FIGURES + (4 * used) / (shown || 1);
  const overran = finds < ENOUGH_CLUES ? shown > finds : repeatsWording(figures, places, finds);
  const at = describePoint(treasure);

  if (shown < OPENING_MOVES && (goesOn || run.failure)) return wrongStop(walk);
  if (promptSplitsClues(figures, clues)) {
    const why = 'The position or the distance is one move late: move first, then work out and show both.';
    return { check: DISTANCES, move: 2, why, expected: 'both for the latest move, before the next question' };
  }
  if (fitting >= finds - 1 && !overran) {
    const ending = findEnding(figures, (clues[finds - 2]?.last ?? -1) + 1, treasure);
    if (ending.includes(finds)) return finds;
    const why = `The explorer stopped on the treasure at ${at} with move ${finds}. Each move counts once, however long.`;
    return {
      check: COUNTS,
      move: finds,
      why,
      expected: `the number ${finds}, in the closing message`,
      isMissing: true,
    };
  }
  const isTrusted = fitting >= Math.max(finds, OPENING_MOVES);
  if (fitting < shown - (goesOn ? 0 : 1) && !isTrusted) return wrongDistance(walk, best);
  if (finds < shown) {
    const why = `The explorer stopped on the treasure at ${at} with move ${finds}, but your program took another move.`;
    return { check: ENDS, move: finds + 1, why, expected: `the end of the game after move ${finds}` };
  }
  if (finds === Infinity && fitting >= OPENING_MOVES) {
    const why = `Your distances put the treasure at ${at}, off the field. rand() % 30 + 1 gives 1 to 30.`;
    return { check: DISTANCES, move: 3, why, expected: `distances to a treasure with x and y from 1 to ${FIELD.size}` };
  }
  return goesOn && shown < stops.length ? wrongStop(walk) : endedEarly(walk, best);
}

function assess(route: Route, run: Run): Assessment {
  const figures = readFigures(run.output, route.stops);
  const all = findStops(figures, route.stops);
  const isLong = all.length >= OPENING_MOVES;
  // A program that went astray may cross an expected stop much later, by chance.
  const walk = { ...route, run, figures, places: isLong ? all : findStops(figures, route.stops, NEARBY_FIGURES) };
  const shown = walk.places.length;
  const startOf = (move: number): number | undefined => figures[walk.places[move - 1] ?? -1]?.start;
  const verdict = diagnose(walk);
  const mayHaveWon = typeof verdict === 'number' || verdict.check === COUNTS;
  const facts = { shown, mayHaveWon, isConclusive: isLong || run.failure !== undefined };
  if (isLong && typeof verdict === 'number')
    return {
      ...facts,
      ...finished(run, CHECKS.slice(0, -1), route.moves.slice(0, verdict), startOf(verdict - 1) ?? 0),
    };

  const slip = typeof verdict === 'number' || (mayHaveWon && !isLong) ? wrongStop(walk) : verdict;
  const met = isLong ? CHECKS.slice(0, CHECKS.indexOf(slip.check)) : [];
  const from = slip.move <= 3 ? 0 : (startOf(slip.move - 1) ?? 0);
  const to = slip.isMissing ? undefined : (startOf(slip.move + 1) ?? run.output.length);
  return { ...facts, ...failed(run, met, { ...slip, input: route.moves.slice(0, slip.move), from, to }) };
}

export async function checkHunt(run: Runner): Promise<Report> {
  const jobs = routes().map((route) => ({
    input: `${route.moves.join('\n')}\n`,
    finish: (result: Run) => assess(route, result),
  }));
  let games = await run(jobs);
  if (games.every(({ shown, isConclusive }) => shown === 0 && !isConclusive)) {
    // The treasure may lie on the start, where `srand(time(0))` keeps it for a second.
    await sleep(1000);
    games = await run(jobs);
  }
  // A game that ended in its opening may have been won by luck, so it counts only if no other says more.
  const telling = [games.filter((game) => game.isConclusive), games.filter((game) => !game.mayHaveWon)];
  return summarise(CHECKS, telling.find(({ length }) => length > 0) ?? games, games.length < jobs.length);
}
