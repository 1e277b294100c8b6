import { bold, codeBlock, subtext } from 'discord.js';
import { lines, listed, paragraphs, spaced } from '../../discord/text.js';
import { shiftsOf } from '../../games/input.js';
import { shifted } from '../../games/map/grid.js';
import { type Run, reviewRoute, trapBetween, type WrongTurn } from '../../games/map/review.js';
import { type MapChallenge, type MapLevel, type MapState, map } from '../../games/map/rules.js';
import { shortestShifts } from '../../games/map/solver.js';
import { drawRoute } from '../../games/map/text.js';
import type { Shift } from '../../games/shift.js';
import type { Translator } from '../../languages/translator.js';
import { describeShift, type Lesson } from './view.js';

// The hints and the review of Map's levels with one flag.

const RUNS_NAMED = 3;
const ROOM_FOR_MOVES = 270;

export function idea(t: Translator, state: MapState, puzzle: MapChallenge): Lesson {
  const { marker = puzzle.start } = state;
  const count = shortestShifts(marker, puzzle.flag, puzzle)?.length ?? 0;
  if (count === 1) return { text: t('map.idea.in-sight') };
  const trap = trapBetween(marker, puzzle.flag, puzzle);
  return { text: paragraphs(t('map.corners'), trap && t('map.idea.trap', trap), t('map.idea', { count })) };
}

export function bestMove(t: Translator, state: MapState, puzzle: MapChallenge): string {
  const { marker = puzzle.start } = state;
  const [first, ...rest] = shortestShifts(marker, puzzle.flag, puzzle) ?? [];
  if (!first) throw new RangeError('A hint needs a challenge that is still open.');
  const move = describeShift(t, first);
  if (rest.length === 0) return spaced(t('hint.go', { move }), t('map.hint.clear'));
  return t('map.hint.corner', { move, count: rest.length, ...shifted(marker, first.direction, first.steps) });
}

/** The player's route if they moved, and a route at par if one is given, each in words and on the map. */
export function routeSections(
  t: Translator,
  puzzle: MapLevel,
  taken: readonly Shift[],
  atPar: readonly Shift[] | undefined,
): string {
  function section(heading: 'map.review.yours' | 'map.review.shortest', shifts: readonly Shift[]): string {
    const moves = shifts.map((shift) => describeShift(t, shift));
    const drawing = codeBlock(drawRoute(puzzle, shifts));
    return lines(bold(t(heading, { count: shifts.length })), listed(t, moves, ROOM_FOR_MOVES), drawing);
  }
  return lines(taken.length > 0 && section('map.review.yours', taken), atPar && section('map.review.shortest', atPar));
}

export function runSentence(t: Translator, { first, last, instead, turnsBack }: Run): string {
  const moves = t(last === first + 1 ? 'map.review.two-moves' : 'map.review.many-moves', { first, last });
  if (!instead) return t('map.review.nowhere', { moves });
  return t(turnsBack ? 'map.review.turned-back' : 'map.review.split', { moves, move: describeShift(t, instead) });
}

/** It names cells, since the player may have made that stretch in several moves. */
function wrongTurnSentence(t: Translator, { from, to, better }: WrongTurn): string {
  return t('map.review.wrong-turn', { ...from, toRow: to.row, toColumn: to.column, better: describeShift(t, better) });
}

export function review(t: Translator, state: MapState, puzzle: MapChallenge): Lesson {
  const taken = shiftsOf(state.moves);
  const isAtPar = map.outcome(state) === 'won' && taken.length === puzzle.par;
  const { runs, wrongTurn, corrected } = reviewRoute(puzzle, taken);
  const mistakes = paragraphs(
    ...runs.slice(0, RUNS_NAMED).map((run) => runSentence(t, run)),
    wrongTurn && wrongTurnSentence(t, wrongTurn),
  );
  const trap = trapBetween(puzzle.start, puzzle.flag, puzzle);
  const text = paragraphs(
    mistakes || (taken.length > 0 && t(isAtPar ? 'map.review.at-par' : 'map.review.on-course')),
    trap && t('map.review.trap', trap),
    lines(routeSections(t, puzzle, taken, isAtPar ? undefined : corrected), subtext(t('map.review.key'))),
  );
  return { text };
}
