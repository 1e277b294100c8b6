import { copyFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import * as firstRelease from '../../src/database/migrations/0001-first-release.js';
import * as secondRelease from '../../src/database/migrations/0002-second-release.js';
import { inspectStore, openStore } from '../../src/database/open.js';
import { inSetupTransaction } from '../../src/database/postgres/setup.js';
import { newPostgres, newSqlite, onServer, POSTGRES } from '../support/engines.js';

async function secondReleaseOnPostgres() {
  const url = await newPostgres();
  await inSetupTransaction(url, async (db) => {
    await firstRelease.up(db);
    await secondRelease.up(db);
    await sql`create table kysely_migration (name text primary key, timestamp text);
      insert into kysely_migration values ('0001-first-release', '2026-01-01'), ('0002-second-release', '2026-02-01')`.execute(
      db,
    );
  });
  return url;
}

test('the log tells of a migration, and is silent about a new or a current database', async () => {
  const log = { info: vi.fn() };
  const old = await newSqlite();
  copyFileSync('test/fixtures/release-2/wayfinder.db', old);
  for (const path of [await newSqlite(), old, old]) await (await openStore(path, { log })).close();
  expect(log.info.mock.calls).toEqual([[expect.stringContaining('Migrating the database')]]);
});

test.skipIf(!POSTGRES)('PostgreSQL migrates with room to hash its races, whatever the server’s work_mem', async () => {
  const url = await secondReleaseOnPostgres();
  // Migration 3 updates every race, so the trigger sees the setting that it runs under.
  await onServer(
    `insert into races (contest_id) values ('1');
    create function note_memory() returns trigger language plpgsql as
      $$ begin new.token = pg_size_bytes(current_setting('work_mem')); return new; end $$;
    create trigger noting before update on races for each row execute function note_memory()`,
    url,
  );
  await (await openStore(url)).close();
  const { rows } = await onServer('select token from races', url);
  expect(Number(rows[0].token)).toBeGreaterThan(100 * 2 ** 20);
});

test.skipIf(!POSTGRES)('a migration that fails on PostgreSQL changes nothing, and blames no address', async () => {
  const url = await secondReleaseOnPostgres();
  await onServer('create table term_ids (in_the_way text)', url);
  const log = { info: vi.fn() };
  await expect(openStore(url, { log })).rejects.toThrow(/could not be migrated .*still has all its data(?!.*URL)/);
  expect(log.info).toHaveBeenCalledOnce();
  await onServer('drop table term_ids', url);
  expect(await inspectStore(url)).toBe('outdated');
  await (await openStore(url)).close();
});
