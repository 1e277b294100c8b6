import type { Db } from './tables.js';

/** SQLite's name for a database that has no file, and that no other connection can see. */
export const IN_MEMORY = ':memory:';
export const DEFAULT_POOL_SIZE = 10;

/** How many of the pool's connections belong to the workers, which have one each. */
export function workerCount(poolSize: number): number {
  return Math.ceil(Math.min(poolSize, 20) / 5);
}

/**
 * What a write locks. It takes its locks in one order, so that no two writes can deadlock: a user, a term, then
 * contests by ascending id, compared as strings. A chore's lock stands alone.
 */
export type LockKey = `${'user' | 'term' | 'contest' | 'chore'}:${string}`;

/** Awaits queries on `db` and nothing else. On SQLite, a write that awaits anything else fails. */
export type Work<Value> = (db: Db) => Promise<Value>;

export interface Store {
  read<Value>(work: Work<Value>): Promise<Value>;
  /**
   * One transaction, which is on disk when this resolves and is rolled back if the work throws. Writes with the same
   * key run one at a time, in the order they were asked for.
   */
  write<Value>(key: LockKey, work: Work<Value>): Promise<Value>;
  /** Takes a further lock inside a write, until the write ends. Throws if that breaks the order of `LockKey`. */
  lock(db: Db, key: LockKey): Promise<void>;
  /** Runs a short task that two processes should not run at once. */
  exclusively<Value>(task: () => Promise<Value>): Promise<Value>;
  /**
   * Clears what deleted rows have left in the files, and returns whether that is finished. A step that would keep
   * writes waiting for long is taken only with `force`.
   */
  scrub(force: boolean): Promise<boolean>;
  /**
   * The same store, for one group of callers, such as a channel's. Groups take turns at the connections, so a crowd in
   * one does not hold up the others. The store itself is a group too.
   */
  sharedBy(group: string): Store;
  close(): Promise<void>;
}

const LOCK_ORDER = ['user', 'term', 'contest'];

/** Adds a key to those that a write holds. It is checked on both engines, so that a test on either finds a breach. */
export function addLock(held: LockKey[] | undefined, key: LockKey): void {
  const last = held?.at(-1);
  if (!held || !last) throw new Error(`The lock ${key} was asked for outside a write.`);
  if (held.includes(key)) return;
  const [before = -1, after = -1] = [last, key].map((each) => LOCK_ORDER.findIndex((kind) => each.startsWith(kind)));
  const isInOrder = before !== -1 && (before === after ? last < key : before < after);
  if (!isInOrder) throw new Error(`The lock ${key} must not be taken after ${last}.`);
  held.push(key);
}

/** The database could not be read or written. */
export class StorageError extends Error {
  /** The connection broke during the commit, so the write may have happened after all. */
  readonly uncertain: boolean;

  constructor(cause: unknown, uncertain = false) {
    super('The database is not available.', { cause });
    this.uncertain = uncertain;
  }
}
