import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { z } from 'zod';
import { reasonOf, SetupError } from '../../setup-error.js';
import { isCurrent, MIGRATION_TABLE, refuseNewer } from '../migrate.js';
import { IN_MEMORY } from '../store.js';

/** The write-ahead log grows to about this size before SQLite empties it. */
const LOG_BYTES = 4 * 2 ** 20;

function names(file: Database, query: string): string[] {
  return z.array(z.string()).parse(file.prepare(query).pluck().all());
}

export function cannotOpen(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (error instanceof Sqlite.SqliteError && /NOTADB|CORRUPT/.test(error.code)) {
    return new SetupError(
      `${path} is not a readable SQLite database and is left untouched: restore a backup, or set DATABASE_URL to another file.`,
    );
  }
  const folder = nearestExisting(dirname(resolve(path)));
  if (!mayWrite(folder)) {
    return new SetupError(
      `The folder ${folder} is read-only for this user, and SQLite must make files in it: let this user write there, or set DATABASE_URL to a file in another folder.`,
    );
  }
  if (freeBytes(path) < LOG_BYTES) return diskIsFull(path, LOG_BYTES);
  return new SetupError(
    `The database ${path} cannot be opened (${reasonOf(error)}): see that DATABASE_URL names a file that this user may write and no other program holds.`,
  );
}

/** The room on the disk that holds this file, or will hold it. */
export function freeBytes(path: string): number {
  const { bavail, bsize } = statfsSync(nearestExisting(resolve(path)));
  return bavail * bsize;
}

function diskIsFull(path: string, neededBytes: number): SetupError {
  return new SetupError(
    `The disk that holds ${path} is too full: delete other files until it has ${Math.ceil(neededBytes / 2 ** 20)} MiB free.`,
  );
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The driver's compiled part fits one version of Node, and is first loaded when a database is opened. */
function loadDriver(): void {
  try {
    new Sqlite(IN_MEMORY).close();
  } catch (error) {
    const reason = reasonOf(error).replace(/\s+/g, ' ').split('. ')[0];
    throw new SetupError(
      `The SQLite driver does not load on Node ${process.versions.node} (${reason}): run "npm rebuild better-sqlite3" where Wayfinder is installed.`,
    );
  }
}

/** The migrations that a file has had. It is opened read-only, so a file that is refused stays as it was. */
export function inspectSqlite(path: string): string[] {
  loadDriver();
  if (path === IN_MEMORY) return [];
  let file: Database | undefined;
  try {
    accessSync(nearestExisting(resolve(path)), constants.W_OK);
    if (!existsSync(path)) return [];
    // The write-ahead log is made beside the file.
    if (!existsSync(`${path}-wal`)) accessSync(dirname(realpathSync(path)), constants.W_OK);
    // SQLite would take a file of one byte for an empty database, and overwrite it.
    if (statSync(path).size === 1) throw new Sqlite.SqliteError('One byte.', 'SQLITE_NOTADB');
    file = new Sqlite(path, { readonly: true });
    const tables = names(file, `select name from sqlite_master where type = 'table'`);
    if (tables.length === 0) return [];
    if (!tables.includes(MIGRATION_TABLE)) {
      throw new SetupError(
        `${path} is another program's database and is left untouched: set DATABASE_URL to another file.`,
      );
    }
    const applied = names(file, `select name from ${MIGRATION_TABLE}`);
    refuseNewer(applied, path);
    return applied;
  } catch (error) {
    throw cannotOpen(path, error);
  } finally {
    file?.close();
  }
}

/** As `inspectSqlite`, and throws if the disk has no room for the bot's writes, or for a migration that is due. */
export function inspectSqliteAndDisk(path: string): string[] {
  const applied = inspectSqlite(path);
  // A migration may rewrite every page, and all of them pass through the log.
  const migrationBytes = applied.length === 0 || isCurrent(applied) ? 0 : statSync(path).size;
  if (freeBytes(path) < LOG_BYTES + migrationBytes) throw diskIsFull(path, LOG_BYTES + migrationBytes);
  return applied;
}

/** Makes an empty file, if there is none, that only its owner can read: it will hold grades. */
export function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
}

/** Opens a database for reading, while the bot may be using it. */
function openToRead(path: string): Database {
  if (inspectSqlite(path).length === 0) {
    throw new SetupError(
      `There is no Wayfinder database at ${path}: run this in the bot's folder, or set DATABASE_URL.`,
    );
  }
  return new Sqlite(path, { readonly: true });
}

/** Keeps every other program out until it is closed. */
export function openAlone(path: string): Database {
  openToRead(path).close();
  const file = new Sqlite(path, { timeout: 0 });
  try {
    file.pragma('locking_mode = EXCLUSIVE');
    return file.exec('begin exclusive');
  } catch {
    file.close();
    throw new SetupError(`${path} is in use: stop the bot first, or the moves made from now on would stay behind.`);
  }
}

export function backUpSqlite(path: string, target: string): void {
  if (/[/\\]$/.test(target)) throw new SetupError(`${target} is a folder: name a file in it.`);
  if (existsSync(target)) throw new SetupError(`${target} exists already and is left untouched: name a new file.`);
  const source = openToRead(path);
  // Written under another name first, so that a file with the final name is always whole.
  const partial = `${target}.${process.pid}.partial`;
  try {
    createPrivately(partial);
    // One read transaction. SQLite's backup call would start over each time the bot writes.
    source.prepare('vacuum into ?').run(partial);
    const written = openSync(partial, 'r+');
    fsyncSync(written);
    closeSync(written);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new SetupError(
      `The backup could not be written to ${target} (${reasonOf(error)}): name a file in a folder with room for it.`,
    );
  } finally {
    source.close();
  }
}
