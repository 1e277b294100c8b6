// Runs a command on this machine, through pipes.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { crashOf, killTree, start } from './processes.js';
import {
  type Ending,
  type Failure,
  FLOOD,
  type Job,
  MAX_ERROR_LENGTH,
  MAX_OUTPUT_BYTES,
  plainText,
  type Run,
  type Runner,
  timedOut,
} from './runner.js';

/** A program that is running, and has been given its job's input. */
interface Live {
  readonly stdin: Writable;
  readonly stdout: Readable;
  type(lines: readonly string[]): void;
  /** Fixes how the run has ended, whatever the program does next, and stops it within this time. */
  finish(ending: Ending, graceMs?: number): void;
}

interface RawRun extends Run {
  readonly bytes: number;
  /** It had to be killed. */
  readonly wasStopped: boolean;
}

const MAX_AT_ONCE = 16;
/** How long a player has to exit once its game is over. After three that did not, it is no longer waited for. */
const GRACE = { usualMs: 1000, shortMs: 20, chances: 3 };
const MIN_SILENCE_MS = 250;
/** Four times what any language reads ahead in one go. */
const SPACES = Buffer.alloc(256 * 1024, ' ');
const MAX_PIPE_BYTES = 64 * 2 ** 20;
/** C's `printf` sends its output down a pipe in blocks of this size, or a multiple of it. */
const BLOCK_BYTES = 4096;

const ENDED: Ending = { kind: 'ended' };
const WAITING: Ending = { kind: 'waiting' };
const EXCEPTION: Failure = { kind: 'exception', message: 'Your program stopped with an error.' };
const PAUSE = 'If it pauses on purpose, as with sleep, take the pause out or allow more seconds with --timeout.';
/** Python, Java and Node fail with a stack trace and an ordinary exit status. */
const STACK_TRACE = /^[ \t]+(?:File ".*", line \d|at .*:\d)/m;
const END_OF_INPUT = /EOFError|NoSuchElementException|ERR_USE_AFTER_CLOSE/;

export function createCommandRunner(command: readonly string[], seconds: number): Runner {
  let overstays = 0;

  /** A pipe does not say when its reader is waiting, so there are three ways to find out. The first nearly always does. */
  async function runScript(input: readonly string[]): Promise<Run> {
    const began = performance.now();
    let run = await runOnce(command, seconds, input, followWithSpaces);

    // `fgets` and `getchar` take the spaces for entries, and answer them. A true flood also comes without them.
    if (run.ending.kind === 'flood') {
      const silenceMs = Math.min(MIN_SILENCE_MS + 2 * (performance.now() - began), (seconds * 1000) / 2);
      run = await runOnce(command, seconds, input, (live) => waitForSilence(live, silenceMs));
    }

    // It may be holding its output back until its input ends, as `printf` does, or a program that first reads it all.
    if (run.ending.kind !== 'waiting' || run.bytes % BLOCK_BYTES !== 0) return run;
    const closed = await runOnce(command, seconds, input, ({ stdin }) => stdin.end());
    // A keyboard's input never ends, so what the end of ours did to the program is not its fault.
    const isOurDoing = ['flood', 'crash'].includes(closed.ending.kind) || END_OF_INPUT.test(closed.errors);
    return isOurDoing ? { ...run, output: closed.output } : closed;
  }

  async function runConversation(input: readonly string[], reply: NonNullable<Job['reply']>): Promise<Run> {
    const graceMs = overstays < GRACE.chances ? GRACE.usualMs : GRACE.shortMs;
    const run = await runOnce(command, seconds, input, (live) => converse(live, reply, graceMs));
    if (run.wasStopped && run.ending.kind === 'ended') overstays++;
    return run;
  }

  return {
    run: ({ input, reply }) => (reply ? runConversation(input, reply) : runScript(input)),
    atOnce: Math.min(availableParallelism(), MAX_AT_ONCE),
  };
}

/**
 * Follows the input with more spaces than the pipe holds. A program that asks for another word or line reads through
 * them all, and only then does the last write complete. This needs no timer, so a busy machine changes nothing.
 */
function followWithSpaces({ stdin, finish }: Live): void {
  for (let bytes = 0; stdin.writableLength === 0 && bytes < MAX_PIPE_BYTES; bytes += SPACES.length) stdin.write(SPACES);
  // Node also completes a write that it cancels, when the program exits.
  stdin.write(SPACES, (error) => error || stdin.destroyed || finish(WAITING));
}

function waitForSilence({ stdout, finish }: Live, ms: number): void {
  const timer = setTimeout(finish, ms, WAITING);
  stdout.on('data', () => timer.refresh()).on('close', () => clearTimeout(timer));
}

function converse({ stdin, stdout, type, finish }: Live, reply: NonNullable<Job['reply']>, graceMs: number): void {
  let isOver = false;
  createInterface({ input: stdout, crlfDelay: Infinity }).on('line', (line) => {
    if (isOver || !line.trim()) return;
    const { input, isLast } = reply(plainText(line));
    type(input);
    if (!isLast) return;
    isOver = true;
    stdin.end();
    finish(ENDED, graceMs);
  });
}

/** Starts the program, types the input, hands over to `attend`, and keeps to the limits. */
async function runOnce(
  command: readonly string[],
  seconds: number,
  input: readonly string[],
  attend: (live: Live) => void,
): Promise<RawRun> {
  const child = await start(command);
  const { stdin, stdout, stderr } = child;
  const chunks: Buffer[] = [];
  let bytes = 0;
  let allowedBytes = MAX_OUTPUT_BYTES.perLine;
  let errors = '';
  let ending: Ending | undefined;
  let wasStopped = false;
  let timer: NodeJS.Timeout | undefined;

  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  function stop(reason?: Ending): void {
    ending ??= reason;
    wasStopped = isRunning();
    if (wasStopped) killTree(child);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }
  function stopIn(ms: number, reason?: Ending): void {
    clearTimeout(timer);
    timer = setTimeout(stop, ms, reason);
  }
  function type(lines: readonly string[]): void {
    allowedBytes = Math.min(allowedBytes + lines.length * MAX_OUTPUT_BYTES.perLine, MAX_OUTPUT_BYTES.total);
    stdin.write(lines.map((line) => `${line}\n`).join(''));
  }
  /** Even with no grace, what the program has already printed is read before the timer fires. */
  function finish(reason: Ending, graceMs = 0): void {
    ending ??= reason;
    if (isRunning()) stopIn(graceMs);
  }

  const late = timedOut(seconds);
  stopIn(seconds * 1000, { ...late, message: `${late.message}\n${PAUSE}` });
  stdout.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > allowedBytes) stop(FLOOD);
  });
  stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-MAX_ERROR_LENGTH);
  });
  // A process that left the group could hold the pipes open for ever.
  child.on('exit', () => stopIn(GRACE.usualMs));
  // A program need not read its input.
  stdin.on('error', () => {});
  type(input);
  attend({ stdin, stdout, type, finish });

  await once(child, 'close');
  clearTimeout(timer);
  const hasThrown = child.exitCode !== 0 && STACK_TRACE.test(errors);
  ending ??= crashOf(child) ?? (hasThrown ? EXCEPTION : ENDED);
  return { output: plainText(Buffer.concat(chunks).toString()), errors, ending, bytes, wasStopped };
}
