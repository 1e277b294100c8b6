// The package's export `wayfinder-bot/games`: what docs/ideas.md shows, and the types that go with it.

import { z } from 'zod';
import { checkedGame, checkKind, checkShape } from './arguments.js';
import { type CommutePuzzle, type CommuteState, commute as commuteRules } from './commute/rules.js';
import * as commuteSolver from './commute/solver.js';
import * as commuteText from './commute/text.js';
import type { Game } from './game.js';
import { type HuntPuzzle, type HuntState, type HuntView, hunt as huntRules, type Point } from './hunt/rules.js';
import * as huntSolver from './hunt/solver.js';
import * as huntText from './hunt/text.js';
import type { Cell } from './input.js';
import type { Grid } from './map/grid.js';
import * as mapReview from './map/review.js';
import { type MapPuzzle, type MapState, map as mapRules } from './map/rules.js';
import * as mapSolver from './map/solver.js';
import * as mapText from './map/text.js';
import * as randomness from './random.js';
import type { Shift } from './shift.js';

export type { CommutePuzzle, CommuteState } from './commute/rules.js';
export type { BadMove, Game, Level, Outcome, Result } from './game.js';
export type { Clue, Field, HuntPuzzle, HuntState, HuntView, Point } from './hunt/rules.js';
export type { HuntAdvice } from './hunt/solver.js';
export type { Cell } from './input.js';
export type { Grid } from './map/grid.js';
export type { ClassicMap, MapChallenge, MapPuzzle, MapState, MapTour } from './map/rules.js';
export type { Random } from './random.js';
export type { Direction, Shift } from './shift.js';

const cell = z.object({ row: z.int(), column: z.int() });
const gridSchema = z.object({ size: z.int().positive(), rocks: z.array(cell) });
/** The solver's memory grows with the square of the distance. */
const MAX_MILES = 1000;
const miles = z.int().max(MAX_MILES);
const speedsSchema = z.array(z.int().positive());
const seedSchema = z.union([z.string(), z.number()]);

/**
 * Reach campus exactly, by bus, subway and jetpack. They are the moves `'1'`, `'2'` and `'3'`.
 *
 * @example
 * const state = commute.start(commute.deal('classic', seededRandom('a')));
 * const result = commute.play(state, '2');
 * if (result.ok) console.log(result.value.milesLeft); // 9
 */
export const commute: Game<CommutePuzzle, CommuteState, CommuteState> = checkedGame('commute', commuteRules);

/**
 * Find a hidden treasure. A move such as `'n 3'` earns a clue: the distance from the new stop to the treasure.
 *
 * @example
 * const state = hunt.start(hunt.deal('classic', seededRandom('a')));
 * const result = hunt.play(state, 'n 7');
 * if (result.ok) console.log(hunt.view(result.value).explorer); // { x: 15, y: 22 }
 */
export const hunt: Game<HuntPuzzle, HuntState, HuntView> = checkedGame('hunt', huntRules);

/**
 * Shift X about a map, with moves such as `'n 3'`. On a level, the aim is to reach the flag between the rocks, or on
 * `'expert'` to take all four flags. The classic map first takes a size and a cell, and later also `'place 4 3'`.
 *
 * @example
 * let state = map.start(map.deal('classic', seededRandom('a')));
 * for (const move of ['5', '1 3', 's 2']) state = map.play(state, move).value;
 * console.log(state.marker); // { row: 3, column: 3 }
 */
export const map: Game<MapPuzzle, MapState, MapState> = checkedGame('map', mapRules);

/**
 * Returns a source of random numbers for `deal`. The same seed deals the same puzzles.
 *
 * @example
 * const random = seededRandom('week 3');
 * console.log(commute.deal('easy', random).par); // 3
 */
export function seededRandom(seed: string | number): randomness.Random {
  checkShape('seededRandom', seed, seedSchema, "a seed, which is any text or number, such as 'my seed'");
  return randomness.seededRandom(seed);
}

/**
 * Solves Commute. Returns the miles of the fewest rides that add up to `distance`, or undefined if none do.
 *
 * @param distance The miles to cover, such as `state.milesLeft`.
 * @param speeds The miles of each kind of ride, such as `state.puzzle.speeds`.
 * @example
 * console.log(shortestRides(14, [2, 5, 10])); // [ 10, 2, 2 ]
 */
