import { bold, codeBlock } from 'discord.js';
import { lines, listed, paragraphs, place, spaced } from '../../discord/text.js';
import { type Derivation, deriveTreasure } from '../../games/hunt/algebra.js';
import { type Clue, type Field, type HuntState, type HuntView, hunt, type Point } from '../../games/hunt/rules.js';
import { adviseHunt, betterSecondStop, possibleCells, possibleCounts } from '../../games/hunt/solver.js';
import { describeDistance, describePoint } from '../../games/hunt/text.js';
import type { Translator } from '../../languages/translator.js';
import { describeShift, type Lesson } from './view.js';

const CELLS_NAMED = 8;
const CLUES_LISTED = 6;

export function clueLine(t: Translator, clue: Clue, index: number, field: Field): string {
  return `${place(index + 1)} ${t('hunt.clue', { point: describePoint(clue.at), distance: describeDistance(clue, field) })}`;
}

/** The first clues, and after them only those that ruled something out. */
function tellingClues(
  t: Translator,
  view: HuntView,
  counts: readonly number[],
  say: (clue: Clue, index: number) => string,
): string {
  // The stop on the treasure is no clue.
  const clues = view.clues.filter(({ distance }) => distance > 0);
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

function cellsThatFit(t: Translator, cells: readonly Point[]): string {
  const count = cells.length;
  if (count > CELLS_NAMED) return t('hunt.many-fit', { count });
  return t('hunt.these-fit', { count, cells: t.list(cells.map(describePoint)) });
}

/** It is given the view alone, so neither its words nor its picture can know the treasure. */
export function idea(t: Translator, state: HuntState): Lesson {
  const view = hunt.view(state);
  const { clues, field } = view;
  const isRounded = field.decimals === 0;
  if (clues.length === 0) return { text: paragraphs(t('hunt.idea.first'), isRounded && t('hunt.idea.first-rounded')) };
  const counts = possibleCounts(view);
  const circles = tellingClues(
    t,
    view,
    counts,
    (clue, index) =>
      `${place(index + 1)} ${t('hunt.idea.circle', { point: describePoint(clue.at), radius: describeDistance(clue, field) })}`,
  );
  const cells = possibleCells(view);
  // Two exact circles cross in one point, or in two that mirror each other.
  const hasTwoCircles = clues.length > 1 && !isRounded;
  const next =
    cells.length > 1
      ? spaced(cellsThatFit(t, cells), t(hasTwoCircles ? 'hunt.idea.mirror' : 'hunt.idea.tell-apart'))
      : t(hasTwoCircles ? 'hunt.idea.subtract' : 'hunt.idea.fixed');
  return {
    text: paragraphs(lines(t(isRounded ? 'hunt.idea.rings' : 'hunt.idea.circles'), circles), next),
    picture: { subject: { view }, description: t('hunt.picture.circles') },
  };
}

export function bestMove(t: Translator, state: HuntState): string {
  const { shift, possible, possibleAfter: after } = adviseHunt(hunt.view(state));
  const advice = t('hint.go', { move: describeShift(t, shift) });
  const count = possible.length;
  const [only] = count === 1 ? possible : [];
  if (only) return spaced(advice, t(after === 0 ? 'hunt.hint.finds' : 'hunt.hint.walk', { cell: describePoint(only) }));
  if (state.clues.length === 0) return spaced(advice, t('hunt.hint.edge', { count, after }));
  return spaced(
    advice,
    cellsThatFit(t, possible),
    after <= 1 ? t('hunt.hint.settles') : t('hunt.hint.narrows', { after }),
  );
}

function rivalSentence(t: Translator, { rival, crossing }: Derivation): string | undefined {
  if (!rival) return undefined;
  const point = describePoint(rival.at);
  const { ruledOut } = rival;
  const crossings = t('hunt.algebra.crossings', { point, other: describePoint(crossing) });
  if (typeof ruledOut === 'object') return spaced(crossings, t('hunt.algebra.by-clue', { point, clue: ruledOut.clue }));
  return spaced(
    crossings,
    ruledOut === 'never' ? t('hunt.algebra.both-fit') : t(`hunt.algebra.${ruledOut}`, { point }),
  );
}

function algebra(t: Translator, derivation: Derivation): string {
  const { along, across, answer } = derivation;
  const step = (sentence: string, equations: readonly string[]): string =>
    lines(sentence, codeBlock(lines(...equations)));
  // A code block ends its line by itself.
  return [
    step(t('hunt.algebra.squares'), derivation.squares),
    step(t('hunt.algebra.circles'), derivation.circles),
    step(t('hunt.algebra.subtract', { across }), derivation.difference),
    step(t('hunt.algebra.expand'), derivation.expanded),
    step(t('hunt.algebra.solve', { along }), derivation.solved),
    step(t('hunt.algebra.substitute', { along }), derivation.substitution),
    lines(rivalSentence(t, derivation), answer && t('hunt.algebra.answer', { x: answer[0], y: answer[1] })),
  ].join('');
}

/** For a win at par: how a better second stop would have beaten it. */
function savedMove(t: Translator, state: HuntState): string | undefined {
  const { field, treasure } = state.puzzle;
  const isAtPar = hunt.outcome(state) === 'won' && state.moves.length === field.par;
  const better = isAtPar && betterSecondStop(hunt.view(state), treasure);
  if (!better) return undefined;
  const { possible, chances, ownChances } = better;
  const point = describePoint(better.at);
  if (possible === 1) return t('hunt.review.go-at-once', { point });
  return t('hunt.review.better-stop', { possible, point, chances, own: ownChances });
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
    savedMove(t, state),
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
