import { readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { claimEvent } from '../../../src/database/events.js';
import { openReader, openStore } from '../../../src/database/open.js';
import { StorageError } from '../../../src/database/store.js';
import { range } from '../../../src/games/range.js';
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

test('a file takes one bot at a time, under any of its names', async () => {
  const path = await newSqlite();
  const link = await newSqlite();
  const first = await openStore(path, { isForBot: true });
  symlinkSync(path, link);
  for (const name of [path, link]) await expect(openStore(name, { isForBot: true })).rejects.toThrow('already running');
  await first.close();
  await (await openStore(link, { isForBot: true })).close();
});

test('a folder is no database', async () => {
  await expect(openStore(dirname(await newSqlite()))).rejects.toThrow(/DATABASE_URL/);
});

test('a full disk fails the write, and the next one works when there is room', async () => {
  const store = await openForTest(await newSqlite());
  const limit = (pages) => store.read((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  await limit(1);
  await expect(store.write('user:a', (db) => claimEvent(db, 'a'.repeat(100_000), 0))).rejects.toThrow(StorageError);
  await limit(100_000);
  expect(await store.write('user:a', (db) => claimEvent(db, 'a'.repeat(100_000), 0))).toBe(true);
});

test('a write waits for another program’s lock without stopping reads', async () => {
  const path = await newSqlite();
  const store = await openForTest(path);
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const other = new Sqlite(path).exec('begin immediate');
  const writing = store.write('user:a', (db) => claimEvent(db, 'a', 0));
  await nextTurn();
  expect(await store.read((db) => db.selectFrom('handledEvents').selectAll().execute())).toEqual([]);
  other.close();
  expect(await writing).toBe(true);
});

test.each([
  ['a turn of the event loop', () => nextTurn(), /nothing but its own queries/],
  ['another write', (store) => store.write('user:b', async () => {}), /nothing but its own queries/],
  ['a read of the store', (store) => store.read(async () => {}), /through its own `db`/],
])('a write that awaits %s fails, and no other of its burst', async (_, wait, message) => {
  const store = await openForTest(await newSqlite());
  const [broken, sound] = await Promise.allSettled([
    store.write('user:a', (db) => claimEvent(db, 'a', 0).then(() => wait(store))),
    store.write('user:c', (db) => claimEvent(db, 'c', 0)),
  ]);
  expect(broken.reason.message).toMatch(message);
  expect(sound.value).toBe(true);
  expect(await store.read((db) => db.selectFrom('handledEvents').select('id').execute())).toEqual([{ id: 'c' }]);
});

test('a scrub comes after the writes in hand, and finishes while a worker has the file open', async () => {
  const path = await newSqlite();
  const store = await openForTest(path);
  const read = await openReader(path);
  await read((db) => db.selectFrom('handledEvents').selectAll().execute());
  const writes = range(200).map((n) => store.write('user:a', (db) => claimEvent(db, `${n}`, 0)));
  expect(await store.scrub(false)).toBe(true);
  expect(await Promise.all(writes)).not.toContain(false);
  expect(statSync(`${path}-wal`).size).toBe(0);
});

test('a closed store’s file holds everything, though a worker still has it open', async () => {
  const [path, copy] = [await newSqlite(), await newSqlite()];
  const store = await openForTest(path);
  const events = (db) => db.selectFrom('handledEvents').select('id').execute();
  await (await openReader(path))(events);
  await store.write('user:a', (db) => claimEvent(db, 'a', 0));
  await store.close();
  writeFileSync(copy, readFileSync(path));
  expect(await (await openForTest(copy)).read(events)).toEqual([{ id: 'a' }]);
});

test('a scrub outlasts a read that began before it', async () => {
  const path = await newSqlite();
  const store = await openForTest(path);
  const read = await openReader(path);
  const schemaVersion = () => store.read(async (db) => (await sql`pragma schema_version`.execute(db)).rows);
  const before = await schemaVersion();
  let scrubbing = null;
  await read(async (db) => {
    await db.selectFrom('handledEvents').selectAll().execute();
    scrubbing = store.scrub(false);
    // The rewrite changes it.
    await expect.poll(schemaVersion).not.toEqual(before);
  });
  expect(await scrubbing).toBe(true);
});
