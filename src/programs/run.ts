import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { availableParallelism, constants } from 'node:os';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { counted } from '../games/game.js';
import { type Runner as AnyRunner, failureOf } from './runner.js';

export interface Run {
  /** Standard output, without colours or carriage returns. Of a flood, only the start, where its cause lies. */
  readonly output: string;
  /** The end of standard error. */
  readonly errors: string;
  readonly status: number | null;
  /** Nothing if the program ended by itself, with whatever exit status. */
  readonly failure: { readonly kind: 'crash' | 'timeout' | 'flood'; readonly message: string } | undefined;
}

export interface Job<Result> {
  readonly input: string;
  /** Answers each line that is not blank. Without this, the program's input is closed at once. */
  reply?(line: string): { readonly text: string; readonly isLast: boolean };
  finish(run: Run): Result;
}

/** Returns the jobs' results in order. There are fewer of them once the program has passed a limit three times. */
export type Runner = <Result>(jobs: readonly Job<Result>[]) => Promise<Result[]>;

export class StartError extends Error {}

export const GAVE_UP = 'Your program ran too long or printed too much three times, so it was not run again.';

const MAX_MEGABYTES = 10;
const FLOOD_BYTES_KEPT = 1_000_000;
const MAX_ERROR_LENGTH = 4000;
const MAX_STRIKES = 3;
const MAX_AT_ONCE = 16;
/** How long a program has to exit once its game is over. One that never does is soon not waited for. */
const GRACE_MS = { usual: 1000, short: 20 };
const WINDOWS = process.platform === 'win32';
/** Windows has no signals, and reports a crash as an exit status from here up. */
const WINDOWS_CRASH = 0xc000_0000;
const CRASH_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV: ' It used memory that is not its own: look for an index outside an array, or endless recursion.',
  SIGFPE: ' Look for a division by zero.',
  SIGABRT: ' Look for a failed assertion or an uncaught exception.',
};

/** Copied once, since `process.env` is slow to read. */
const env = { ...process.env };
const running = new Set<ChildProcess>();

/** Ends a program with whatever it started, which shares its process group. */
function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!WINDOWS) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // Nothing of it is left.
  }
}

function whyNotStarted(file: string, code: string | undefined): string {
  if (/\.(c|cc|cpp|cxx)$/i.test(file)) return `It is source code. Compile it with g++ ${file}, and name ./a.out.`;
  if (/\.py$/i.test(file)) return `Name Python too, as in: -- python3 ${file}`;
  if (code === 'EACCES') return 'It is not a program that you have permission to run.';
  if (code !== 'ENOENT') return `The system refused it (${code}).`;
  if (!existsSync(file))
    return `There is no such program.${/\s/.test(file) ? ' Put no quotes around a program and its arguments.' : ''}`;
  return /[\\/]/.test(file)
    ? 'The interpreter that it needs is missing.'
    : `For a file in this folder, write ./${file}`;
}

async function start([file = '', ...args]: readonly string[]): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(file, args, { env, detached: !WINDOWS, windowsHide: true });
    running.add(child);
    await once(child, 'spawn');
    return child;
  } catch (error) {
    throw new StartError(`Could not start "${file}". ${whyNotStarted(file, (error as NodeJS.ErrnoException).code)}`);
  }
}

function crashOf({ exitCode, signalCode }: ChildProcess): Run['failure'] {
  const name = signalCode ?? (exitCode && exitCode >= WINDOWS_CRASH ? `0x${exitCode.toString(16)}` : undefined);
  return name ? { kind: 'crash', message: `Your program crashed (${name}).${CRASH_CAUSES[name] ?? ''}` } : undefined;
}

