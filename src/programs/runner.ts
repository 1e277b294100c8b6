// What the checkers and the judge ask of whatever runs a program: a command on this machine, or the sandbox.
import { stripVTControlCharacters } from 'node:util';
import { counted } from '../games/game.js';

export interface Runner {
  /** Starts the program afresh, and resolves when it has ended or was stopped. */
  run(job: Job): Promise<Run>;
  /** How many runs may be under way together. */
  readonly atOnce: number;
}

export interface Job {
  /** The lines to type, without their newlines. A program that asks for more is stopped there, as `waiting`. */
  readonly input: readonly string[];
  /**
   * Makes the run a conversation. It is called with each whole line of output that is not blank, until one reply is
   * the last. The program then reads the end of its input, and the run has `ended`, whatever it does next.
   */
  reply?(line: string): Reply;
}

export interface Reply {
  /** The lines to type next. */
  readonly input: readonly string[];
  readonly isLast: boolean;
}

export interface Run {
  /** Standard output, as `plainText` gives it. */
  readonly output: string;
  /** The last `MAX_ERROR_LENGTH` characters of standard error. */
  readonly errors: string;
  readonly ending: Ending;
}

/** A program has `ended` whatever its exit status. It is `waiting` if it asked for more input than there was. */
export type Ending = { readonly kind: 'ended' | 'waiting' } | Failure;

export interface Failure {
  readonly kind: 'crash' | 'exception' | 'timeout' | 'flood';
  /** For the student, in whole sentences, such as "Your program crashed." */
  readonly message: string;
}

/** A program that prints more than this in answer to one line, or more than the total in one run, is a flood. */
export const MAX_OUTPUT_BYTES = { perLine: 64_000, total: 10_000_000 };
export const MAX_ERROR_LENGTH = 4000;

export const FLOOD: Failure = { kind: 'flood', message: 'Your program printed without end, and was stopped.' };

export function timedOut(seconds: number): Failure {
  const message = `Your program was still running after ${counted(seconds, 'second')}, and was stopped.`;
  return { kind: 'timeout', message };
}

export function failureOf({ ending }: Run): Failure | undefined {
  return 'message' in ending ? ending : undefined;
}

/** Output without colours or carriage returns. */
export function plainText(output: string): string {
  return stripVTControlCharacters(output).replaceAll('\r', '');
}
