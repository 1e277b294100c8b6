// `check` and `judge` in a terminal: chooses the runner from what the command line names, and prints the result.
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { SetupError } from '../setup-error.js';
import { EXIT_CODES, invocation, showProgress } from './command-line.js';
import { createCommandRunner } from './command-runner.js';
import { isFolderOrZip, killAllOnExit } from './processes.js';
import { type Audience, formatJson, formatText, notRunReport, printable, progressBar, type Report } from './report.js';
import { isHeader, isSource } from './sandbox/sources.js';
import { perform, type Task } from './task.js';

export interface RunOptions {
  readonly timeout?: number;
  readonly json: boolean;
}

/** The lab file cannot hold the compiler, so whatever leads to it is handed in from outside. */
export type LoadSandbox = () => Promise<typeof import('./sandboxed.js')>;

const COMMAND_SECONDS = 5;

export async function examine(
  goal: Task,
  words: readonly string[],
  options: RunOptions,
  load?: LoadSandbox,
): Promise<void> {
  const { timeout, json } = options;
  const [first = ''] = words;
  const task = { ...goal, seconds: timeout, invocation: invocation() };
  const onProgress: Audience['onProgress'] = (done, total) => json || showProgress(progressBar(done, total));
  try {
    if (load && 'match' in task && words.length === 1 && isFolderOrZip(first)) {
      const table = await (await load()).rankPlayers(first, task, json, onProgress);
      print(table);
    } else if (load && (isSource(first) || isHeader(first))) {
      const { report, names } = await (await load()).examineSource(words, task, onProgress);
      printReport(report, `The source was: ${names.join(' ')}`, json);
    } else {
      killAllOnExit();
      const runner = createCommandRunner(words, timeout ?? COMMAND_SECONDS);
      printReport(await perform(task, runner, onProgress), describeCommand(words), json);
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    showProgress('');
    if (json) print(formatJson(notRunReport('Starts', error.message), describeCommand(words)));
    else process.stderr.write(`${printable(error.message)}\n`);
    process.exitCode = EXIT_CODES.notRun;
  }
}

/** A shell's `*` names many programs, of which only the first is run. */
function describeCommand(words: readonly string[]): string {
  const kinds = words.filter((word) => existsSync(word)).map((file) => extname(file));
  const namesSeveral = new Set(kinds).size < kinds.length;
  const quoted = words.map((word) => (/\s/.test(word) ? `"${word}"` : word));
  const warning = '\nThat runs one program, and hands it the other files as arguments. Name one program at a time.';
  return `The command was: ${quoted.join(' ')}${namesSeveral ? warning : ''}`;
}

function printReport(report: Report, whatRan: string, json: boolean): void {
  const { stdout } = process;
  const footer = `${report.footer}\n${whatRan}`.trimStart();
  print(json ? formatJson(report, whatRan) : formatText({ ...report, footer }, stdout.isTTY && stdout.hasColors()));
  if (report.failures.includes('not-run')) process.exitCode = EXIT_CODES.notRun;
  else if (report.tests.some(({ status }) => status !== 'passed')) process.exitCode = EXIT_CODES.fellShort;
}

function print(text: string): void {
  showProgress('');
  process.stdout.write(text);
}
