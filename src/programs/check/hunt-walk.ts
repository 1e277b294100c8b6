// Says what one walk along a route has shown: first its positions, then its distances, then how it ended.
import { FIELDS, samePoint, shownDistance } from '../../games/hunt/rules.js';
import { describePoint } from '../../games/hunt/text.js';
import { failureOf, type Run } from '../runner.js';
import {
  type Check,
  EXITS,
  type Fault,
  type Finding,
  PLAY_AGAIN,
  type Place,
  STILL_ASKING,
  THE_END,
} from './checklist.js';
import {
  type Clue,
  closingNumbers,
  goesOnAfterLastStop,
  placeOf,
  positionOf,
  promptSplitsClues,
  takesAnotherMove,
  type Walk,
} from './hunt-output.js';
import { moveOnto, OPENING_MOVES } from './hunt-routes.js';
import { bestFit, type Fit, fit, mistakenFits } from './hunt-treasure.js';

export const FIRST_MOVE: Check = { name: 'Takes a first move, and shows where the explorer is then' };
export const MOVES: Check = { name: 'Shows where the explorer is after every further move', needs: [FIRST_MOVE] };
export const DISTANCES: Check = { name: 'Shows the distance to the treasure after each move', needs: [MOVES] };
export const ENDS: Check = { name: 'Ends the game when the explorer stops on the treasure', needs: [DISTANCES] };
export const COUNTS: Check = { name: 'Says how many moves it took', needs: [ENDS] };
/** A fault in one of these shows that those before it were met. */
const IN_ORDER = [FIRST_MOVE, MOVES, DISTANCES, ENDS, COUNTS, EXITS];

const FIELD = FIELDS.classic;
/** Three distances fix a cell, so it takes a fourth to show that it was no chance. */
const ENOUGH_CLUES = 4;
/** A mistaken formula can fit a few distances by chance, but not this many. */
const CLUES_FOR_A_MISTAKE = 16;

const COMPASS =
  'Show the position after each move. n adds to y and s subtracts from it. e adds to x and w subtracts from it.';
const FORMULA = 'The distance is sqrt(dx * dx + dy * dy) from the new position, shown with one decimal or more.';
const NO_CELL_FITS = 'The treasure stays in one cell of the field, but no cell fits what you show after these moves.';
const STOP_ON_IT =
  'The game goes on until the explorer stops on it, with both x and y equal. Walking over it finds nothing.';
const NO_LOOP = 'Your program ended after one move. Put the move in a loop that goes on until the treasure is found.';

/** A fault at a move, counted from 1. */
interface Misstep extends Pick<Fault, 'check' | 'why' | 'expected' | 'place' | 'failure'> {
  readonly move: number;
  /** Later checks that the run has shown all the same. */
  readonly alsoMet?: readonly Check[];
}

export function assessWalk(walk: Walk, run: Run, entries: number): Finding {
  const isWholeRoute = entries === walk.moves.length;
  const misstep = isWholeRoute ? firstMisstep(walk, run) : misstepInPositions(walk, run, entries);
  if (!misstep) return { met: isWholeRoute ? IN_ORDER : [] };

  const { check, move, alsoMet = [] } = misstep;
  const shown = walk.positions.length;
  const before = IN_ORDER.slice(0, IN_ORDER.indexOf(check));
  // An opening is too short to vouch for more than the first move.
  const met = shown < OPENING_MOVES ? before.slice(0, 1) : before;
  const lastRight = Math.min(shown, move - 1);
  const from = lastRight > 0 ? endOfLine(run.output, placeOf(walk, positionOf(walk, lastRight)).end) : 0;
  // Only the positions are the same whichever treasure the program hides.
  const isUnrepeatable = check !== FIRST_MOVE && check !== MOVES;
  const fault = { ...misstep, typed: walk.moves.slice(0, move), run, from, isUnrepeatable };
  return { met: [...met, ...alsoMet], fault };
}

