import type { Db } from './tables.js';

export const DEFAULT_POOL_SIZE = 10;

export interface OpenOptions {
  /** The most connections to PostgreSQL. `exclusively` holds one, so the bot needs at least 2. */
  readonly poolSize?: number;
  /** For tools, whose queries may take as long as they need. */
  readonly noTimeouts?: boolean;
}

/** What a transaction locks. Locks are taken in this order: a user, a term, then contests by ascending id. */
export type LockKey = `${'user' | 'term' | 'contest' | 'chore'}:${string}`;

export type Work<Value> = (db: Db) => Promise<Value>;

/** Work on the store awaits queries and nothing else: SQLite runs a whole burst of it between two events. */
export interface Store {
  read<Value>(work: Work<Value>): Promise<Value>;
  /**
   * One transaction, which is on disk when this resolves. Writes with the same key run one at a time, in the order
   * they were asked for. The key is the id of the user, contest or channel that is being changed.
   */
  write<Value>(key: string, work: Work<Value>): Promise<Value>;
  /** Holds a second key until the transaction ends. A user comes first, then a channel, then a contest. */
  lock(db: Db, key: string): Promise<void>;
  /** Runs a task that two processes must not run at once. */
  exclusively<Value>(task: () => Promise<Value>): Promise<Value>;
  /**
   * Clears what deleted rows have left in the files, and says whether that is finished. A step that would keep writes
   * waiting for long is taken only `force`.
   */
  scrub(force: boolean): Promise<boolean>;
  /**
   * The same store, for one group of callers, such as a channel's. Groups take turns at the connections, so a crowd in
   * one does not hold up the others. The store itself is a group too.
   */
  sharedBy(group: string): Store;
  close(): Promise<void>;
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
