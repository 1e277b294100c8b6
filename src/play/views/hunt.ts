import { bold, codeBlock } from 'discord.js';
import { dotted, lines, place, spaced } from '../../discord/text.js';
import { type HuntState, type HuntView, hunt } from '../../games/hunt/rules.js';
import {
  describeDistance,
  describePoint,
  huntCloseUp,
  huntOverview,
  overviewScale,
  WHOLE_UP_TO,
} from '../../games/hunt/text.js';
import { shiftsOf } from '../../games/input.js';
import type { Translator } from '../../languages/translator.js';
import { bestMove, clueLine, idea, review } from './hunt-lessons.js';
import { briefShifts, directionControls, type GameView, shiftModal, typeMoveButton } from './view.js';

/** The first two usually fix the treasure, so a player who has lost the way needs them most. */
const CLUES_SHOWN = { first: 2, latest: 4 };

function shownClues(t: Translator, { clues, field }: HuntView): string[] {
  return clues.flatMap((clue, index) => {
    if (index >= CLUES_SHOWN.first && index < clues.length - CLUES_SHOWN.latest) return [];
    if (clue.distance === 0) return `${place(index + 1)} ${describePoint(clue.at)} ${t('hunt.the-treasure')}`;
    const change = Math.sign(clue.distance - (clues[index - 1]?.distance ?? Number.NaN));
    const warmth = (['hunt.warmer', 'hunt.same', 'hunt.colder'] as const)[change + 1];
    return dotted(clueLine(t, clue, index, field), warmth && t(warmth));
  });
}

export const huntView: GameView<HuntState> = {
  emoji: '🧭',
  idea,
  bestMove,
  review,
  movesMade: (t, { moves }) => briefShifts(t, shiftsOf(moves)),
  // The direct way needs the treasure's place, which no player could know.
  shortestRoute: () => [],

  board(t, session, state) {
    const view = hunt.view(state);
    const { field, clues } = view;
    // The only way by which the treasure reaches a board.
    const treasure = session.ending ? state.puzzle.treasure : undefined;
    const found = session.ending === 'won';
    const newest = clues.at(-1);
    // Once the treasure may be shown, the whole field is, since it can lie anywhere.
    const scale = treasure ? overviewScale(field) : 1;
    const where = lines(
      treasure && !found && t('hunt.treasure-was', { treasure: describePoint(treasure) }),
      bold(t('hunt.explorer', { point: describePoint(view.explorer) })),
      newest && !found && bold(t('hunt.distance', { distance: describeDistance(newest, field) })),
    );
    return {
      rules: spaced(
        t(field.decimals === 0 ? 'hunt.rules-rounded' : 'hunt.rules'),
        t('hunt.axes', { size: field.size }),
      ),
      history: lines(...shownClues(t, view)),
      position: lines(where, codeBlock(treasure ? huntOverview(view, treasure) : huntCloseUp(view))),
      ending: [t('hunt.found', { count: clues.length })],
      key: dotted(
        !treasure && field.size > WHOLE_UP_TO && t('key.close-up'),
        !found && t('key.you'),
        treasure && t('key.treasure'),
        newest && t('key.stops'),
        scale > 1 && t('key.scale', { scale }),
      ),
      controls: directionControls(t, session, field.size),
      tools: [typeMoveButton(t, session)],
    };
  },

  moveModal: (t, session, { explorer }) =>
    shiftModal(t, session, t('hunt.you-are-at', { point: describePoint(explorer) })),
};