/** A part of a route cannot be relied on to give the treasure away. */
function misstepInPositions(walk: Walk, run: Run, entries: number): Misstep | undefined {
  if (walk.positions.length < entries) return wrongPosition(walk, run);
  const failure = failureOf(run);
  if (!failure) return undefined;
  const check = entries === 0 ? FIRST_MOVE : MOVES;
  return { check, move: entries, why: failure.message, expected: 'the question for a move', failure };
}

function firstMisstep(walk: Walk, run: Run): Misstep | undefined {
  const shown = walk.positions.length;
  const hasStopped = run.ending.kind === 'ended' && !goesOnAfterLastStop(walk);
  if (shown <= 1 || (shown < OPENING_MOVES && !hasStopped)) return wrongPosition(walk, run);

  const best = bestFit(walk);
  const { treasure, clues } = best;
  if (promptSplitsClues(walk, clues)) return oneMoveLate(walk, clues);

  // The winning move need not show its clue. Within the opening, a few numbers could fit a win by chance.
  const winningMove = moveOnto(treasure, walk);
  const reachedTreasure = winningMove > 0 && clues.length >= Math.max(winningMove - 1, OPENING_MOVES);
  if (reachedTreasure) return misstepAtWin(walk, run, best, winningMove);

  // The last position may be part of a closing message, which has no distance.
  if (clues.length < (hasStopped ? shown - 1 : shown)) return wrongDistance(walk, best);
  if (winningMove === 0 && clues.length >= OPENING_MOVES) return offTheField(walk, best);
  return hasStopped ? endedEarly(walk, best) : wrongPosition(walk, run);
}

function wrongPosition({ start, moves, stops, positions }: Walk, run: Run): Misstep {
  const shown = positions.length;
  const from = describePoint(stops[shown - 1] ?? start);
  const to = describePoint(stops[shown]!);
  const rule = [COMPASS, `So ${moves[shown]} leads from ${from} to ${to}.`, layoutHint(`Explorer: ${to}`)].join('\n');
  return {
    check: shown === 0 ? FIRST_MOVE : MOVES,
    move: shown + 1,
    why: shown === 1 && run.ending.kind === 'ended' ? NO_LOOP : rule,
    expected: `the position ${to}, in any wording`,
    failure: failureOf(run),
  };
}

function oneMoveLate(walk: Walk, clues: readonly Clue[]): Misstep {
  const why = 'The position or the distance is one move late: move first, then work out and show both.';
  const expected = 'both for the latest move, before the next question';
  return { check: DISTANCES, move: 2, why, expected, place: placeOf(walk, clues[1]!) };
}

function wrongDistance(walk: Walk, best: Fit): Misstep {
  const shown = walk.positions.length;
  const needed = Math.max(ENOUGH_CLUES, Math.min(shown - 1, CLUES_FOR_A_MISTAKE), best.clues.length);
  const known = [...mistakenFits(walk), { ...best, mistake: '' }].find(({ clues }) => clues.length >= needed);
  if (!known) {
    const move = Math.min(shown, ENOUGH_CLUES + 1);
    const why = [FORMULA, NO_CELL_FITS, layoutHint('Explorer: (15, 18)  Distance: 7.28')].join('\n');
    const place = placeOf(walk, { first: positionOf(walk, 1).first, last: positionOf(walk, move).last });
    return { check: DISTANCES, move, why, expected: 'after each move, a distance to the same treasure', place };
  }

  const { treasure, mistake, clues } = known;
  const move = fit(walk, treasure).clues.length + 1;
  const stop = walk.stops[move - 1]!;
  const where = `Your treasure seems to be at ${describePoint(treasure)}, and the explorer is at ${describePoint(stop)}.`;
  return {
    check: DISTANCES,
    move,
    why: [FORMULA, mistake, where].filter(Boolean).join('\n'),
    expected: `the distance ${shownDistance(stop, treasure, FIELD)}`,
    place: placeOf(walk, clues[move - 1] ?? nextAfter(clues)),
  };
}

