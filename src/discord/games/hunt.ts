import { type Clue, type Field, type HuntState, type HuntView, hunt } from '../../games/hunt/rules.js';
import { adviseHunt, possibleCounts, shiftsBetween } from '../../games/hunt/solver.js';
import { describeDistance, describePoint, huntOverview, overviewScale } from '../../games/hunt/text.js';
import type { Translator } from '../../languages/translator.js';
import { bold, codeBlock, dotted, lines, listed, paragraphs, place, spaced } from '../views/text.js';
import {
  briefShifts,
  describeShift,
  directionControls,
  type GameView,
  type Lesson,
  shiftBox,
  shiftsOf,
  typeMoveButton,
} from './view.js';

const CLUES_SHOWN = 5;
const CELLS_NAMED = 4;
const CLUES_LISTED = 10;

function clueLine(t: Translator, clue: Clue, index: number, field: Field): string {
  return `${place(index + 1)} ${t('hunt.clue', { point: describePoint(clue.at), distance: describeDistance(clue, field) })}`;
}

function recentClues(t: Translator, { clues, field }: HuntView): string[] {
  const first = Math.max(0, clues.length - CLUES_SHOWN);
  return clues.slice(first).map((clue, offset) => {
    const index = first + offset;
    if (clue.distance === 0) return `${place(index + 1)} ${describePoint(clue.at)} ${t('hunt.the-treasure')}`;
    const change = Math.sign(clue.distance - (clues[index - 1]?.distance ?? Number.NaN));
    const warmth = (['hunt.warmer', 'hunt.same', 'hunt.colder'] as const)[change + 1];
    return dotted(clueLine(t, clue, index, field), warmth && t(warmth));
  });
}

function bestMove(t: Translator, state: HuntState): string {
  const { shift, possible, possibleAfter: after } = adviseHunt(hunt.view(state));
  const advice = t('hint.go', { move: describeShift(t, shift) });
  const cells = possible.slice(0, CELLS_NAMED).map(describePoint).join(t('list.separator'));
  const count = possible.length;
  if (count === 1) return spaced(advice, t(after === 0 ? 'hunt.hint.finds' : 'hunt.hint.walk', { cell: cells }));
  if (state.clues.length === 0) return spaced(advice, t('hunt.hint.edge', { count, after }));
  return spaced(
    advice,
    count <= CELLS_NAMED ? t('hunt.these-fit', { count, cells }) : t('hunt.many-fit', { count }),
    after <= 1 ? t('hunt.hint.settles') : t('hunt.hint.narrows', { after }),
  );
}

function review(t: Translator, state: HuntState): Lesson {
  const { puzzle, clues } = state;
  const treasure = describePoint(puzzle.treasure);
  const counts = possibleCounts(hunt.view(state));
  const leaving = (label: string, count = 1): string => t('labelled', { label, value: bold(t('cells', { count })) });
  // A long game lists its first clues, and after them only those that ruled something out.
  const shown = clues
    .flatMap((clue, index) =>
      index < CLUES_LISTED || counts[index + 1] !== counts[index]
        ? [leaving(clueLine(t, clue, index, puzzle.field), counts[index + 1])]
        : [],
    )
    .slice(0, 2 * CLUES_LISTED);
  const move = counts.indexOf(1);
  const text = paragraphs(
    lines(
      t('hunt.review.cells-left'),
      leaving(t('hunt.review.start'), counts[0]),
      ...shown,
      clues.length > shown.length && t('hunt.review.unlisted', { count: clues.length - shown.length }),
    ),
    clues[move - 1]?.distance ? t('hunt.review.fixed', { move, treasure }) : t('hunt.treasure-was', { treasure }),
    t('hunt.circles'),
  );
  const stops = listed(
    t,
    clues.map(({ at }) => describePoint(at)),
    100,
  );
  const description = lines(
    t('hunt.picture.field', { start: describePoint(puzzle.field.start), treasure }),
    clues.length > 0 && t('hunt.picture.path', { stops }),
  );
  return { text, picture: { subject: state, description } };
}

export const huntView: GameView<HuntState> = {
  emoji: '🧭',
  bestMove,
  review,
  movesMade: (t, { moves }) => briefShifts(t, shiftsOf(moves)),
  shortestRoute: (t, { explorer, puzzle }) => briefShifts(t, shiftsBetween(explorer, puzzle.treasure)),

  board(t, session, state) {
    const view = hunt.view(state);
    const { field, clues } = view;
    // The only way by which the treasure reaches a board.
    const treasure = session.ending ? state.puzzle.treasure : undefined;
    const found = session.ending === 'won';
    const newest = clues.at(-1);
    const scale = overviewScale(field);
    const where = lines(
      treasure && !found && t('hunt.treasure-was', { treasure: describePoint(treasure) }),
      bold(t('hunt.explorer', { point: describePoint(view.explorer) })),
      newest && !found && bold(t('hunt.distance', { distance: describeDistance(newest, field) })),
    );
    return {
      rules: lines(t(field.decimals === 0 ? 'hunt.rules-rounded' : 'hunt.rules'), t('hunt.axes', { size: field.size })),
      position: lines(paragraphs(where, lines(...recentClues(t, view))), codeBlock(huntOverview(view, treasure))),
      ending: [t('hunt.found', { count: clues.length })],
      key: dotted(
        !found && t('key.you'),
        treasure && t('key.treasure'),
        newest && t('key.stops'),
        scale > 1 && t('key.scale', { scale }),
      ),
      controls: directionControls(t, session),
      tools: [typeMoveButton(t, session)],
    };
  },

  moveBox: (t, session, { explorer }) => shiftBox(t, session, t('hunt.you-are-at', { point: describePoint(explorer) })),
};
