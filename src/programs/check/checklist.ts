// The words that all three checkers share.
import type { Failure, Run } from '../runner.js';

/** One line of a report. */
export interface Check {
  readonly name: string;
  /** If one of these fails, a fault here may be only its consequence, and gets no cross of its own. */
  readonly needs?: readonly Check[];
}

/** One game that the checker plays. */
export interface Trial {
  /** The check that it is chiefly for. */
  readonly aim: Check;
  readonly input: readonly string[];
  /** Reads a run in which the first `entries` lines of the input were typed. */
  assess(run: Run, entries: number): Finding;
}

/** What one run has shown, up to its first fault. Nothing after that is evidence. */
export interface Finding {
  readonly met: readonly Check[];
  /** Faults that the run could be followed past, such as a misspelt word. */
  readonly slips?: readonly Fault[];
  readonly fault?: Fault;
  /** Shown too, despite the fault, if the program took the last entry before it ended. */
  readonly metIfPlayedOut?: readonly Check[];
}

export interface Fault {
  readonly check: Check;
  /** If this check has a fault too, this one follows from it, and counts for nothing. */
  readonly unless?: Check;
  /** What was typed up to the fault. */
  readonly typed: readonly string[];
  /** What the exercise asks at this point. */
  readonly why: string;
  readonly expected: string;
  readonly run: Run;
  /** Where the output was last right. */
  readonly from: number;
  /** Where it is wrong. Without this, something is missing. */
  readonly place?: Place | undefined;
  /** How the program broke there, if it did. */
  readonly failure?: Failure | undefined;
  /** It depends on the program's own secret, so another run would not show it again. */
  readonly isUnrepeatable?: boolean;
}

/** A stretch of a program's output. */
export interface Place {
  readonly start: number;
  readonly end: number;
}

/** Runs the program with exactly these lines. */
export type Ask = (input: readonly string[]) => Promise<Run>;

export const WORDING: Check = { name: 'Has no slip of wording, such as a misspelt word' };
export const EXITS: Check = { name: 'Ends by itself, with no crash and no endless loop' };

export const THE_END = 'the end of the program';
/** Enough for "Press Enter to close", however it is written. */
export const ENTERS = ['', ''];
/** What is typed after a game may happen to answer this question, so it is also known by its words. */
export const PLAY_AGAIN = /\bagain\W{0,3}\?|\by(?:es)? ?(?:\/|or) ?no?\b/i;
export const STILL_ASKING =
  'The game is over, but your program still asks for input, as with “Play again?”. It should end here.';