/** Where the clue after these would stand, if it were laid out as they are. */
function nextAfter(clues: readonly Clue[]): Clue {
  const { first, last } = clues.at(-1)!;
  const stride = last - clues.at(-2)!.last;
  return { first: first + stride, last: last + stride };
}

function offTheField(walk: Walk, { treasure, clues }: Fit): Misstep {
  return {
    check: DISTANCES,
    move: ENOUGH_CLUES,
    why: `Your distances put the treasure at ${describePoint(treasure)}, off the field. rand() % 30 + 1 gives 1 to 30.`,
    expected: `distances to a treasure with x and y from 1 to ${FIELD.size}`,
    place: placeOf(walk, { first: clues[0]!.first, last: clues[ENOUGH_CLUES - 1]!.last }),
  };
}

function endedEarly(walk: Walk, { treasure, clues }: Fit): Misstep {
  const { figures, stops, positions } = walk;
  const shown = positions.length;
  // The last move's stop may not have been shown. The program's own count tells.
  const tookOneMore = figures.slice(positions.at(-1)! + 2).some(({ value }) => value === shown + 1);
  const move = Math.min(stops.length, tookOneMore ? shown + 1 : shown);
  const stop = stops[move - 1]!;
  const isKnown = clues.length >= ENOUGH_CLUES && !samePoint(stop, treasure);
  const evidence = isKnown
    ? `, but your distances put the treasure at ${describePoint(treasure)}`
    : ', and showed no distance of 0';
  const why = `Your program ended with the explorer at ${describePoint(stop)}${evidence}.\n${STOP_ON_IT}`;
  // A game that closes with its count was played to its end, if to the wrong one.
  const hasCounted = isKnown && closingNumbers(walk, clues.at(-1), treasure).includes(shown);
  const alsoMet = hasCounted ? [COUNTS, EXITS] : [];
  return { check: ENDS, move, why, expected: 'the position, the distance, and the next question', alsoMet };
}

function misstepAtWin(walk: Walk, run: Run, { treasure, clues }: Fit, move: number): Misstep | undefined {
  const found = `The explorer stopped on the treasure at ${describePoint(treasure)} with move ${move}`;
  const lastClue = clues[move - 2];
  const closing = upToQuestion(run.output, lastClue ? endOfLine(run.output, placeOf(walk, lastClue).end) : 0);
  // Whatever follows a question is another game.
  const failure = closing ? undefined : failureOf(run);

  if (!closing && takesAnotherMove(walk, move)) {
    const place = placeOf(walk, { first: positionOf(walk, move).first, last: positionOf(walk, move + 1).last });
    const why = `${found}, but your program took another move.`;
    return { check: ENDS, move: move + 1, why, expected: `the end of the game after move ${move}`, place };
  }
  if (!closingNumbers(walk, lastClue, treasure, closing?.end).includes(move)) {
    const hint = layoutHint(`You found the treasure in ${move} moves!`);
    const why = `${found}. Each move counts once, however long.\n${hint}`;
    const expected = `the number ${move}, in the closing message`;
    const alsoMet = run.ending.kind === 'ended' ? [EXITS] : [];
    return { check: COUNTS, move, why, expected, place: closing, failure, alsoMet };
  }
  if (run.ending.kind === 'ended' && !closing) return undefined;
  return { check: EXITS, move, why: STILL_ASKING, expected: THE_END, place: closing, failure };
}

/** From the closing message's start up to a "Play again?", if there is one and it is not just the usual prompt. */
function upToQuestion(output: string, start: number): Place | undefined {
  const question = PLAY_AGAIN.exec(output);
  return question && question.index >= start ? { start, end: question.index + question[0].length } : undefined;
}

/** The wording is free, so the checker may have failed to read a right answer. */
function layoutHint(example: string): string {
  return `If you think that yours is right, try this layout, which the checker always understands: ${example}`;
}

function endOfLine(output: string, index: number): number {
  const end = output.indexOf('\n', index);
  return end < 0 ? index : end;
}
