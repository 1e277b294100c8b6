import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { claimEvent } from '../../../src/database/events.js';
import { openStore } from '../../../src/database/open.js';
import { StorageError } from '../../../src/database/store.js';
import { newSqlite, openForTest } from '../../support/engines.js';

const FUTURE = `create table kysely_migration (name text, timestamp text); insert into kysely_migration values ('9999', '')`;

test.each([
  ['a text file', (path) => writeFileSync(path, 'Week 3 grades\n'.repeat(100)), /not a readable SQLite database/],
  [
    'another program’s database',
    (path) => new Sqlite(path).exec('create table notes (text)').close(),
    /another program/,
  ],
  ['a newer release’s database', (path) => new Sqlite(path).exec(FUTURE).close(), /newer Wayfinder/],
])('%s is refused untouched', async (_, make, message) => {
  const path = await newSqlite();
  make(path);
  const before = readFileSync(path);
  await expect(openStore(path)).rejects.toThrow(message);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a folder is no database', async () => {
  await expect(openStore(dirname(await newSqlite()))).rejects.toThrow(/DATABASE_URL/);
});

test('a full disk fails the write, and the next one works when there is room', async () => {
  const store = await openForTest(await newSqlite());
  const limit = (pages) => store.read((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  await limit(1);
  await expect(store.write('a', (db) => claimEvent(db, 'a'.repeat(100_000), 0))).rejects.toThrow(StorageError);
  await limit(100_000);
  expect(await store.write('a', (db) => claimEvent(db, 'a'.repeat(100_000), 0))).toBe(true);
});

test('a write waits for another program’s lock without stopping reads', async () => {
  const path = await newSqlite();
  const store = await openForTest(path);
  const other = new Sqlite(path).exec('begin immediate');
  const writing = store.write('a', (db) => claimEvent(db, 'a', 0));
  await sleep(50);
  expect(await store.read((db) => db.selectFrom('handledEvents').selectAll().execute())).toEqual([]);
  other.close();
  expect(await writing).toBe(true);
});

test('a scrub waits for the writes in hand', async () => {
  const store = await openForTest(await newSqlite());
  // Longer than a scrub would wait for the lock.
  const writing = store.write('a', (db) => sleep(1000).then(() => claimEvent(db, 'a', 0)));
  const [written, scrubbed] = await Promise.all([writing, store.scrub(false)]);
  expect(written).toBe(true);
  expect(scrubbed).toBe(true);
});
