import { z } from 'zod';
import { accept, type CommonLevel, GAME_OVER, LEVELS, type Outcome, type Result, type Rules, refuse } from '../game.js';
import { readWholeNumber } from '../input.js';
import { between, type Random } from '../random.js';
import { greedyRemainder, shortestRides } from './solver.js';

export interface CommutePuzzle {
  readonly distance: number;
  /** Miles by bus, subway and jetpack, which are the moves `1`, `2` and `3`. */
  readonly speeds: readonly [number, number, number];
  readonly turns: number;
  readonly par: number;
}

export interface CommuteState {
  readonly game: 'commute';
  readonly puzzle: CommutePuzzle;
  readonly moves: readonly string[];
  /** The miles of each ride so far. */
  readonly rides: readonly number[];
  /** Below zero once past campus. */
  readonly milesLeft: number;
}

export const RIDE_NAMES = ['Bus', 'Subway', 'Jetpack'] as const;
export const INVALID_CHOICE = 'Invalid choice, try again!';

const CLASSIC: CommutePuzzle = { distance: 14, speeds: [2, 5, 10], turns: 4, par: 3 };
const SLOWEST = 2;
const SPARE_TURNS = 2;
const RECIPES = {
  easy: { par: 3, fastest: 12, hasTrap: false },
  medium: { par: 4, fastest: 15, hasTrap: true },
  hard: { par: 6, fastest: 25, hasTrap: true },
} as const;

const count = z.int().positive();
const puzzleSchema = z.object({ distance: count, speeds: z.tuple([count, count, count]), turns: count, par: count });

/** Draws until the solver proves the par, so each of a level's puzzles is equally likely. */
function deal(level: CommonLevel, random: Random): CommutePuzzle {
  if (level === 'classic') return CLASSIC;
  const { par, fastest, hasTrap } = RECIPES[level];
  const speed = (): number => between(SLOWEST, fastest, random);
  for (;;) {
    const speeds = [speed(), speed(), speed()] as const;
    if (speeds[0] >= speeds[1] || speeds[1] >= speeds[2]) continue;
    const distance = between(1, par * fastest, random);
    if (hasTrap && greedyRemainder(distance, speeds) === 0) continue;
    if (shortestRides(distance, speeds)?.length === par) return { distance, speeds, turns: par + SPARE_TURNS, par };
  }
}

function outcome({ puzzle, moves, milesLeft }: CommuteState): Outcome {
  if (milesLeft === 0) return 'won';
  return milesLeft < 0 || moves.length === puzzle.turns ? 'lost' : 'playing';
}

function play(state: CommuteState, move: string): Result<CommuteState> {
  if (outcome(state) !== 'playing') return GAME_OVER;
  const choice = readWholeNumber(move) ?? 0;
  const miles = state.puzzle.speeds[choice - 1];
  if (miles === undefined) return refuse('unreadable', 'invalid-choice', INVALID_CHOICE);
  return accept({
    ...state,
    moves: [...state.moves, String(choice)],
    rides: [...state.rides, miles],
    milesLeft: state.milesLeft - miles,
  });
}

/** Commute hides nothing, so its view is its state. */
export const commute: Rules<CommutePuzzle, CommuteState, CommuteState> = {
  levels: LEVELS,
  hasSecret: false,
  deal,
  parse: (puzzle) => puzzleSchema.parse(puzzle),
  start: (puzzle) => ({ game: 'commute', puzzle, moves: [], rides: [], milesLeft: puzzle.distance }),
  play,
  outcome,
  par: (puzzle) => puzzle.par,
  view: (state) => state,
};
