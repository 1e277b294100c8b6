// What runs in a worker's process. Nothing that it imports may load discord.js, which would double its memory.
import { randomInt } from 'node:crypto';
import { openReader } from '../database/open.js';
import { StorageError, type Store } from '../database/store.js';
import type { Runtime } from '../runtime.js';
import { reasonOf } from '../setup-error.js';
import { UserError } from '../user-error.js';
import { readOnlyStore } from './read-only.js';

export interface Task {
  readonly databaseUrl: string;
  /** The URL of the module that exports `JOBS`. */
  readonly jobsModule: string;
  readonly name: string;
  readonly args: readonly unknown[];
  readonly now: number;
}

/** An error loses its class and its own fields on the way between processes, so they travel beside it. */
export type Outcome =
  | { readonly value: unknown }
  | { readonly userError: Error; readonly fields: object }
  | { readonly storageError: string }
  | { readonly error: unknown };

let reader: Promise<Store['read']> | undefined;

async function runTask({ databaseUrl, jobsModule, name, args, now }: Task): Promise<Outcome> {
  const store = readOnlyStore(async (work) => {
    reader ??= openReader(databaseUrl);
    return (await reader)(work);
  });
  const runtime: Runtime = { store, random: (limit) => randomInt(limit), now: () => now };
  try {
    const { JOBS } = await import(jobsModule);
    if (!Object.hasOwn(JOBS, name)) throw new Error(`The job ${name} is not listed in jobs.ts.`);
    return { value: await JOBS[name](runtime, ...args) };
  } catch (error) {
    if (error instanceof UserError) return { userError: error, fields: { ...error } };
    return error instanceof StorageError ? { storageError: reasonOf(error) } : { error };
  }
}

process.on('message', async (task: Task) => process.send?.(await runTask(task)));
// Ctrl-C reaches every process of a terminal, and the bot ends its workers when their jobs are done.
process.on('SIGINT', () => {});
// If the bot is killed, an open connection must not keep its worker alive.
process.on('disconnect', () => process.exit());
