// An exercise is plain data. The handout, `play`, `check` and `grade` all come from it, so they cannot disagree.
import { type CommuteState, commute, RIDE_NAMES } from '../games/commute/rules.js';
import { shortestRides } from '../games/commute/solver.js';
import { FIELDS, type Point, samePoint } from '../games/hunt/rules.js';
import { readWholeNumber, tidy } from '../games/input.js';
import type { GameName } from '../games/list.js';
import { seededRandom } from '../games/random.js';

export type Exercise = CommuteExercise | HuntExercise | { readonly game: 'map' };

export interface CommuteExercise {
  readonly game: 'commute';
  readonly distance: number;
  readonly speeds: readonly [number, number, number];
  readonly turns: number;
}

export interface HuntExercise {
  readonly game: 'hunt';
  /** A move is a direction alone, and goes one step. */
  readonly oneStep: boolean;
  readonly start: Point;
}

/** As a person types them. What is left out is as in the classic exercise. */
export interface ExerciseOptions {
  readonly distance?: string | undefined;
  readonly speeds?: string | undefined;
  readonly turns?: string | undefined;
  readonly oneStep?: boolean | undefined;
  readonly start?: string | undefined;
}

/** Names a refusal and its figures, for saying it in another language. */
export type ExerciseProblem =
  | { readonly name: 'other-game'; readonly values: { readonly option: string; readonly game: GameName } }
  | { readonly name: 'distance' | 'speeds' | 'turns' | 'start'; readonly values: Bounds }
  | { readonly name: 'cannot-win' | 'cannot-overshoot' | 'cannot-fall-short'; readonly values: Record<string, never> };

export type ExerciseResult =
  | { readonly ok: true; readonly value: Exercise }
  | { readonly ok: false; readonly message: string; readonly cause: ExerciseProblem };

type Bounds = { readonly min: number; readonly max: number };

const MILES: Bounds = { min: 1, max: 99 };
const TURNS: Bounds = { min: 2, max: 6 };
const FIELD: Bounds = { min: 1, max: FIELDS.classic.size };
const CLASSIC_COMMUTE = commute.deal('classic', seededRandom(0));
const OPTIONS = [
  { key: 'distance', option: 'distance', game: 'commute' },
  { key: 'speeds', option: 'speeds', game: 'commute' },
  { key: 'turns', option: 'turns', game: 'commute' },
  { key: 'oneStep', option: 'one-step', game: 'hunt' },
  { key: 'start', option: 'start', game: 'hunt' },
] as const;

export function readExercise(game: GameName, options: ExerciseOptions = {}): ExerciseResult {
  const stray = OPTIONS.find((each) => each.game !== game && (options[each.key] ?? false) !== false);
  if (stray) {
    const values = { option: stray.option, game: stray.game };
    return refuse({ name: 'other-game', values }, `Only ${stray.game} has the option “${stray.option}”.`);
  }
  if (game === 'commute') return readCommute(options);
  return game === 'hunt' ? readHunt(options) : { ok: true, value: { game } };
}

/** The options that `readExercise` turns back into this exercise. Those that are as in the classic one are left out. */
export function optionsOf(exercise: Exercise): ExerciseOptions {
  if (exercise.game === 'map') return {};
  if (exercise.game === 'hunt') {
    const { oneStep, start } = exercise;
    return {
      ...(oneStep && { oneStep }),
      ...(!samePoint(start, FIELDS.classic.start) && { start: `${start.x},${start.y}` }),
    };
  }
  const changed = (['distance', 'speeds', 'turns'] as const).filter(
    (key) => String(exercise[key]) !== String(CLASSIC_COMMUTE[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, String(exercise[key])]));
}

/** The exercise as a command line names it, such as `hunt --one-step --start 30,30`. */
export function exerciseArguments(exercise: Exercise): string {
  const options = optionsOf(exercise);
  const flags = OPTIONS.flatMap(({ key, option }) => {
    const value = options[key];
    if (!value) return [];
    return value === true ? `--${option}` : `--${option} ${value}`;
  });
  return [exercise.game, ...flags].join(' ');
}

export function startCommute({ distance, speeds, turns }: CommuteExercise): CommuteState {
  return commute.start({ distance, speeds, turns, par: shortestRides(distance, speeds)?.length ?? turns });
}

/** The end of every game that can be played from here. */
export function everyCommute(state: CommuteState): CommuteState[] {
  if (commute.outcome(state) !== 'playing') return [state];
  return RIDE_NAMES.flatMap((_, index) => {
    const next = commute.play(state, String(index + 1));
    return next.ok ? everyCommute(next.value) : [];
  });
}

function readCommute(options: ExerciseOptions): ExerciseResult {
  const [distance] = readNumbers(options.distance ?? CLASSIC_COMMUTE.distance, 1, MILES);
  if (!distance)
    return refuse({ name: 'distance', values: MILES }, `The distance must be a whole number ${fromTo(MILES)}.`);

  const [bus = 0, subway = 0, jetpack = 0] = readNumbers(options.speeds ?? CLASSIC_COMMUTE.speeds.join(), 3, MILES);
  if (bus >= subway || subway >= jetpack) {
    const message = `The speeds must be three rising whole numbers ${fromTo(MILES)}, such as 3,4,9.`;
    return refuse({ name: 'speeds', values: MILES }, message);
  }

  const [turns] = readNumbers(options.turns ?? CLASSIC_COMMUTE.turns, 1, TURNS);
  if (!turns) return refuse({ name: 'turns', values: TURNS }, `The turns must be a whole number ${fromTo(TURNS)}.`);

  // The checker could not try an ending that cannot happen, and neither could a student.
  const exercise: CommuteExercise = { game: 'commute', distance, speeds: [bus, subway, jetpack], turns };
  const ends = everyCommute(startCommute(exercise)).map(({ milesLeft }) => Math.sign(milesLeft));
  const never = (name: `cannot-${'win' | 'overshoot' | 'fall-short'}`, ending: string): ExerciseResult =>
    refuse({ name, values: {} }, `With these numbers, nobody can ${ending}. All three endings must be possible.`);
  if (!ends.includes(0)) return never('cannot-win', 'win: no rides add up to the distance within the turns');
  if (!ends.includes(-1)) return never('cannot-overshoot', 'overshoot: no rides go past campus within the turns');
  if (!ends.includes(1)) return never('cannot-fall-short', 'fall short: even the bus gets there within the turns');
  return { ok: true, value: exercise };
}

function readHunt({ oneStep = false, start }: ExerciseOptions): ExerciseResult {
  if (start === undefined) return { ok: true, value: { game: 'hunt', oneStep, start: FIELDS.classic.start } };
  const [x, y] = readNumbers(start, 2, FIELD);
  if (x && y) return { ok: true, value: { game: 'hunt', oneStep, start: { x, y } } };
  return refuse({ name: 'start', values: FIELD }, `The start must be an x and a y ${fromTo(FIELD)}, such as 30,30.`);
}

/** Exactly `count` whole numbers within the bounds, or else none. */
function readNumbers(typed: string | number, count: number, { min, max }: Bounds): number[] {
  const words = tidy(String(typed)).match(/[^\s,;/()[\]]+/g) ?? [];
  const numbers = words.map((word) => readWholeNumber(word) ?? Number.NaN);
  return numbers.length === count && numbers.every((number) => number >= min && number <= max) ? numbers : [];
}

function fromTo({ min, max }: Bounds): string {
  return `from ${min} to ${max}`;
}

function refuse(cause: ExerciseProblem, message: string): ExerciseResult {
  return { ok: false, message, cause };
}
