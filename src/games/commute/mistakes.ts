import type { Mistakes } from '../game.js';
import type { CommuteState } from './rules.js';

function tookFastestThatFits({ puzzle, rides, milesLeft }: CommuteState): boolean {
  let left = puzzle.distance;
  for (const ride of rides) {
    const fastest = puzzle.speeds.findLast((speed) => speed <= left);
    if (fastest !== undefined && ride !== fastest) return false;
    left -= ride;
  }
  return milesLeft !== 0 || rides.length > puzzle.par;
}

/** Going past campus is a mistake of its own only while some ride still fitted. */
function overshotNeedlessly({ puzzle, rides, milesLeft }: CommuteState): boolean {
  return milesLeft < 0 && milesLeft + (rides.at(-1) ?? 0) >= puzzle.speeds[0];
}

export const commuteMistakes: Mistakes<CommuteState> = {
  in: (state) => [
    ...(tookFastestThatFits(state) ? ['greedy'] : []),
    ...(overshotNeedlessly(state) ? ['overshot'] : []),
  ],
};