export function shortestRides(distance: number, speeds: readonly number[]): number[] | undefined {
  checkShape(
    'shortestRides',
    distance,
    miles,
    `as its first argument a whole number of miles up to ${MAX_MILES}, such as state.milesLeft`,
  );
  checkShape('shortestRides', speeds, speedsSchema, 'as its second argument the speeds, such as [2, 5, 10]');
  return commuteSolver.shortestRides(distance, speeds);
}

/**
 * Solves Hunt, from the clues alone. Returns the next move, and the cells that can still hold the treasure. Followed
 * from the start, its advice always wins within par.
 *
 * @param view What `hunt.view(state)` returns, for a hunt that is not over.
 * @example
 * const state = hunt.start(hunt.deal('classic', seededRandom('a')));
 * const { shift } = adviseHunt(hunt.view(state));
 * console.log(hunt.play(state, `${shift.direction} ${shift.steps}`).ok); // true
 */
export function adviseHunt(view: HuntView): huntSolver.HuntAdvice {
  checkKind('adviseHunt', view, 'hunt view');
  return huntSolver.adviseHunt(view);
}

/**
 * Solves Map. Returns a route with the fewest moves, or undefined if there is none.
 *
 * @param start Where X is, such as `state.marker`.
 * @param goal Where it should go, such as `state.puzzle.flag`.
 * @param grid The size and the rocks. A level's `state.puzzle` has both.
 * @example
 * const grid = { size: 5, rocks: [] };
 * console.log(shortestShifts({ row: 0, column: 0 }, { row: 0, column: 4 }, grid)); // [ { direction: 'e', steps: 4 } ]
 */
export function shortestShifts(start: Cell, goal: Cell, grid: Grid): readonly Shift[] | undefined {
  checkShape('shortestShifts', start, cell, 'as its first argument a { row, column }, such as state.marker');
  checkShape('shortestShifts', goal, cell, 'as its second argument a { row, column }, such as state.puzzle.flag');
  checkShape('shortestShifts', grid, gridSchema, 'as its third argument a { size, rocks }, such as state.puzzle');
  return mapSolver.shortestShifts(start, goal, grid);
}

/**
 * Solves any level of Map, expert too. Returns the fewest moves that finish it from this state, or undefined if none do.
 *
 * @example
 * const state = map.start(map.deal('expert', seededRandom('a')));
 * console.log(shortestRoute(state).length); // 9
 */
export function shortestRoute(state: MapState): readonly Shift[] | undefined {
  checkKind('shortestRoute', state, 'map state');
  return mapReview.shortestRoute(state);
}

/**
 * Draws the way from home to campus as two lines of text: `o` for each stop, `@` for the player and `|` for campus.
 *
 * @example
 * const state = commute.start(commute.deal('classic', seededRandom('a')));
 * console.log(commuteTrack(state).split('\n')[1]); // @...................|
 */
export function commuteTrack(state: CommuteState, homeLabel?: string, campusLabel?: string): string {
  checkKind('commuteTrack', state, 'commute state');
  return commuteText.commuteTrack(state, homeLabel, campusLabel);
}

/**
 * Draws Hunt's field as text: `@` for the explorer, `o` for earlier stops, and `X` for the treasure if it is given.
 *
 * @example
 * const state = hunt.start(hunt.deal('easy', seededRandom('a')));
 * console.log(huntOverview(hunt.view(state)).split('\n')[5].trim()); // 5 . . . . @ . . . .
 */
export function huntOverview(view: HuntView, treasure?: Point): string {
  checkKind('huntOverview', view, 'hunt view');
  return huntText.huntOverview(view, treasure);
}

/**
 * Returns the sentence that ends a hunt.
 *
 * @example
 * const { field } = hunt.deal('classic', seededRandom('a'));
 * const result = hunt.play(hunt.start({ field, treasure: { x: 15, y: 18 } }), 'n 3');
 * if (result.ok) console.log(foundSentence(hunt.view(result.value))); // You found the treasure in 1 move!
 */
export function foundSentence(view: HuntView): string {
  checkKind('foundSentence', view, 'hunt view');
  return huntText.foundSentence(view);
}

/**
 * Draws a map as text, with its row and column labels. Cells in `trail` are marked `*`.
 *
 * @example
 * const state = map.start({ kind: 'classic', size: 5, row: 0, column: 3 });
 * console.log(drawMap(state).split('\n')[0]); // 0 - - - X -
 */
export function drawMap(state: MapState, trail?: readonly Cell[]): string {
  checkKind('drawMap', state, 'map state');
  return mapText.drawMap(state, trail);
}
