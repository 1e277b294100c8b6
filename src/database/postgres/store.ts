import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { CompiledQuery, type RawBuilder, sql } from 'kysely';
import { reasonOf, SetupError } from '../../setup-error.js';
import { isCurrent, MIGRATION_TABLE, migrate, refuseNewer } from '../migrate.js';
import { DEFAULT_POOL_SIZE, type OpenOptions, type Store, type Work } from '../store.js';
import type { Db } from '../tables.js';
import { LOCK, openPool } from './pool.js';

const START_UP_KEY = 'wayfinder-start-up';
const EXCLUSIVE_KEY = 'wayfinder-exclusive';
const RETRY_MS = 250;
/** The group of the store itself, which no channel's id can be. */
const OWN_GROUP = '';

async function lock(db: Db, key: string): Promise<void> {
  await db.executeQuery(CompiledQuery.raw(LOCK, [key]));
}

/** The transaction stands idle while the task talks to others, and is given the time for that. */
async function tryExclusiveLock(db: Db): Promise<boolean> {
  const { rows } = await sql<{ held: boolean }>`select
    pg_try_advisory_xact_lock(hashtextextended(${EXCLUSIVE_KEY}, 0)) as held,
    set_config('idle_in_transaction_session_timeout', '5min', true)`.execute(db);
  return rows[0]?.held === true;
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

function postgresStore(databaseUrl: string, poolSize: number, noTimeouts: boolean): Store {
  const pool = openPool(databaseUrl, poolSize, noTimeouts);
  const lastWrites = new Map<string, Promise<unknown>>();
  const closing = new AbortController();
  const closed = once(closing.signal, 'abort').then(() => undefined);

  const read = <Value>(group: string, work: Work<Value>): Promise<Value> =>
    pool.transact({ group, askedAt: performance.now() }, work);

  // The lock keeps processes apart, but only this queue keeps the order of arrival.
  function write<Value>(group: string, key: string, work: Work<Value>): Promise<Value> {
    const request = { group, key, askedAt: performance.now() };
    const start = (): Promise<Value> => pool.transact(request, work);
    const written = lastWrites.get(key)?.then(start, start) ?? start();
    const forget = (): void => void (lastWrites.get(key) === written && lastWrites.delete(key));
    lastWrites.set(key, written);
    written.then(forget, forget);
    return written;
  }

  /** Holds no connection while another process has the lock, nor for a task that hangs after the store is closed. */
  async function exclusively<Value>(task: () => Promise<Value>): Promise<Value> {
    for (;;) {
      const done = await read(EXCLUSIVE_KEY, async (db) =>
        (await tryExclusiveLock(db)) ? Promise.race([task().then((value) => ({ value })), closed]) : undefined,
      );
      if (done) return done.value;
      await sleep(RETRY_MS);
    }
  }

  async function close(): Promise<void> {
    closing.abort();
    await Promise.allSettled(lastWrites.values());
    await pool.end();
  }

  const sharedBy = (group: string): Store => ({
    read: (work) => read(group, work),
    write: (key, work) => write(group, key, work),
    lock,
    exclusively,
    // The server's autovacuum reclaims deleted rows.
    scrub: async () => true,
    sharedBy,
    close,
  });
  return sharedBy(OWN_GROUP);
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
  const store = postgresStore(databaseUrl, 1, true);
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

export async function openPostgres(databaseUrl: string, options: OpenOptions): Promise<Store> {
  const update = async (db: Db): Promise<void> => {
    if (!isCurrent(await appliedMigrations(db, databaseUrl))) await migrate(db);
  };
  await prepare(databaseUrl, (store) => store.write(START_UP_KEY, update));
  return postgresStore(databaseUrl, options.poolSize ?? DEFAULT_POOL_SIZE, options.noTimeouts ?? false);
}
