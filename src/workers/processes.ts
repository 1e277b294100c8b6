import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type { Log } from '../bot/log.js';
import { StorageError } from '../database/store.js';
import { MINUTE, SECOND } from '../time.js';
import { UserError } from '../user-error.js';
import type { Outcome, Task } from './worker.js';

const IDLE_TIMEOUT_MS = 30 * SECOND;
const JOB_TIMEOUT_MS = MINUTE;

/** Found from the package's root, since a worker runs only built code. */
const BUILT_FOLDER = new URL(
  'dist/src/workers/',
  pathToFileURL(createRequire(import.meta.url).resolve('wayfinder-bot/package.json')),
);

interface ProcessOptions {
  readonly databaseUrl: string;
  readonly size: number;
  /** Tests bring jobs of their own. */
  readonly jobsModule?: URL | undefined;
}

export interface Processes {
  /** The caller keeps to `size` jobs at a time, so that the timeout counts no waiting. */
  run(name: string, args: readonly unknown[], now: number): Promise<unknown>;
  stop(): Promise<void>;
}

function unwrap(outcome: Outcome): unknown {
  if ('value' in outcome) return outcome.value;
  if ('userError' in outcome)
    throw Object.assign(Object.setPrototypeOf(outcome.userError, UserError.prototype), outcome.fields);
  throw 'storageError' in outcome ? new StorageError(new Error(outcome.storageError)) : outcome.error;
}

/**
 * Workers start when a job needs one, and end when idle. They are processes, since a thread cannot be stopped inside
 * SQLite or the canvas, and a crash there would end the bot.
 */
export function createProcesses(
  { databaseUrl, size, jobsModule = new URL('jobs.js', BUILT_FOLDER) }: ProcessOptions,
  log: Log,
): Processes {
  const pool = new Tinypool({
    runtime: 'child_process',
    serialization: 'advanced',
    minThreads: 0,
    maxThreads: size,
    idleTimeout: IDLE_TIMEOUT_MS,
    execArgv: [],
    // The pictures use their own font, so the canvas need not look for the system's.
    // biome-ignore lint/style/noProcessEnv: It is only passed on. pg and Node read their own settings from it.
    env: { ...process.env, DISABLE_SYSTEM_FONTS_LOAD: '1' },
  });
  pool.on('error', (err) => {
    log.warn({ err }, 'A worker has ended while idle or starting.');
    // tinypool would leave the job that waits for it in the queue, with no worker to come.
    if (pool.queueSize > 0) pool.cancelPendingTasks();
  });
  let stopped = false;

  return {
    async run(name, args, now) {
      if (stopped) throw new StorageError(new Error('The workers have stopped.'));
      const task: Task = { databaseUrl, jobsModule: jobsModule.href, name, args, now };
      const timeout = new AbortController();
      const timer = setTimeout(() => timeout.abort(), JOB_TIMEOUT_MS);
      try {
        const filename = new URL('worker.js', BUILT_FOLDER).href;
        return unwrap(await pool.run(task, { filename, name: 'runTask', signal: timeout.signal }));
      } catch (error) {
        throw timeout.signal.aborted ? new Error(`The job ${name} timed out, and its worker was ended.`) : error;
      } finally {
        clearTimeout(timer);
      }
    },
    async stop() {
      if (stopped) return;
      stopped = true;
      await pool.destroy();
    },
  };
}
