import { type CommutePuzzle, type CommuteState, commute } from './commute/rules.js';
import { winningRides } from './commute/solver.js';
import { accept, type Level, type Rules } from './game.js';
import { type HuntPuzzle, type HuntState, type HuntView, hunt } from './hunt/rules.js';
import { type MapPuzzle, type MapState, map } from './map/rules.js';

export const GAME_NAMES = ['commute', 'hunt', 'map'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export type Puzzle = CommutePuzzle | HuntPuzzle | MapPuzzle;
export type State = CommuteState | HuntState | MapState;
export type View = CommuteState | HuntView | MapState;

export const games: Readonly<Record<GameName, Rules<Puzzle, State, View>>> = { commute, hunt, map };

export function hasLevel(name: GameName, level: Level): boolean {
  return level === 'classic' || games[name].levels.includes(level);
}

export function levelAfter(name: GameName, level: Level): Level | undefined {
  const { levels } = games[name];
  return level === 'classic' ? levels[0] : levels[levels.indexOf(level) + 1];
}

/** The state after these moves. Throws if the puzzle is invalid, or if a move is refused. */
export function replay(name: GameName, puzzle: unknown, moves: readonly string[]): State {
  const game = games[name];
  const start = game.start(game.parse(puzzle));
  const end =
    game.playAll?.(start, moves) ??
    moves.reduce((result, move) => (result.ok ? game.play(result.value, move) : result), accept(start));
  if (!end.ok) throw new RangeError(`A move cannot be replayed: ${end.message}`);
  return end.value;
}

/** Only Commute can be lost before it ends: in Hunt and Map, every move can be taken back. */
export function canStillWin(state: State): boolean {
  return state.game !== 'commute' || winningRides(state) !== undefined;
}
