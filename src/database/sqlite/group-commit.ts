import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';

/** How long a write waits for another program's lock. The player must still hear of it within Discord's 3 seconds. */
const BUSY_TIMEOUT_MS = 1500;
const RETRY_MS = 25;
/** In a burst, the first boards go out while the later moves are still being made. */
const MAX_BATCH_SIZE = 64;

interface Write {
  readonly giveUpAt: number;
  /** Does the work, and returns the function that resolves its caller's promise. */
  run(): Promise<() => void>;
  reject(error: unknown): void;
}

export interface GroupCommit {
  submit<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Resolves once no write is waiting. */
  drained(): Promise<void>;
}

/**
 * Fails work that would let the event loop turn, when others could see its open transaction. SQLite's queries are
 * synchronous, so work that awaits only them has settled before the next tick.
 */
function withoutYielding<Value>(work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let settled = false;
    work()
      .then(resolve, reject)
      .then(() => {
        settled = true;
      });
    process.nextTick(() => settled || reject(new Error('A write may await nothing but its own queries.')));
  });
}

/**
 * Runs writes in arrival order, and commits those that arrive together with one flush to disk. Each has its own
 * savepoint, so one that throws takes no other with it. No caller hears of success before the commit.
 */
export function groupCommit(file: Database): GroupCommit {
  const begin = file.prepare('begin immediate');
  const commit = file.prepare('commit');
  const savepoint = file.prepare('savepoint write');
  const rollBack = file.prepare('rollback to write');
  const release = file.prepare('release write');
  let waiting: Write[] = [];
  let draining: Promise<void> | undefined;

  async function runInSavepoint(write: Write): Promise<() => void> {
    savepoint.run();
    const settle = await write.run().catch((error: unknown) => {
      // A full disk can end the whole transaction.
      if (!file.inTransaction) throw error;
      rollBack.run();
      return () => write.reject(error);
    });
    release.run();
    return settle;
  }

  async function commitTogether(batch: readonly Write[]): Promise<void> {
    try {
      const settlers: (() => void)[] = [];
      for (const write of batch) settlers.push(await runInSavepoint(write));
      commit.run();
      for (const settle of settlers) settle();
    } catch (error) {
      for (const write of batch) write.reject(error);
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
      for (const write of waiting) if (write.giveUpAt <= cutoff) write.reject(error);
      waiting = waiting.filter((write) => write.giveUpAt > cutoff);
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
          giveUpAt: performance.now() + BUSY_TIMEOUT_MS,
          run: () => withoutYielding(work).then((value) => () => resolve(value)),
          reject,
        });
        draining ??= drain();
      }),
    drained: async () => draining,
  };
}
