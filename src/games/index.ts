// The package's export `wayfinder-bot/games`: what docs/ideas.md shows, and the types that go with it.

export { type CommutePuzzle, type CommuteState, commute } from './commute/rules.js';
export { shortestRides } from './commute/solver.js';
export { commuteTrack } from './commute/text.js';
export type { BadMove, Game, Level, Outcome, Result } from './game.js';
export {
  type Clue,
  type Field,
  type HuntPuzzle,
  type HuntState,
  type HuntView,
  hunt,
  type Point,
} from './hunt/rules.js';
export { adviseHunt, type HuntAdvice } from './hunt/solver.js';
export { foundSentence, huntOverview } from './hunt/text.js';
export type { Cell } from './input.js';
export type { Grid } from './map/grid.js';
export { type ClassicMap, type MapChallenge, type MapPuzzle, type MapState, map } from './map/rules.js';
export { shortestShifts } from './map/solver.js';
export { drawMap } from './map/text.js';
export { type Random, seededRandom } from './random.js';
export type { Direction, Shift } from './shift.js';
