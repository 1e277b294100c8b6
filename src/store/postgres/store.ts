import { type RawBuilder, sql } from 'kysely';
import { reasonOf, SetupError } from '../../setup-error.js';
import { isCurrent, MIGRATION_TABLE, migrate, refuseNewer } from '../migrate.js';
import type { OpenOptions } from '../open.js';
import { StorageError, type Store, type Work } from '../store.js';
import type { Db } from '../tables.js';
import { openPool } from './pool.js';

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
    scrub: async () => true,
    async close(): Promise<void> {
      await Promise.allSettled(lastWrites.values());
      await pool.end();
    },
  };
}

/** The migrations that the database has had. Throws, with the fix, if the bot could not use it. */
async function appliedMigrations(db: Db, databaseUrl: string): Promise<string[]> {
  const holds = async (condition: RawBuilder<unknown>): Promise<boolean> =>
    (await sql`select 1 where ${condition}`.execute(db)).rows.length > 0;
  const unusable = (fault: string): SetupError =>
    new SetupError(`The PostgreSQL database ${describe(databaseUrl)} ${fault}.`);
  if (await holds(sql`current_setting('transaction_read_only') = 'on'`)) {
    throw unusable('is read-only: use the primary server, and a user who may write');
  }

  const migrated = await holds(sql`to_regclass(${MIGRATION_TABLE}) is not null`);
  const { rows } = migrated
    ? await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db)
    : { rows: [] };
  const applied = rows.map((row) => row.name);
  refuseNewer(applied, describe(databaseUrl));
  if (
    applied.length === 0 &&
    (await holds(sql`coalesce(to_regclass('sessions'), to_regclass('contests'), to_regclass('entries')) is not null`))
  ) {
    throw unusable("has another program's tables and is left untouched: create a database for Wayfinder alone");
  }
  if (!isCurrent(applied) && !(await holds(sql`has_schema_privilege(current_schema(), 'create')`))) {
    throw unusable('does not let this user create tables: make them its owner, or grant them CREATE on schema public');
  }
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
