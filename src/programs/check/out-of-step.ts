// A program that reads or prints differently from the exercise goes wrong in ways that say nothing of the cause. Each
// function here tests for one cause by experiment: it types the entries another way, and sees whether the fault is gone.
import { type GameName, games } from '../../games/list.js';
import { seededRandom } from '../../games/random.js';
import { puzzleLines } from '../protocol.js';
import type { Audience } from '../report.js';
import { failureOf, type Run } from '../runner.js';
import type { Ask, Fault, Trial } from './checklist.js';

/** Gives what the cross should say instead, if this is the fault's cause. */
export type Cause = (fault: Fault, trial: Trial, ask: Ask) => Promise<Partial<Fault> | undefined>;

/** An opening menu shows by the second entry. Later on, an extra `1` could cure a game by being played as a move. */
const MENU_SHOWS_BY = 2;
const MOVE = /^(?:[123]|[nsew] \d+)$/i;

/** The causes that any of the exercises can have. */
export function commonCauses(game: GameName, audience: Audience): Cause[] {
  const experiments = [splitsEntries, losesLines, asksItsOwnQuestion, isPlayer(game, audience)];
  // Each experiment on a program that hangs would take as long again.
  const unlessHung = (cause: Cause): Cause => {
    return async (fault, trial, ask) => (fault.failure?.kind === 'timeout' ? undefined : cause(fault, trial, ask));
  };
  return [usesStandardError, ...experiments.map(unlessHung)];
}

function cures(run: Run, { typed }: Fault, trial: Trial): boolean {
  return !trial.assess(run, typed.length).fault;
}

const usesStandardError: Cause = async (fault, trial) => {
  const { run } = fault;
  if (!run.errors || !cures({ ...run, output: `${run.output}\n${run.errors}` }, fault, trial)) return undefined;
  return {
    why: 'Your program printed this on standard error, but the checker reads only standard output. In C++, use cout, not cerr.',
  };
};

const splitsEntries: Cause = async (fault, trial, ask) => {
  const parts = fault.typed.flatMap((entry) => entry.split(' '));
  if (parts.length === fault.typed.length) return undefined;
  const run = await ask(parts);
  // A half-written program has no answer yet, but no longer trips over the entry.
  const stopsThrowing = fault.failure?.kind === 'exception' && !failureOf(run);
  if (!stopsThrowing && !cures(run, fault, trial)) return undefined;
  return {
    why:
      'Your program reads the two parts of an entry from two lines, as two input() calls do, but they are typed on one.\n' +
      'Read the line once and split it. In Python: first, second = input().split()',
  };
};

/** It prints no more for a whole further game's entries than for none. */
const losesLines: Cause = async ({ typed, run }, trial, ask) => {
  if (typed.length < 2 || run.ending.kind !== 'waiting') return undefined;
  const fewer = await ask(typed.slice(0, -1));
  const more = await ask([...typed, ...trial.input]);
  // A hunt's numbers differ from run to run.
  const wordsOf = ({ output }: Run): string => output.replace(/[\d.]/g, '');
  if (more.ending.kind !== 'waiting' || wordsOf(more) !== wordsOf(fewer)) return undefined;
  return {
    why:
      'Your program lost the lines that were typed ahead, and went on waiting for them.\n' +
      'In Java, a new Scanner for each question does that. Make one Scanner, and use it for every question.',
  };
};

/** An extra answer puts it back in step, at the start or just before the entry that went wrong. */
const asksItsOwnQuestion: Cause = async (fault, trial, ask) => {
  for (const position of new Set([0, Math.max(0, fault.typed.length - 1)])) {
    const typed = fault.typed.slice(0, position);
    const rest = fault.typed.slice(position);
    // A `y` does for a name, "Ready?" or "Press Enter".
    const mayBeMenu = position === 0 && rest.length <= MENU_SHOWS_BY;
    for (const answer of mayBeMenu ? ['y', '1'] : ['y']) {
      if (!cures(await ask([...typed, answer, ...rest]), fault, trial)) continue;
      // The answer must not merely have done the entry's work.
      if (rest.length > 0 && cures(await ask([...typed, answer]), fault, trial)) continue;
      const why =
        'Here your program asks a question of its own, such as for a name, a menu choice or a key press.\n' +
        'The checker types only what the exercise asks for, so every later answer goes to the wrong question. Take it out.';
      return { why, typed, run: await ask(typed), expected: 'only the exercise’s questions', place: undefined };
    }
  }
  return undefined;
};

/** Given one of the judge's puzzles, it prints a move. */
function isPlayer(name: GameName, { invocation }: Audience): Cause {
  const game = games[name];
  return async (_fault, _trial, ask) => {
    const { output } = await ask(puzzleLines(game.start(game.deal('medium', seededRandom(0)))));
    if (!MOVE.test(output.trimStart().split('\n', 1)[0]!.trim())) return undefined;
    const hint = invocation ? `\nTo let it play, use: ${invocation} judge ${name}` : '';
    return {
      why: `This program is a player for the judge: it reads a puzzle and prints moves. The exercise is the game itself, which a person plays.${hint}`,
    };
  };
}
