// The package's export `wayfinder-bot/games`. A name that has been released here stays.

export { type CommutePuzzle, type CommuteState, commute, INVALID_CHOICE, RIDE_NAMES } from './commute/rules.js';
export { greedyRemainder, shortestRides, turnThatSlipped } from './commute/solver.js';
export { commuteEnding, commuteTrack, milesSentence } from './commute/text.js';
export {
  type BadMove as Refusal,
  counted,
  type Game,
  LEVELS,
  type Level,
  type Outcome,
  pointsFor,
  type RefusalCode,
  type Result,
  RULES_VERSION,
} from './game.js';
export {
  type Clue,
  FIELDS,
  type Field,
  type HuntPuzzle,
  type HuntState,
  type HuntView,
  hunt,
  type Point,
} from './hunt/rules.js';
export { adviseHunt, type HuntAdvice, possibleCells, possibleCounts } from './hunt/solver.js';
export {
  describeDistance,
  describePoint,
  distanceSentence,
  explorerSentence,
  foundSentence,
  huntOverview,
  overviewScale,
} from './hunt/text.js';
export { type Cell, readCell, readNumberWord, readShift, readWholeNumber, tidy } from './input.js';
export { GAME_NAMES, type GameName, games, type Puzzle, replay, type State, type View } from './list.js';
export { type Grid, shifted } from './map/grid.js';
export {
  type ClassicMap,
  classicMap,
  halfGiven,
  LARGEST_MAP,
  type MapChallenge,
  type MapPuzzle,
  type MapState,
  map,
  offTheMap,
  placing,
  SMALLEST_MAP,
} from './map/rules.js';
export { shortestShifts } from './map/solver.js';
export { describeCell, drawMap, EXITING, flagSentence, placedSentence, sizeSentence } from './map/text.js';
export { pick, type Random, seededRandom } from './random.js';
export { range } from './range.js';
export { DIRECTION_NAMES, DIRECTIONS, type Direction, describeShift, type Shift, writeShift } from './shift.js';
