import { CamelCasePlugin, Kysely, PostgresAdapter, PostgresDialect, type RawBuilder, sql } from 'kysely';
import type { Log } from '../../bot/log.js';
import { reasonOf, SetupError } from '../../setup-error.js';
import { isCurrent, MIGRATION_TABLE, refuseNewer } from '../migrate.js';
import type { Work } from '../store.js';
import type { Db, Tables } from '../tables.js';
import { upgrade } from '../upgrade.js';
import { advisoryLock, openPool } from './connection.js';

/** A hosted server may have to wake first. */
const CONNECT_TIMEOUT_MS = 10_000;

/**
 * PostgreSQL hashes the list of a `not in` only if it fits in `work_mem`, and otherwise scans it for every row. With the
 * default of 4 MB, migration 3 does not finish for 200,000 races. This is room for some millions.
 */
const MIGRATION_WORK_MEM = '256MB';

/** Kysely's migrator locks for a whole session, which PgBouncer does not keep. Ours runs inside a locked transaction. */
class AdapterWithoutLock extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

/** One transaction on a connection of its own, whose statements may take as long as they need. */
export async function inSetupTransaction<Value>(databaseUrl: string, work: Work<Value>): Promise<Value> {
  const pool = openPool(databaseUrl, { max: 1, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  const dialect = Object.assign(new PostgresDialect({ pool }), { createAdapter: () => new AdapterWithoutLock() });
  const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
  try {
    // The migrator does not accept a Kysely transaction. If the work throws, closing the connection rolls it back.
    return await db.connection().execute(async (connection) => {
      await sql`begin`.execute(connection);
      const value = await work(connection);
      await sql`commit`.execute(connection);
      return value;
    });
  } finally {
    await db.destroy();
  }
}

/** The address without its password, for messages. */
function describe(databaseUrl: string): string {
  if (!URL.canParse(databaseUrl)) return 'in that URL';
  const { host, pathname } = new URL(databaseUrl);
  return `at ${host}${pathname}`;
}

function cannotOpen(databaseUrl: string, error: unknown): never {
  if (error instanceof SetupError) throw error;
  throw new SetupError(
    `The PostgreSQL database ${describe(databaseUrl)} cannot be opened (${reasonOf(error)}): start the server, create the database, or correct its URL.`,
  );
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

export function inspectPostgres(databaseUrl: string): Promise<string[]> {
  return inSetupTransaction(databaseUrl, (db) => appliedMigrations(db, databaseUrl)).catch((error: unknown) =>
    cannotOpen(databaseUrl, error),
  );
}

export function migratePostgres(databaseUrl: string, log?: Log): Promise<void> {
  return inSetupTransaction(databaseUrl, async (db) => {
    await advisoryLock('chore:migrate').execute(db);
    await sql`set local work_mem = ${sql.lit(MIGRATION_WORK_MEM)}`.execute(db);
    await upgrade(db, await appliedMigrations(db, databaseUrl), describe(databaseUrl), log);
  }).catch((error: unknown) => cannotOpen(databaseUrl, error));
}
