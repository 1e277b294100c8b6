import Sqlite, { type Database } from 'better-sqlite3';
import { isCurrent, migrate } from '../migrate.js';
import type { Store } from '../store.js';
import { sqliteQueries } from './dialect.js';
import { cannotOpen, createPrivately, IN_MEMORY, inspectSqlite } from './file.js';
import { asStorageError, groupCommit } from './group-commit.js';
import { scrubber } from './scrub.js';

export async function openSqlite(path: string): Promise<Store> {
  const applied = inspectSqlite(path);
  let file: Database | undefined;
  try {
    if (path !== IN_MEMORY) createPrivately(path);
    file = new Sqlite(path);
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
    file.pragma('secure_delete = ON');
    if (!isCurrent(applied)) await migrate(sqliteQueries(file));
    file.pragma('busy_timeout = 0');
    return sqliteStore(file);
  } catch (error) {
    file?.close();
    throw cannotOpen(path, error);
  }
}

/**
 * One connection serves reads and writes. A batch of writes begins and commits within one turn of the event loop,
 * so no read can see it half done, and no write needs a key or a lock.
 */
function sqliteStore(file: Database): Store {
  const db = sqliteQueries(file);
  const writes = groupCommit(file);
  const store: Store = {
    read: (work) => work(db).catch((error: unknown) => Promise.reject(asStorageError(error))),
    write: (_key, work) => writes.submit(() => work(db)),
    lock: async () => {},
    exclusively: (task) => task(),
    scrub: file.memory ? async () => true : scrubber(file.name, writes.drained),
    sharedBy: () => store,
    async close() {
      await writes.drained();
      file.close();
    },
  };
  return store;
}
