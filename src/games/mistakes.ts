import type { CommuteState } from './commute/rules.js';
import { winningRides } from './commute/solver.js';
import { type HuntState, hunt } from './hunt/rules.js';
import { possibleCounts } from './hunt/solver.js';
import { shiftsOf } from './input.js';
import type { State } from './list.js';
import { straighten } from './map/review.js';
import type { MapState } from './map/rules.js';

/** The mistakes that a debrief counts. Each has the sentence `mistake.<name>` in the catalogue. */
export const MISTAKES = ['greedy', 'overshot', 'kept-searching', 'split-line', 'turned-back', 'extra-corners'] as const;
export type Mistake = (typeof MISTAKES)[number];

type Findings = Partial<Record<Mistake, boolean>>;

function tookFastestThatFits({ puzzle, rides }: CommuteState): boolean {
  let left = puzzle.distance;
  for (const ride of rides) {
    const fastest = puzzle.speeds.findLast((speed) => speed <= left);
    if (fastest !== undefined && ride !== fastest) return false;
    left -= ride;
  }
  return true;
}

function inCommute(state: CommuteState): Findings {
  const { puzzle, rides, milesLeft } = state;
  // A student who was cut off on the way to par has made no mistake.
  const missedPar = !winningRides({ ...state, puzzle: { ...puzzle, turns: puzzle.par } });
  return {
    greedy: missedPar && tookFastestThatFits(state),
    // Going past campus is a mistake of its own only while some ride still fitted.
    overshot: milesLeft < 0 && milesLeft + (rides.at(-1) ?? 0) >= puzzle.speeds[0],
  };
}

function inHunt(state: HuntState): Findings {
  // Once only one cell fits, one move for x and one for y are enough.
  const fixedAt = possibleCounts(hunt.view(state)).indexOf(1);
  return { 'kept-searching': fixedAt >= 0 && state.moves.length - fixedAt > 2 };
}

function inMap({ puzzle, moves }: MapState): Findings {
  // A stored move begins with its direction's letter.
  const directions = moves.map((move) => move.charAt(0)).join('');
  return {
    'split-line': /(.)\1/.test(directions),
    'turned-back': /ns|sn|ew|we/.test(directions),
    'extra-corners': puzzle.kind === 'challenge' && straighten(shiftsOf(moves)).length > puzzle.par,
  };
}

function findingsIn(state: State): Findings {
  if (state.game === 'commute') return inCommute(state);
  return state.game === 'hunt' ? inHunt(state) : inMap(state);
}

export function mistakesIn(state: State): Mistake[] {
  const findings = findingsIn(state);
  return MISTAKES.filter((mistake) => findings[mistake]);
}
