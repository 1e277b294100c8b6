import { sql } from 'kysely';
import { reasonOf, SetupError } from '../setup-error.js';
import { isCurrent, MIGRATION_TABLE, migrate, refuseNewer } from './migrate.js';
import type { OpenOptions } from './open.js';
import { openPool } from './postgres-pool.js';
import { StorageError, type Store, type Work } from './store.js';
import type { Db } from './tables.js';

const START_UP_KEY = 'wayfinder-start-up';

async function lock(db: Db, key: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(db);
}

/** The address without its password, for messages. */
function describe(databaseUrl: string): string {
  if (!URL.canParse(databaseUrl)) return 'in that URL';
  const { host, pathname } = new URL(databaseUrl);
  return `at ${host}${pathname}`;
}

function cannotOpen(databaseUrl: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  return new SetupError(
    `The PostgreSQL database ${describe(databaseUrl)} cannot be opened (${reasonOf(error)}): start the server, create the database, or correct its URL.`,
  );
}

function postgresStore(databaseUrl: string, patient: boolean): Store {
  const pool = openPool(databaseUrl, patient);
  const lastWrites = new Map<string, Promise<unknown>>();

  const transact = <Value>(key: string, work: Work<Value>): Promise<Value> =>
    pool.use(async (db) => {
      await sql`begin`.execute(db);
      await lock(db, key);
      const value = await work(db);
      await sql`commit`.execute(db).catch((error: unknown) => {
        throw new StorageError(error, true);
      });
      return value;
    });

  return {
    read: pool.use,
    // The lock keeps processes apart, but only this queue keeps the order of arrival.
    write<Value>(key: string, work: Work<Value>): Promise<Value> {
      const start = (): Promise<Value> => transact(key, work);
      const written = lastWrites.get(key)?.then(start, start) ?? start();
      const forget = (): void => void (lastWrites.get(key) === written && lastWrites.delete(key));
      lastWrites.set(key, written);
      written.then(forget, forget);
      return written;
    },
    lock,
    async exclusively<Value>(task: () => Promise<Value>): Promise<Value> {
      const waiter = patient ? undefined : postgresStore(databaseUrl, true);
      try {
        return await (waiter ? waiter.exclusively(task) : transact(START_UP_KEY, task));
      } finally {
        await waiter?.close();
      }
    },
    // The server's autovacuum reclaims deleted rows.
    scrub: async () => {},
    async close(): Promise<void> {
      await Promise.allSettled(lastWrites.values());
      await pool.end();
    },
  };
}

async function appliedMigrations(db: Db, databaseUrl: string): Promise<string[]> {
  const { rows: found } = await sql`select 1 where to_regclass(${MIGRATION_TABLE}) is not null`.execute(db);
  if (found.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const applied = rows.map((row) => row.name);
  refuseNewer(applied, describe(databaseUrl));
  return applied;
}

async function prepare<Value>(databaseUrl: string, task: (store: Store) => Promise<Value>): Promise<Value> {
  const store = postgresStore(databaseUrl, true);
  try {
    return await task(store);
  } catch (error) {
    throw cannotOpen(databaseUrl, error);
  } finally {
    await store.close();
  }
}

export function inspectPostgres(databaseUrl: string): Promise<string[]> {
  return prepare(databaseUrl, (store) => store.read((db) => appliedMigrations(db, databaseUrl)));
}

export async function openPostgres(databaseUrl: string, { patient = false }: OpenOptions): Promise<Store> {
  const update = async (db: Db): Promise<void> => {
    if (!isCurrent(await appliedMigrations(db, databaseUrl))) await migrate(db);
  };
  await prepare(databaseUrl, (store) => store.exclusively(() => store.read(update)));
  return postgresStore(databaseUrl, patient);
}
