import { stripVTControlCharacters, styleText } from 'node:util';
import type { Failure } from './runner.js';

export interface Test {
  readonly name: string;
  /** A test is blocked when it can say nothing until another one passes. */
  readonly status: 'passed' | 'failed' | 'blocked';
  readonly output: string;
}

export interface Report {
  /** From 0 to 100. */
  readonly score: number;
  readonly tests: readonly Test[];
  /** One line, such as "8 of 10 checks passed." */
  readonly summary: string;
  /** What follows the summary in a terminal. */
  readonly footer: string;
  /** How the program broke, in each way that a cross holds against it. An ordinary cross adds nothing here. */
  readonly failures: readonly (Failure['kind'] | 'not-run')[];
  /** Only from the judge. */
  readonly standing?: Standing;
}

export interface Standing {
  readonly won: number;
  readonly games: number;
  /** The mean in the games that were won, if any were. */
  readonly moves: number | undefined;
}

/** Who reads a report. */
export interface Audience {
  /** How they started Wayfinder. Without it, as in Discord, the report names no command and no flag. */
  readonly invocation?: string | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

const MARKS = { passed: ['green', '✓'], failed: ['red', '✗'], blocked: ['dim', '·'] } as const;
const LABEL_WIDTH = 10;
const MAX_LINE_LENGTH = 200;
const ERROR_LINES = 10;
const BAR_WIDTH = 30;

export function clip(line: string): string {
  return line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
}

/** Leaves out the middle of a long list. */
export function abridge(lines: readonly string[], head: number, tail: number): readonly string[] {
  const hidden = lines.length - head - tail;
  return hidden > 1 ? [...lines.slice(0, head), `… ${hidden} more lines …`, ...lines.slice(-tail)] : lines;
}

/** Lines beside a label. */
export function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => (index === 0 ? `${label}:` : '').padEnd(LABEL_WIDTH) + line);
}

export function errorLines(errors: string): string[] {
  const lines = errors.trimEnd().split(/\r?\n/).slice(-ERROR_LINES);
  return errors.trim() ? ['Its standard error ended with:', ...lines.map((line) => `  ${clip(line)}`)] : [];
}

/** A program's control characters could clear the screen, or forge a tick. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '�');
}

/** For a program that did not compile or start. `name` is the check that it failed, such as "Compiles". */
export function notRunReport(name: string, output: string): Report {
  const tests = [{ name, status: 'failed', output }] as const;
  return { score: 0, tests, summary: 'Your program could not be run.', footer: '', failures: ['not-run'] };
}

/** A test's name after its tick, cross or dot. */
export function titleOf({ name, status }: Test): string {
  return `${MARKS[status][1]} ${name}${status === 'blocked' ? ' (not checked yet)' : ''}`;
}

export function formatText({ tests, summary, footer }: Report, inColour: boolean): string {
  const blocks = tests.map((test) => {
    const { status, output } = test;
    const title = inColour ? styleText(MARKS[status][0], titleOf(test)) : titleOf(test);
    const details = status !== 'blocked' && output ? `\n${printable(output).replace(/^(?=.)/gm, '    ')}\n` : '';
    return `${title}${details}\n`;
  });
  return `${blocks.join('').trimEnd()}\n\n${printable(`${summary}\n${footer}`).trim()}\n`;
}

/** Gradescope's `results.json`, which knows only passed and failed. */
export function formatJson({ score, tests, summary, standing }: Report, whatRan: string): string {
  const results = tests.map(({ name, status, output }) => ({
    name,
    status: status === 'passed' ? status : 'failed',
    output: printable(output),
  }));
  const output = printable(`${summary}\n${whatRan}`);
  return `${JSON.stringify({ score, output, tests: results, leaderboard: standing && leaderboard(standing) }, undefined, 2)}\n`;
}

/** A player that gives up on the hard games has few moves, so only one that wins them all is listed. */
function leaderboard({ won, games, moves }: Standing): object[] {
  return won === games ? [{ name: 'Moves', value: moves, order: 'asc' }] : [];
}

export function progressBar(done: number, total: number): string {
  return `${'█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░')} ${done}/${total}`;
}
