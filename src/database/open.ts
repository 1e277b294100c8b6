import type { OpenOptions, Store } from './store.js';

export function isPostgres(databaseUrl: string): boolean {
  return /^postgres(ql)?:\/\//i.test(databaseUrl);
}

/** Opens and migrates the database. Only the engine in use is loaded. */
export async function openStore(databaseUrl: string, options: OpenOptions = {}): Promise<Store> {
  if (isPostgres(databaseUrl)) return (await import('./postgres/store.js')).openPostgres(databaseUrl, options);
  return (await import('./sqlite/store.js')).openSqlite(databaseUrl);
}

/** Checks a database without changing it. Throws if it could not be opened. */
export async function inspectStore(databaseUrl: string): Promise<'new' | 'outdated' | 'current'> {
  const { isCurrent } = await import('./migrate.js');
  const applied = isPostgres(databaseUrl)
    ? await (await import('./postgres/store.js')).inspectPostgres(databaseUrl)
    : (await import('./sqlite/file.js')).inspectSqlite(databaseUrl);
  if (applied.length === 0) return 'new';
  return isCurrent(applied) ? 'current' : 'outdated';
}