async function runOnce(
  command: readonly string[],
  seconds: number,
  graceMs: number,
  { input, reply }: Job<unknown>,
): Promise<Run & { readonly lingered: boolean }> {
  const child = await start(command);
  const { stdin, stdout, stderr } = child;
  const chunks: Buffer[] = [];
  let bytes = 0;
  let errors = '';
  let stopped = false;
  let limit: Run['failure'];
  let timer: NodeJS.Timeout | undefined;
  let gameOver = false;

  function stop(reason?: Run['failure']): void {
    stopped = child.exitCode === null && child.signalCode === null;
    if (!gameOver) limit ??= reason;
    if (stopped) killTree(child);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
  function stopIn(ms: number, reason?: Run['failure']): void {
    clearTimeout(timer);
    timer = setTimeout(stop, ms, reason);
  }

  const late = `Your program was still running after ${counted(seconds, 'second')}, and was stopped.`;
  stopIn(seconds * 1000, { kind: 'timeout', message: late });
  stdout.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_MEGABYTES * 1e6)
      stop({ kind: 'flood', message: `Your program printed more than ${MAX_MEGABYTES} MB, and was stopped.` });
  });
  stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-MAX_ERROR_LENGTH);
  });
  child.on('exit', () => {
    killTree(child);
    running.delete(child);
    // A process that left the group could hold the pipes open for ever.
    stopIn(GRACE_MS.usual);
  });

  // A program need not read its input.
  stdin.on('error', () => {}).write(input);
  if (!reply) stdin.end();
  else
    createInterface({ input: stdout, crlfDelay: Infinity }).on('line', (line) => {
      if (gameOver || limit || !line.trim()) return;
      const { text, isLast } = reply(line);
      stdin.write(text);
      if (!isLast) return;
      gameOver = true;
      stdin.end();
      stopIn(graceMs);
    });

  await once(child, 'close');
  clearTimeout(timer);
  const kept = Buffer.concat(chunks, limit?.kind === 'flood' ? FLOOD_BYTES_KEPT : bytes);
  const output = stripVTControlCharacters(kept.toString()).replaceAll('\r', '');
  const failure = limit ?? (gameOver ? undefined : crashOf(child));
  return { output, errors, status: child.exitCode, failure, lingered: gameOver && stopped };
}

/** Runs `command` with no shell, as many times at once as there are cores. */
export function createRunner(
  command: readonly string[],
  seconds: number,
  onProgress: (done: number, total: number) => void,
): Runner {
  // Ctrl-C does not reach another process group by itself.
  process.on('exit', () => running.forEach(killTree));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  return async <Result>(jobs: readonly Job<Result>[]): Promise<Result[]> => {
    const queue = jobs.entries();
    const results: Result[] = [];
    const strikes: number[] = [];
    let done = 0;
    let lingerers = 0;
    async function work(): Promise<void> {
      for (const [index, job] of queue) {
        if (strikes.length >= MAX_STRIKES) return;
        const run = await runOnce(command, seconds, lingerers < MAX_STRIKES ? GRACE_MS.usual : GRACE_MS.short, job);
        if (run.failure && run.failure.kind !== 'crash') strikes.push(index);
        if (run.lingered) lingerers++;
        results[index] = job.finish(run);
        onProgress(++done, jobs.length);
      }
    }
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_AT_ONCE) }, work));
    // Runs that were already under way are dropped, so that the report does not depend on the number of cores.
    const last = strikes.sort((a, b) => a - b)[MAX_STRIKES - 1] ?? jobs.length;
    return results.slice(0, last + 1);
  };
}

export function inBatches(runner: AnyRunner): Runner {
  const linesOf = (text: string): string[] => text.split('\n').slice(0, -1);
  return async <Result>(jobs: readonly Job<Result>[]): Promise<Result[]> => {
    const results: Result[] = [];
    let strikes = 0;
    for (const { input, reply, finish } of jobs) {
      const answer = (line: string): { input: string[]; isLast: boolean } => {
        const { text, isLast } = reply!(line);
        return { input: linesOf(text), isLast };
      };
      const run = await runner.run({ input: linesOf(input), ...(reply && { reply: answer }) });
      const failure = failureOf(run);
      const kind = failure?.kind === 'exception' ? 'crash' : failure?.kind;
      results.push(finish({ ...run, status: 0, failure: failure && kind && { ...failure, kind } }));
      if (kind === 'timeout' && ++strikes === MAX_STRIKES) break;
    }
    return results;
  };
}
