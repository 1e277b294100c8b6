import { bold, codeBlock, lines, listed, paragraphs, place, spaced } from '../../discord/text.js';
import { type Derivation, deriveTreasure } from '../../games/hunt/algebra.js';
import { type Clue, type Field, type HuntState, type HuntView, hunt } from '../../games/hunt/rules.js';
import { adviseHunt, possibleCells, possibleCounts } from '../../games/hunt/solver.js';
import { describeDistance, describePoint } from '../../games/hunt/text.js';
import { writeShift } from '../../games/shift.js';
import type { Translator } from '../../languages/translator.js';
import { describeShift, type Lesson } from './view.js';

const CELLS_NAMED = 4;
const CLUES_LISTED = 6;

export function clueLine(t: Translator, clue: Clue, index: number, field: Field): string {
  return `${place(index + 1)} ${t('hunt.clue', { point: describePoint(clue.at), distance: describeDistance(clue, field) })}`;
}

/** The first clues, and after them only those that ruled something out. */
function tellingClues(
  t: Translator,
  { clues }: HuntView,
  counts: readonly number[],
  say: (clue: Clue, index: number) => string,
): string {
  const shown = clues
    .flatMap((clue, index) =>
      index < CLUES_LISTED / 2 || counts[index + 1] !== counts[index] ? [say(clue, index)] : [],
    )
    .slice(0, 2 * CLUES_LISTED);
  return lines(
    ...shown,
    clues.length > shown.length && t('hunt.review.unlisted', { count: clues.length - shown.length }),
  );
}

/** It is given the view alone, so neither its words nor its picture can know the treasure. */
export function idea(t: Translator, state: HuntState): Lesson {
  const view = hunt.view(state);
  const { clues, field } = view;
  if (clues.length === 0) return { text: t('hunt.idea.first') };
  const counts = possibleCounts(view);
  const count = counts.at(-1) ?? 0;
  const circles = tellingClues(
    t,
    view,
    counts,
    (clue, index) =>
      `${place(index + 1)} ${t('hunt.idea.circle', { point: describePoint(clue.at), radius: describeDistance(clue, field) })}`,
  );
  const byAlgebra = clues.length > 1 && field.decimals > 0;
  const next = count > 1 ? t('hunt.idea.another', { count }) : t(byAlgebra ? 'hunt.idea.subtract' : 'hunt.idea.fixed');
  return {
    text: paragraphs(lines(t(field.decimals > 0 ? 'hunt.idea.circles' : 'hunt.idea.rings'), circles), next),
    picture: { subject: { view }, description: t('hunt.picture.circles') },
  };
}

export function bestMove(t: Translator, state: HuntState): string {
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

function rivalSentence(t: Translator, { rival, crossing }: Derivation): string | undefined {
  if (!rival) return undefined;
  const [point, { ruledOut }] = [describePoint(rival.at), rival];
  if (typeof ruledOut === 'object') return t('hunt.algebra.by-clue', { point, clue: ruledOut.clue });
  return ruledOut === 'never'
    ? t('hunt.algebra.undecided', { point, other: describePoint(crossing) })
    : t(`hunt.algebra.${ruledOut}`, { point });
}

function algebra(t: Translator, derivation: Derivation): string {
  const { circles, difference, substitution, answer } = derivation;
  return lines(
    t('hunt.algebra.circles'),
    codeBlock(lines(...circles)) + t('hunt.algebra.subtract'),
    codeBlock(lines(...difference)) + t('hunt.algebra.substitute'),
    codeBlock(lines(...substitution)) +
      lines(rivalSentence(t, derivation), answer && t('hunt.algebra.answer', { x: answer[0], y: answer[1] })),
  );
}

/** For clues that allow no algebra. */
function whatWasKnown(t: Translator, view: HuntView): string {
  const clues = view.clues.filter(({ distance }) => distance > 0);
  if (clues.length === 0) return t(view.clues.length > 0 ? 'hunt.review.lucky' : 'hunt.circles');
  const cells = possibleCells({ ...view, clues });
  return spaced(
    t(view.field.decimals > 0 ? 'hunt.review.one-circle' : 'hunt.review.rounded'),
    t('hunt.review.left', { count: cells.length, cells: listed(t, cells.map(describePoint), 60) }),
  );
}

export function review(t: Translator, state: HuntState): Lesson {
  const view = hunt.view(state);
  const { clues, field } = view;
  const treasure = describePoint(state.puzzle.treasure);
  const counts = possibleCounts(view);
  const leaving = (label: string, count = 1): string => t('labelled', { label, value: bold(t('cells', { count })) });
  const move = counts.indexOf(1);
  const derivation = deriveTreasure(view);
  const text = paragraphs(
    lines(
      t('hunt.review.cells-left'),
      leaving(t('hunt.review.start'), counts[0]),
      tellingClues(t, view, counts, (clue, index) => leaving(clueLine(t, clue, index, field), counts[index + 1])),
    ),
    derivation ? algebra(t, derivation) : whatWasKnown(t, view),
    clues[move - 1]?.distance ? t('hunt.review.fixed', { move, treasure }) : t('hunt.treasure-was', { treasure }),
  );
  const stops = listed(
    t,
    clues.map(({ at }) => describePoint(at)),
    100,
  );
  const description = lines(
    t('hunt.picture.field', { start: describePoint(field.start), treasure }),
    clues.length > 0 && t('hunt.picture.path', { stops }),
  );
  return { text, picture: { subject: { view, treasure: state.puzzle.treasure }, description } };
}

/** The solver plays the puzzle, so that the example shows good clues whatever the student did. */
export function workedExample(t: Translator, { puzzle }: HuntState): string {
  let state = hunt.start(puzzle);
  while (hunt.outcome(state) === 'playing') {
    const next = hunt.play(state, writeShift(adviseHunt(hunt.view(state)).shift));
    if (!next.ok) throw new RangeError(next.message);
    state = next.value;
  }
  // A lucky find teaches nothing, so another treasure stands in.
  if (state.moves.length <= 2) return workedExample(t, hunt.start({ ...puzzle, treasure: { x: 7, y: 2 } }));
  const view = hunt.view(state);
  const counts = possibleCounts(view);
  const derivation = deriveTreasure(view);
  const telling = view.clues.slice(0, Math.max(counts.indexOf(1), derivation ? 2 : 1));
  return lines(
    ...telling.map((clue, index) =>
      t('labelled', {
        label: clueLine(t, clue, index, view.field),
        value: t('cells', { count: counts[index + 1] ?? 1 }),
      }),
    ),
    derivation ? algebra(t, derivation) : t('hunt.treasure-was', { treasure: describePoint(puzzle.treasure) }),
  );
}
