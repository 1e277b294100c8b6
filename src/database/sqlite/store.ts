import Sqlite, { type Database } from 'better-sqlite3';
import { CamelCasePlugin, Kysely, SqliteDialect } from 'kysely';
import type { Log } from '../../bot/log.js';
import { addLock, IN_MEMORY, type LockKey, StorageError, type Store } from '../store.js';
import type { Tables } from '../tables.js';
import { upgrade } from '../upgrade.js';
import { lockForBot } from './bot-lock.js';
import { sqliteQueries } from './dialect.js';
import { cannotOpen, createPrivately, inspectSqlite } from './file.js';
import { groupCommit } from './group-commit.js';
import { scrubber } from './scrub.js';

function throwStorageError(error: unknown): never {
  throw error instanceof Sqlite.SqliteError ? new StorageError(error) : error;
}

export async function openSqlite(path: string, isForBot: boolean, log?: Log): Promise<Store> {
  const applied = inspectSqlite(path);
  let file: Database | undefined;
  let botLock: Database | undefined;
  try {
    if (path !== IN_MEMORY) {
      createPrivately(path);
      if (isForBot) botLock = lockForBot(path);
    }
    file = new Sqlite(path);
    file.pragma('journal_mode = WAL');
    file.pragma('synchronous = FULL');
    file.pragma('secure_delete = ON');
    await upgrade(sqliteQueries(file), applied, path, log);
    file.pragma('busy_timeout = 0');
    return sqliteStore(file, botLock);
  } catch (error) {
    file?.close();
    botLock?.close();
    throw cannotOpen(path, error);
  }
}

/**
 * One connection serves reads and writes. A batch of writes begins and commits within one turn of the event loop,
 * so no read can see it half done, and no write has to wait for a lock.
 */
function sqliteStore(file: Database, botLock: Database | undefined): Store {
  const db = sqliteQueries(file);
  const writes = groupCommit(file);
  let heldLocks: LockKey[] = [];
  const store: Store = {
    async read(work) {
      // On PostgreSQL it would miss the write's changes, and could wait for ever for a second connection.
      if (file.inTransaction) throw new Error('A write must read through its own `db`.');
      return work(db).catch(throwStorageError);
    },
    write(key, work) {
      const start = (): ReturnType<typeof work> => {
        heldLocks = [key];
        return work(db);
      };
      return writes.submit(start).catch(throwStorageError);
    },
    lock: async (_db, key) => addLock(file.inTransaction ? heldLocks : undefined, key),
    exclusively: (task) => task(),
    scrub: file.memory ? async () => true : scrubber(file.name, writes.drained),
    sharedBy: () => store,
    async close() {
      await writes.drained();
      if (!file.open) return;
      try {
        // Closing does this only if no worker has the file open, and a stopped bot's file should hold everything.
        file.pragma('wal_checkpoint(TRUNCATE)');
      } finally {
        file.close();
        botLock?.close();
      }
    },
  };
  return store;
}

/** Each read is a transaction, so that it sees one state of a file that the bot goes on writing. */
export function sqliteReader(path: string): Store['read'] {
  const dialect = new SqliteDialect({ database: async () => new Sqlite(path, { readonly: true }) });
  const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
  return (work) => db.transaction().execute(work).catch(throwStorageError);
}
