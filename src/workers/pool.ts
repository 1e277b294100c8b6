import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { serialize } from 'node:v8';
import AsyncLock from 'async-lock';
import type { Log } from '../bot/log.js';
import type { Config } from '../cli/settings.js';
import { IN_MEMORY, workerCount } from '../database/store.js';
import type { Actor, Runtime } from '../runtime.js';
import { createFairSemaphore } from '../semaphore.js';
import { UserError } from '../user-error.js';
import { createProcesses } from './processes.js';
import { readOnlyStore } from './read-only.js';

/** Work that grows with a term, a roster or a user's history. It only reads, and takes and returns plain data. */
export type Job<Args extends unknown[], Value> = (runtime: Runtime, ...args: Args) => Promise<Value>;

type Asker = Pick<Actor, 'userId' | 'termChannelId'>;

export interface WorkerPool {
  /**
   * Runs a job that `jobs.ts` lists, off the thread that answers Discord. A channel's identical jobs that wait at the
   * same time share one run, so the result must not be changed.
   */
  run<Args extends unknown[], Value>(askedBy: Asker, job: Job<Args, Value>, ...args: Args): Promise<Value>;
  stop(): Promise<void>;
}

const RESUMED_AT_ONCE = 20;

/** How many jobs may wait. A class's crowd fits, and no one user or channel can fill the queue for the others. */
function limitsOf({ userId, termChannelId }: Asker): [scope: string, most: number][] {
  return [
    [`user ${userId}`, 50],
    [`channel ${termChannelId}`, 2500],
    ['all', 10_000],
  ];
}

/** Holds a job to a worker's terms: it only reads, and its arguments and its result are copies. */
async function runInProcess<Args extends unknown[], Value>(
  runtime: Runtime,
  job: Job<Args, Value>,
  args: Args,
): Promise<Value> {
  const store = readOnlyStore(runtime.store.read);
  return structuredClone(await job({ ...runtime, store }, ...structuredClone(args)));
}

export function createWorkerPool(
  { databaseUrl, poolSize, jobsInProcess }: Pick<Config, 'databaseUrl' | 'poolSize' | 'jobsInProcess'>,
  runtime: Runtime,
  log: Log,
  jobsModule?: URL,
): WorkerPool {
  const processes = createProcesses({ databaseUrl, jobsModule }, log);
  const semaphore = createFairSemaphore(workerCount(poolSize));
  const queue = new AsyncLock({ maxPending: Infinity });
  // Those who share a run go on a few at a time, so that a press can come between a thousand of them.
  const resuming = createFairSemaphore(RESUMED_AT_ONCE);
  /** The results of the jobs that have not started, by a hash of what they ask. */
  const waiting = new Map<string, Promise<unknown>>();
  const waitingCounts = new Map<string, number>();

  function countWaiting(askedBy: Asker, change: number): void {
    for (const [scope] of limitsOf(askedBy)) {
      const count = (waitingCounts.get(scope) ?? 0) + change;
      if (count === 0) waitingCounts.delete(scope);
      else waitingCounts.set(scope, count);
    }
  }

  /**
   * Channels take turns at the workers, and a user has one at most. Only one job of each kind moves up at a time, so
   * within a channel, a look-up waits behind one export and not behind twenty.
   */
  function inTurn<Value>({ userId, termChannelId }: Asker, kind: string, start: () => Promise<Value>): Promise<Value> {
    const keys = [`user ${userId} ${kind}`, `channel ${termChannelId} ${kind}`, `user ${userId}`];
    return queue.acquire(keys, () => semaphore(termChannelId, start));
  }

  return {
    async run<Args extends unknown[], Value>(askedBy: Asker, job: Job<Args, Value>, ...args: Args): Promise<Value> {
      const id = createHash('sha256')
        .update(serialize([askedBy.termChannelId, job.name, args]))
        .digest('base64');
      // It has not started, so it will see all that has happened until now.
      const identical = waiting.get(id);
      if (identical) return identical.finally(() => resuming(id, () => nextTurn())) as Promise<Value>;

      if (limitsOf(askedBy).some(([scope, most]) => waitingCounts.get(scope) === most)) throw new UserError('busy');
      countWaiting(askedBy, 1);
      const result = inTurn(askedBy, job.name, async () => {
        waiting.delete(id);
        countWaiting(askedBy, -1);
        // No other process can open the playground's database.
        if (databaseUrl === IN_MEMORY || jobsInProcess) return runInProcess(runtime, job, args);
        return (await processes.run(job.name, args, runtime.now())) as Value;
      });
      waiting.set(id, result);
      return result;
    },
    stop: processes.stop,
  };
}
