import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../../src/database/open.js';
import { watchProgress } from '../../../src/database/postgres/progress.js';
import { createTurns } from '../../../src/database/postgres/turns.js';
import { StorageError } from '../../../src/database/store.js';
import { range } from '../../../src/games/range.js';
import { newPostgres, onServer, POSTGRES } from '../../support/engines.js';
import { cable } from './cable.js';

const note = (db, text) => sql`insert into notes values (${text})`.execute(db);
const notes = (store) =>
  store.read(async (db) => (await sql`select text from notes order by 1`.execute(db)).rows.map(({ text }) => text));

function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

async function setUp(poolSize = 3) {
  const url = await newPostgres();
  await onServer('create table notes (text text); create table locked (text text)', url);
  const line = await cable(url);
  const store = await openStore(line.url, { poolSize });
  onTestFinished(() => store.close());
  const atStart = line.connections();
  return { url, store, become: line.become, opened: () => line.connections() - atStart };
}

async function lockTable(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin; lock table locked');
}

test('groups take turns, and each keeps its order', async () => {
  const takeTurn = createTurns(1);
  const served = [];
  await Promise.all(
    ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map(async (name) => {
      const leave = await takeTurn(name[0]);
      served.push(name);
      leave();
    }),
  );
  expect(served).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

test('a long wait is refused only in a group that gets nothing done', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const progress = watchProgress();
  const askedAt = performance.now();
  for (const group of ['stuck', 'moving']) progress.noteFailure(group, askedAt, new StorageError(new Error('Locked.')));
  progress.noteSuccess('moving');
  vi.advanceTimersByTime(60_000);
  expect(() => progress.refuseIfHopeless('stuck', askedAt)).toThrow(StorageError);
  expect(() => progress.refuseIfHopeless('stuck', performance.now())).not.toThrow();
  expect(() => progress.refuseIfHopeless('moving', askedAt)).not.toThrow();
});

describe.skipIf(!POSTGRES)('PostgreSQL’s connections', () => {
  test('a crowd that is stuck leaves one for a player elsewhere, and is served in the end', async () => {
    const { store, opened } = await setUp();
    const held = gate();
    const crowd = range(100).map((n) =>
      store.sharedBy('hall').write(`${n}`, (db) => held.opened.then(() => note(db, `${n}`))),
    );
    await store.sharedBy('elsewhere').write('ada', (db) => note(db, 'ada'));
    expect(await notes(store)).toEqual(['ada']);
    held.open();
    await Promise.all(crowd);
    expect(await notes(store)).toHaveLength(101);
    expect(opened()).toBe(3);
  });

  test('a locked table fails only those who need it, and takes no more of them', async () => {
    const { url, store, opened } = await setUp();
    await lockTable(url);
    const look = (db) => sql`select * from locked`.execute(db);
    const stuck = Promise.allSettled([store.read(look), store.write('a', look), store.write('b', look)]);
    await Promise.all(['a', 'b', 'c'].map((key) => store.write(key, (db) => note(db, key))));
    for (const { reason } of await stuck) expect(reason).toBeInstanceOf(StorageError);
    expect(await notes(store)).toEqual(['a', 'b', 'c']);
    expect(opened()).toBeLessThanOrEqual(3);
    const waiting = `select 1 from pg_stat_activity where datname = current_database() and wait_event = 'relation'`;
    expect((await onServer(waiting, url)).rows).toEqual([]);
  });

  test('a silent server fails the whole queue, with no try for each', async () => {
    const { store, become, opened } = await setUp();
    await notes(store);
    become('silent');
    const results = await Promise.allSettled(range(50).map((n) => store.write(`${n % 5}`, (db) => note(db, 'lost'))));
    for (const { reason } of results) expect(reason).toMatchObject({ uncertain: false });
    expect(opened()).toBeLessThanOrEqual(3);
    become('whole');
    await expect.poll(() => notes(store)).toEqual([]);
  });

  test('a commit that gets no answer is uncertain', async () => {
    const { store, become } = await setUp();
    const writing = store.write('a', (db) => note(db, 'a').then(() => become('cut')));
    await expect(writing).rejects.toMatchObject({ uncertain: true });
  });

  test.each([
    ['a parameter', 'key', 'a\0'],
    ['the key', 'key\0', 'a'],
  ])('a NUL in %s is no outage, and writes nothing', async (_, key, text) => {
    const { store } = await setUp();
    await expect(store.write(key, (db) => note(db, text))).rejects.toBeInstanceOf(pg.DatabaseError);
    expect(await notes(store)).toEqual([]);
  });

  test('work that has failed cannot write afterwards', async () => {
    const { store } = await setUp();
    let left = null;
    const failing = store.write('a', async (db) => {
      left = db;
      throw new TypeError('A bug.');
    });
    await expect(failing).rejects.toThrow('A bug.');
    await expect(note(left, 'late')).rejects.toThrow('A bug.');
    expect(await notes(store)).toEqual([]);
  });

  test('a write that hides a failed statement is not reported as saved', async () => {
    const { store } = await setUp();
    const hiding = store.write('a', (db) => note(db, 'a').then(() => sql`select nothing`.execute(db).catch(() => {})));
    await expect(hiding).rejects.toThrow(StorageError);
    expect(await notes(store)).toEqual([]);
  });

  test('two processes’ writes to one key see each other', async () => {
    const { url, store } = await setUp();
    const other = await openStore(url);
    onTestFinished(() => other.close());
    const count = async (db) => note(db, `${(await sql`select * from notes`.execute(db)).rows.length}`);
    await Promise.all(range(40).map((n) => (n % 2 ? store : other).write('key', count)));
    expect(new Set(await notes(store)).size).toBe(40);
  });

  test('an exclusive task that hangs keeps another process waiting, until its own store is closed', async () => {
    const { url, store } = await setUp(2);
    const other = await openStore(url, { poolSize: 2 });
    const begun = gate();
    const hanging = other.exclusively(() => new Promise(() => begun.open())).catch((error) => error);
    await begun.opened;
    const task = vi.fn(async () => 'done');
    const waiting = store.exclusively(task);
    for (const each of [store, other]) await each.write('a', (db) => note(db, 'a'));
    expect(task).not.toHaveBeenCalled();
    await other.close();
    expect(await waiting).toBe('done');
    expect(await hanging).toBeInstanceOf(StorageError);
  });
});
