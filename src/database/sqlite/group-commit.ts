import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import { StorageError } from '../store.js';

/** How long a write waits for another program's lock. The player must still hear of it within Discord's 3 seconds. */
const PATIENCE_MS = 1500;
const RETRY_MS = 25;
/** In a burst, the first boards go out while the later moves are still being made. */
const MAX_BATCH_SIZE = 64;

interface Job {
  readonly giveUpAt: number;
  /** Does the work, and gives the step that tells its caller. */
  run(): Promise<() => void>;
  fail(error: unknown): void;
}

export interface GroupCommit {
  submit<Value>(work: () => Promise<Value>): Promise<Value>;
  drained(): Promise<void>;
}

export function asStorageError(error: unknown): unknown {
  return error instanceof Sqlite.SqliteError ? new StorageError(error) : error;
}

/**
 * Runs writes in arrival order, and commits those that arrive together with one flush to disk. Each has its own
 * savepoint, so one that throws takes no other with it. No caller hears of success before the commit.
 */
export function groupCommit(file: Database): GroupCommit {
  const begin = file.prepare('begin immediate');
  const commit = file.prepare('commit');
  const savepoint = file.prepare('savepoint job');
  const release = file.prepare('release job');
  let waiting: Job[] = [];
  let draining: Promise<void> | undefined;

  async function runAlone(job: Job): Promise<() => void> {
    savepoint.run();
    try {
      const tell = await job.run();
      release.run();
      return tell;
    } catch (error) {
      // A full disk can end the whole transaction.
      if (!file.inTransaction) throw error;
      file.exec('rollback to job; release job');
      return () => job.fail(error);
    }
  }

  async function commitTogether(batch: readonly Job[]): Promise<void> {
    try {
      const tells: (() => void)[] = [];
      for (const job of batch) tells.push(await runAlone(job));
      commit.run();
      for (const tell of tells) tell();
    } catch (error) {
      for (const job of batch) job.fail(error);
      if (file.inTransaction) file.exec('rollback');
    }
  }

  /** SQLite's own wait for a lock would freeze the process, so the waiting is done here. */
  async function tryToBegin(): Promise<boolean> {
    try {
      begin.run();
      return true;
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
      const cutoff = busy ? performance.now() : Infinity;
      for (const job of waiting) if (job.giveUpAt <= cutoff) job.fail(error);
      waiting = waiting.filter((job) => job.giveUpAt > cutoff);
      await sleep(RETRY_MS);
      return false;
    }
  }

  async function drain(): Promise<void> {
    try {
      do {
        await nextTurn();
        if (await tryToBegin()) await commitTogether(waiting.splice(0, MAX_BATCH_SIZE));
      } while (waiting.length > 0);
    } finally {
      draining = undefined;
    }
  }

  return {
    submit: <Value>(work: () => Promise<Value>): Promise<Value> =>
      new Promise((resolve, reject) => {
        waiting.push({
          giveUpAt: performance.now() + PATIENCE_MS,
          run: () => work().then((value) => () => resolve(value)),
          fail: (error) => reject(asStorageError(error)),
        });
        draining ??= drain();
      }),
    drained: async () => draining,
  };
}
