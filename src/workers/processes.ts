import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Log } from '../bot/log.js';
import { builtUrl } from '../built-url.js';
import { StorageError } from '../database/store.js';
import { MINUTE, SECOND } from '../time.js';
import { UserError } from '../user-error.js';
import type { Outcome, Task } from './worker.js';

const IDLE_TIMEOUT_MS = 30 * SECOND;
const JOB_TIMEOUT_MS = MINUTE;

const BUILT_FOLDER = builtUrl('workers/');

interface ProcessOptions {
  readonly databaseUrl: string;
  /** Tests bring jobs of their own. */
  readonly jobsModule?: URL | undefined;
}

export interface Processes {
  /** Each job has a worker to itself, so it is for the caller to limit how many run at a time. */
  run(name: string, args: readonly unknown[], now: number): Promise<unknown>;
  stop(): Promise<void>;
}

/**
 * Workers start when a job needs one, and end when idle. They are processes, since a thread cannot be stopped inside
 * SQLite or the canvas, and a crash there would end the bot.
 */
export function createProcesses(
  { databaseUrl, jobsModule = new URL('jobs.js', BUILT_FOLDER) }: ProcessOptions,
  log: Log,
): Processes {
  const running = new Set<ChildProcess>();
  /** The workers that wait for a job, each with the timer that ends it. */
  const idle = new Map<ChildProcess, NodeJS.Timeout>();
  let stopped = false;

  async function start(): Promise<ChildProcess> {
    const worker = fork(new URL('worker.js', BUILT_FOLDER), {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      // The pictures use their own font, so the canvas need not look for the system's.
      // biome-ignore lint/style/noProcessEnv: It is only passed on. pg and Node read their own settings from it.
      env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
    });
    // This rejects if the system has no process, memory or file handle to spare.
    await once(worker, 'spawn');
    running.add(worker);
    worker.on('error', (err) => log.warn({ err }, 'A worker could not be reached.'));
    worker.on('exit', () => {
      running.delete(worker);
      if (stopIdling(worker) && !stopped) log.warn('A worker has ended while idle.');
    });
    return worker;
  }

  /** Returns whether the worker was idle. */
  function stopIdling(worker: ChildProcess): boolean {
    clearTimeout(idle.get(worker));
    return idle.delete(worker);
  }

  function end(worker: ChildProcess): void {
    stopIdling(worker);
    worker.kill('SIGKILL');
  }

  return {
    async run(name, args, now) {
      if (stopped) throw workersStopped();
      // The one used last, so that the others can end.
      const worker = [...idle.keys()].at(-1) ?? (await start());
      stopIdling(worker);
      const task: Task = { databaseUrl, jobsModule: jobsModule.href, name, args, now };
      const outcome = await ask(worker, task).catch((error: unknown) => {
        end(worker);
        throw stopped ? workersStopped() : error;
      });
      idle.set(worker, setTimeout(end, IDLE_TIMEOUT_MS, worker));
      return unwrap(outcome);
    },
    async stop() {
      stopped = true;
      const exits = [...running].map((worker) => once(worker, 'exit'));
      running.forEach(end);
      await Promise.all(exits);
    },
  };
}

function unwrap(outcome: Outcome): unknown {
  if ('value' in outcome) return outcome.value;
  if ('userError' in outcome)
    throw Object.assign(Object.setPrototypeOf(outcome.userError, UserError.prototype), outcome.fields);
  throw 'storageError' in outcome ? new StorageError(new Error(outcome.storageError)) : outcome.error;
}

function workersStopped(): StorageError {
  return new StorageError(new Error('The workers have stopped.'));
}

/** Rejects if the worker ends, or takes too long. */
async function ask(worker: ChildProcess, task: Task): Promise<Outcome> {
  const failure = new AbortController();
  const fail = (what: string): void => failure.abort(new Error(`The job ${task.name} ${what}.`));
  const onExit = (): void => fail('has lost its worker');
  const timer = setTimeout(fail, JOB_TIMEOUT_MS, 'timed out, and its worker was ended');
  worker.once('exit', onExit);
  try {
    worker.send(task);
    const [outcome] = await once(worker, 'message', { signal: failure.signal });
    return outcome;
  } catch (error) {
    throw failure.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
    worker.off('exit', onExit);
  }
}
