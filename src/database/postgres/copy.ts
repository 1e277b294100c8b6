import { createHash } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { reasonOf, SetupError } from '../../setup-error.js';
import { inspectStore, openStore } from '../open.js';
import { sqliteQueries } from '../sqlite/dialect.js';
import { openAlone } from '../sqlite/file.js';
import { type Db, PRIMARY_KEYS } from '../tables.js';
import { inSetupTransaction, migratePostgres } from './setup.js';

const PAGE_ROWS = 1000;

type Row = Record<string, unknown>;
/** Copying treats every table alike, so it sets their types aside. */
type AnyTables = Kysely<Record<string, Row>>;

export interface CopyProgress {
  readonly table: string;
  readonly copied: number;
  readonly total: number;
  readonly verified: boolean;
}

function untyped(db: Db): AnyTables {
  return db as unknown as AnyTables;
}

async function countRows(db: AnyTables, table: string): Promise<number> {
  const { rows } = await db.selectFrom(table).select(sql<number>`count(*)`.as('rows')).executeTakeFirstOrThrow();
  return rows;
}

async function* pages(db: AnyTables, table: string, key: readonly string[]): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = db.selectFrom(table).selectAll().orderBy(columns).limit(PAGE_ROWS);
  for (let rows = await first.execute(); rows.length > 0; ) {
    yield rows;
    const last = sql.join(key.map((column) => rows.at(-1)?.[column]));
    rows = await first.where(sql<boolean>`(${columns}) > (${last})`).execute();
  }
}

/** A sum of row hashes, since the engines sort text differently. */
function checksum(rows: readonly Row[]): bigint {
  const hash = (row: Row): string => createHash('sha256').update(JSON.stringify(row)).digest('hex');
  return rows.reduce((sum, row) => sum + BigInt(`0x${hash(row)}`), 0n);
}

async function copyTables(from: AnyTables, to: AnyTables, report: (progress: CopyProgress) => void): Promise<void> {
  for (const table of Object.keys(PRIMARY_KEYS)) {
    if ((await countRows(to, table)) > 0) {
      throw new SetupError(
        'The PostgreSQL database already holds Wayfinder data and is left untouched: copy into an empty one.',
      );
    }
  }
  for (const [table, key] of Object.entries(PRIMARY_KEYS)) {
    const total = await countRows(from, table);
    let copied = 0;
    let difference = 0n;
    for await (const rows of pages(from, table, key)) {
      await to.insertInto(table).values(rows).execute();
      difference += checksum(rows);
      copied += rows.length;
      report({ table, copied, total, verified: false });
    }
    for await (const rows of pages(to, table, key)) difference -= checksum(rows);
    if (difference !== 0n || copied !== total) throw new Error(`table ${table} reads back differently`);
    report({ table, copied, total, verified: true });
  }
  await sql`analyze`.execute(to);
}

/** Copies a SQLite file into an empty PostgreSQL database: all of it, read back and compared, or none. */
export async function copyToPostgres(
  path: string,
  targetUrl: string,
  report: (progress: CopyProgress) => void,
): Promise<void> {
  if ((await inspectStore(path)) === 'outdated') await (await openStore(path)).close();
  const source = openAlone(path);
  try {
    await migratePostgres(targetUrl);
    await inSetupTransaction(targetUrl, (db) => copyTables(untyped(sqliteQueries(source)), untyped(db), report));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Nothing was copied (${reasonOf(error)}): mend that, then run the copy again.`);
  } finally {
    source.close();
  }
}
