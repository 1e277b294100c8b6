import { bold, codeBlock, subtext } from 'discord.js';
import { lines, listed, paragraphs, spaced } from '../../discord/text.js';
import { type Cell, shiftsOf } from '../../games/input.js';
import { shifted } from '../../games/map/grid.js';
import { type Run, reviewRoute, trapBetween, type WrongTurn } from '../../games/map/review.js';
import { type MapChallenge, type MapState, map } from '../../games/map/rules.js';
import { shortestShifts } from '../../games/map/solver.js';
import { drawMap } from '../../games/map/text.js';
import { range } from '../../games/range.js';
import type { Shift } from '../../games/shift.js';
import type { Translator } from '../../languages/translator.js';
import { describeShift, type Lesson } from './view.js';

const RUNS_NAMED = 3;

/** Hints and reviews are offered only where there is a par. */
function challengeOf({ puzzle }: MapState): MapChallenge {
  if (puzzle.kind === 'classic') throw new RangeError('The classic map has no par.');
  return puzzle;
}

export function bestRoute(state: MapState): readonly Shift[] {
  const puzzle = challengeOf(state);
  return shortestShifts(puzzle.start, puzzle.flag, puzzle) ?? [];
}

export function idea(t: Translator, state: MapState): Lesson {
  const puzzle = challengeOf(state);
  const { marker = puzzle.start } = state;
  const count = shortestShifts(marker, puzzle.flag, puzzle)?.length ?? 0;
  if (count === 1) return { text: t('map.idea.in-sight') };
  const trap = trapBetween(marker, puzzle.flag, puzzle);
  return { text: paragraphs(t('map.corners'), trap && t('map.idea.trap', trap), t('map.idea', { count })) };
}

export function bestMove(t: Translator, state: MapState): string {
  const puzzle = challengeOf(state);
  const { marker = puzzle.start } = state;
  const [first, ...rest] = shortestShifts(marker, puzzle.flag, puzzle) ?? [];
  if (!first) throw new RangeError('A hint needs a challenge that is still open.');
  const move = describeShift(t, first);
  if (rest.length === 0) return spaced(t('hint.go', { move }), t('map.hint.clear'));
  return t('map.hint.corner', { move, count: rest.length, ...shifted(marker, first.direction, first.steps) });
}

/** The map at its start, with the route's cells marked. */
export function drawRoute(puzzle: MapChallenge, shifts: readonly Shift[]): string {
  const trail: Cell[] = [];
  for (const { direction, steps } of shifts) {
    const from = trail.at(-1) ?? puzzle.start;
    trail.push(...range(steps, 1).map((step) => shifted(from, direction, step)));
  }
  return codeBlock(drawMap(map.start(puzzle), trail));
}

function routeSection(
  t: Translator,
  heading: 'map.review.yours' | 'map.review.shortest',
  puzzle: MapChallenge,
  shifts: readonly Shift[],
): string {
  const moves = shifts.map((shift) => describeShift(t, shift));
  return lines(bold(t(heading, { count: shifts.length })), listed(t, moves, 270), drawRoute(puzzle, shifts));
}

export function runSentence(t: Translator, { first, last, instead, turnsBack }: Run): string {
  const moves = t(last === first + 1 ? 'map.review.two-moves' : 'map.review.many-moves', { first, last });
  if (!instead) return t('map.review.nowhere', { moves });
  return t(turnsBack ? 'map.review.turned-back' : 'map.review.split', { moves, move: describeShift(t, instead) });
}

function wrongTurnSentence(t: Translator, { from, taken, better }: WrongTurn): string {
  return t('map.review.wrong-turn', { ...from, taken: describeShift(t, taken), better: describeShift(t, better) });
}

export function review(t: Translator, state: MapState): Lesson {
  const puzzle = challengeOf(state);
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
    lines(
      taken.length > 0 && routeSection(t, 'map.review.yours', puzzle, taken),
      !isAtPar && routeSection(t, 'map.review.shortest', puzzle, corrected),
      subtext(t('map.review.key')),
    ),
  );
  return { text };
}
