import type { Random } from './random.js';

/** The levels that every game has. */
export const LEVELS = ['easy', 'medium', 'hard'] as const;
/** With the one that only Map has. */
export const ALL_LEVELS = [...LEVELS, 'expert'] as const;
/** `classic` is the exercise as students know it; the others are generated. */
export type Level = 'classic' | (typeof ALL_LEVELS)[number];
export type CommonLevel = Exclude<Level, 'expert'>;

export type Outcome = 'playing' | 'won' | 'lost';

/** Stored beside every puzzle. It goes up when a stored move list would replay differently. */
export const RULES_VERSION = 1;

export type RefusalCode = 'unreadable' | 'out-of-bounds' | 'blocked' | 'not-allowed' | 'finished';

/** Why a move or a line of input was not taken, in a sentence for the player. */
export interface BadMove {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
  /** Names the sentence and its figures, for saying it in another language. */
  readonly cause?: { readonly name: string; readonly values: Readonly<Record<string, string | number>> };
}

/** Check `ok` first. If it is true there is a `value`, and if not there is a `message`. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | BadMove;

/** `commute`, `hunt` and `map` each have these functions. None changes its arguments. */
export interface Game<Puzzle, State, View> {
  /** Makes a puzzle. Nothing else is random, so a puzzle and its moves are the whole game. */
  deal(level: Level, random: Random): Puzzle;
  /** Checks a puzzle that comes from outside, such as from `JSON.parse`, and throws if it is not one. */
  parse(puzzle: unknown): Puzzle;
  /** Returns the state before the first move. */
  start(puzzle: Puzzle): State;
  /** Takes a move as a person types it, and returns the next state or the reason why the move is refused. */
  play(state: State, move: string): Result<State>;
  outcome(state: State): Outcome;
  /** The number of moves to aim for. It is undefined for the classic Map, which has no winner. */
  par(puzzle: Puzzle): number | undefined;
  /** What the player may know. In Hunt, that is everything but the treasure. */
  view(state: State): View;
}

/** A game, with what the bot needs and the published library leaves out. */
export interface Rules<Puzzle, State, View> extends Game<Puzzle, State, View> {
  /** Its generated levels, easiest first. `deal` takes only these and `classic`. */
  readonly levels: readonly Exclude<Level, 'classic'>[];
  /** Whether the puzzle holds something that its player must not see before the end. */
  readonly hasSecret: boolean;
  /** The same as `play` for each move in turn, but faster. */
  playAll?(state: State, moves: readonly string[]): Result<State>;
}

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(
  code: RefusalCode,
  name: string,
  message: string,
  values: Readonly<Record<string, string | number>> = {},
): BadMove {
  return { ok: false, code, message, cause: { name, values } };
}

export const GAME_OVER: BadMove = refuse('finished', 'game-over', 'This game is over.');

/** The points for a win. Luck under par earns nothing extra. */
export function pointsFor(par: number, moves: number): number {
  return Math.min(100, Math.round((100 * par) / moves));
}

/** `1 move`, `2 moves`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
