import { DEFAULT_POOL_SIZE, type Store, workerCount } from './store.js';

export function isPostgres(databaseUrl: string): boolean {
  return /^postgres(ql)?:\/\//i.test(databaseUrl);
}

/** Opens and migrates the database. Only the engine in use is loaded. `poolSize` includes the workers' connections. */
export async function openStore(databaseUrl: string, { poolSize = DEFAULT_POOL_SIZE } = {}): Promise<Store> {
  if (!isPostgres(databaseUrl)) return (await import('./sqlite/store.js')).openSqlite(databaseUrl);
  return (await import('./postgres/store.js')).openPostgres(databaseUrl, poolSize - workerCount(poolSize));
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
    : (await import('./sqlite/file.js')).inspectSqlite(databaseUrl);
  if (applied.length === 0) return 'new';
  return isCurrent(applied) ? 'current' : 'outdated';
}
