// Starts a student's command on this machine, says why it would not start or how it crashed, and leaves nothing behind.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { parse } from 'node:path';
import { SetupError } from '../setup-error.js';
import type { Failure } from './runner.js';

const WINDOWS = process.platform === 'win32';
/** Windows has no signals, and reports a crash as an exit status in this range. `return -1` lies above it. */
const WINDOWS_CRASHES = { first: 0xc000_0000, last: 0xcfff_ffff };
const BAD_MEMORY = 'It used memory that is not its own: look for an index outside an array, or endless recursion.';
const BAD_DIVISION = 'Look for a division by zero.';
const ABORTED = 'Look for a failed assertion or an uncaught exception.';
const CRASH_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV: BAD_MEMORY,
  SIGFPE: BAD_DIVISION,
  SIGABRT: ABORTED,
  '0xc0000005': BAD_MEMORY,
  '0xc00000fd': BAD_MEMORY,
  '0xc0000094': BAD_DIVISION,
  '0xc0000409': ABORTED,
  '0xc0000135': 'Windows cannot find a DLL that it needs: compile it with -static.',
};

/** On Windows, Python would write to a pipe in the old code page, and crash on an emoji. */
const env = { ...process.env, PYTHONIOENCODING: 'utf-8' };
const running = new Set<ChildProcess>();

/** Starts the command with no shell, in a process group of its own. Throws a `SetupError` if it cannot. */
export async function start([file = '', ...args]: readonly string[]): Promise<ChildProcessWithoutNullStreams> {
  try {
    const child = spawn(file, args, { env, detached: !WINDOWS, windowsHide: true });
    running.add(child);
    child.on('exit', () => {
      killTree(child);
      running.delete(child);
    });
    await once(child, 'spawn');
    return child;
  } catch (error) {
    throw new SetupError(`Could not start "${file}". ${whyNotStarted(file, (error as NodeJS.ErrnoException).code)}`);
  }
}

/** Ends a program with whatever it started, which shares its process group. */
export function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!WINDOWS) process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // Nothing of it is left.
  }
}

/** Ctrl-C does not reach another process group by itself. */
export function killAllOnExit(): void {
  process.on('exit', () => running.forEach(killTree));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

export function crashOf({ exitCode, signalCode }: Pick<ChildProcess, 'exitCode' | 'signalCode'>): Failure | undefined {
  const status = exitCode ?? 0;
  const isWindowsCrash = status >= WINDOWS_CRASHES.first && status <= WINDOWS_CRASHES.last;
  const name = isWindowsCrash ? `0x${status.toString(16)}` : signalCode;
  if (!name) return undefined;
  return { kind: 'crash', message: `Your program crashed (${name}). ${CRASH_CAUSES[name] ?? ''}`.trimEnd() };
}

function whyNotStarted(file: string, code: string | undefined): string {
  const { name, ext } = parse(file);
  if (/^\.(c|cc|cpp|cxx)$/i.test(ext))
    return `It is source code. Compile it with g++ ${file} -o ${name}, and name ./${name} in its place.`;
  if (/^\.py$/i.test(ext)) return `Name Python too, as in: -- ${WINDOWS ? 'py' : 'python3'} ${file}`;
  if (/^\.java$/i.test(ext)) return `Compile it with javac ${file}, and name Java too, as in: -- java ${name}`;
  if (isFolderOrZip(file))
    return 'It is a folder or a zip. Name one program, or its source files. For a whole class, the Wayfinder package has grade and judge.';
  if (code === 'EACCES') return 'It is not a program that you have permission to run.';
  if (code !== 'ENOENT') return `The system refused it (${code}).`;
  if (!existsSync(file))
    return `There is no such program.${/\s/.test(file) ? ' Put no quotes around a program and its arguments.' : ''}`;
  return /[\\/]/.test(file)
    ? 'The interpreter that it needs is missing.'
    : `For a file in this folder, write ./${file}`;
}

export function isFolderOrZip(path: string): boolean {
  return /\.zip$|[\\/]$/i.test(path) || (existsSync(path) && statSync(path).isDirectory());
}
