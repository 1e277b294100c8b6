import { realpathSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { reasonOf, SetupError } from '../../setup-error.js';
import { createPrivately } from './file.js';

/**
 * Keeps a second bot off a database, until the result is closed. Node has no file locks, so this is SQLite's lock on an
 * empty file beside the database. The system frees it when the process dies, and no reader of the database meets it.
 */
export function lockForBot(path: string): Database {
  const lockPath = `${realpathSync(path)}-lock`;
  let lock: Database | undefined;
  try {
    createPrivately(lockPath);
    lock = new Sqlite(lockPath, { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock?.close();
    const isTaken = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY';
    throw new SetupError(
      isTaken
        ? `Another Wayfinder bot is already running on ${path}: use that one, or stop it first.`
        : `The lock file ${lockPath} cannot be used (${reasonOf(error)}): let this user write to it and to its folder.`,
    );
  }
}
