import type { Mistakes } from '../game.js';
import { type HuntState, hunt } from './rules.js';
import { possibleCounts } from './solver.js';

/** Once only one cell fits, one move for x and one for y are enough. */
function keptSearching(state: HuntState): boolean {
  const fixedAt = possibleCounts(hunt.view(state)).indexOf(1);
  return fixedAt >= 0 && state.moves.length - fixedAt > 2;
}

export const huntMistakes: Mistakes<HuntState> = { in: (state) => (keptSearching(state) ? ['kept-searching'] : []) };
