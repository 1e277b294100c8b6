import type { Log } from '../bot/log.js';
import type { Actor, Runtime } from '../runtime.js';

/** Work that grows with a term, a roster or a user's history. It only reads, and takes and returns plain data. */
export type Job<Args extends unknown[], Value> = (runtime: Runtime, ...args: Args) => Promise<Value>;

export interface WorkerPool {
  /** Runs a job that `jobs.ts` lists, off the thread that answers Discord. */
  run<Args extends unknown[], Value>(askedBy: Actor, job: Job<Args, Value>, ...args: Args): Promise<Value>;
  stop(): Promise<void>;
}

export function createWorkerPool(
  _database: { readonly databaseUrl: string; readonly poolSize: number },
  runtime: Runtime,
  _log: Log,
): WorkerPool {
  return { run: (_askedBy, job, ...args) => job(runtime, ...args), stop: async () => {} };
}
