import { stripVTControlCharacters, styleText } from 'node:util';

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
  /** The last words in a terminal. */
  readonly footer: string;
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
function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '�');
}

export function formatText({ tests, footer }: Report, inColour: boolean): string {
  const blocks = tests.map(({ name, status, output }) => {
    const [colour, mark] = MARKS[status];
    const title = `${mark} ${name}${status === 'blocked' ? ' (not checked yet)' : ''}`;
    const details = status !== 'blocked' && output ? `\n${printable(output).replace(/^(?=.)/gm, '    ')}\n` : '';
    return `${inColour ? styleText(colour, title) : title}${details}\n`;
  });
  return `${`${blocks.join('').trimEnd()}\n\n${printable(footer)}`.trimEnd()}\n`;
}

/** Gradescope's `results.json`, which knows only passed and failed. */
export function formatJson({ score, tests }: Report): string {
  const results = tests.map(({ name, status, output }) => ({
    name,
    status: status === 'passed' ? status : 'failed',
    output: printable(output),
  }));
  return `${JSON.stringify({ score, tests: results }, undefined, 2)}\n`;
}

export function progressBar(done: number, total: number): string {
  return `${'█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░')} ${done}/${total}`;
}
