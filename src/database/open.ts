import type { Log } from '../bot/log.js';
import { DEFAULT_POOL_SIZE, type Store, workerCount } from './store.js';

export function isPostgres(databaseUrl: string): boolean {
  return /^postgres(ql)?:\/\//i.test(databaseUrl);
}

interface OpenOptions {
  /** It includes the workers' connections. */
  readonly poolSize?: number;
  /** Refuses a SQLite file that another bot has open. Several bots may share a PostgreSQL database. */
  readonly isForBot?: boolean;
  readonly log?: Log;
}

/** Opens and migrates the database. Only the engine in use is loaded. */
export async function openStore(databaseUrl: string, options: OpenOptions = {}): Promise<Store> {
  const { poolSize = DEFAULT_POOL_SIZE, isForBot = false, log } = options;
  if (!isPostgres(databaseUrl)) return (await import('./sqlite/store.js')).openSqlite(databaseUrl, isForBot, log);
  return (await import('./postgres/store.js')).openPostgres(databaseUrl, poolSize - workerCount(poolSize), log);
}

/** Opens a worker's connection to a database that the bot has open. It is read-only, and connects on first use. */
export async function openReader(databaseUrl: string): Promise<Store['read']> {
  if (!isPostgres(databaseUrl)) return (await import('./sqlite/store.js')).sqliteReader(databaseUrl);
  return (await import('./postgres/store.js')).postgresReader(databaseUrl);
}

/** Checks a database without changing it. Throws if it could not be opened. */
export async function inspectStore(databaseUrl: string): Promise<'new' | 'outdated' | 'current'> {
  const { isCurrent } = await import('./migrate.js');
  const applied = isPostgres(databaseUrl)
    ? await (await import('./postgres/setup.js')).inspectPostgres(databaseUrl)
    : (await import('./sqlite/file.js')).inspectSqliteAndDisk(databaseUrl);
  if (applied.length === 0) return 'new';
  return isCurrent(applied) ? 'current' : 'outdated';
}
