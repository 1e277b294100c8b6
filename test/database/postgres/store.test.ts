import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../../src/database/open.js';
import { StorageError } from '../../../src/database/store.js';
import { range } from '../../../src/games/range.js';
import { UserError } from '../../../src/user-error.js';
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

/** One of the pool's connections is kept for a worker. */
async function setUp(poolSize = 4) {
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

/** From now on, time passes only when the test says so. */
function fakeTime(...toFake) {
  vi.useFakeTimers({ toFake: ['performance', ...toFake] });
  onTestFinished(() => void vi.useRealTimers());
}

describe.skipIf(!POSTGRES)('PostgreSQL’s connections', () => {
  test('a crowd that is stuck leaves one for a player elsewhere, and is served in the end', async () => {
    const { store, opened } = await setUp();
    const held = gate();
    const crowd = range(100).map((n) =>
      store.sharedBy('hall').write(`user:${n}`, (db) => held.opened.then(() => note(db, `${n}`))),
    );
    await store.sharedBy('elsewhere').write('user:ada', (db) => note(db, 'ada'));
    expect(await notes(store)).toEqual(['ada']);
    held.open();
    await Promise.all(crowd);
    expect(await notes(store)).toHaveLength(101);
    expect(opened()).toBe(3);
  });

  test('the server itself times out a statement, in a read and in a write', async () => {
    const { store } = await setUp();
    const timeout = async (db) => (await sql`show statement_timeout`.execute(db)).rows[0].statementTimeout;
    expect([await store.read(timeout), await store.write('user:a', timeout)]).toEqual(['1800ms', '1800ms']);
  });

  test('a locked table fails only those who need it, and takes no more connections', async () => {
    const { url, store, opened } = await setUp();
    await lockTable(url);
    const look = (db) => sql`set local statement_timeout = 1; select * from locked`.execute(db);
    const stuck = Promise.allSettled([store.read(look), store.write('user:a', look), store.write('user:b', look)]);
    await Promise.all(['a', 'b', 'c'].map((key) => store.write(`user:${key}`, (db) => note(db, key))));
    for (const { reason } of await stuck) expect(reason).toBeInstanceOf(StorageError);
    expect(await notes(store)).toEqual(['a', 'b', 'c']);
    expect(opened()).toBeLessThanOrEqual(3);
  });

  test('a silent server fails the whole queue, with no try for each', async () => {
    const { store, become, opened } = await setUp();
    fakeTime('setTimeout', 'clearTimeout');
    await notes(store);
    become('silent');
    let results = null;
    const writes = range(50).map((n) => store.write(`user:${n % 5}`, (db) => note(db, 'lost')));
    Promise.allSettled(writes).then((all) => (results = all));
    while (!results) await vi.advanceTimersByTimeAsync(100);
    for (const { reason } of results) expect(reason).toMatchObject({ uncertain: false });
    expect(opened()).toBeLessThan(10);
    become('whole');
    expect(await notes(store)).toEqual([]);
  });

  test('a queue that moves is served for 30 seconds, and a refusal moves it too', async () => {
    const { store } = await setUp();
    fakeTime();
    const refuseSlowly = async () => {
      vi.advanceTimersByTime(7000);
      throw new UserError('expired');
    };
    const results = await Promise.allSettled(range(6).map(() => store.write('user:a', refuseSlowly)));
    expect(results.map(({ reason }) => reason.constructor)).toEqual([...Array(5).fill(UserError), StorageError]);
  });

  test('a commit that gets no answer is uncertain', async () => {
    const { store, become } = await setUp();
    const writing = store.write('user:a', (db) => note(db, 'a').then(() => become('cut')));
    await expect(writing).rejects.toMatchObject({ uncertain: true });
  });

  test('a NUL in a parameter is no outage', async () => {
    const { store } = await setUp();
    await expect(store.write('user:a', (db) => note(db, 'a\0'))).rejects.toBeInstanceOf(pg.DatabaseError);
  });

  test('work that has failed cannot write afterwards', async () => {
    const { store } = await setUp();
    let left = null;
    const failing = store.write('user:a', async (db) => {
      left = db;
      throw new TypeError('A bug.');
    });
    await expect(failing).rejects.toThrow('A bug.');
    await expect(note(left, 'late')).rejects.toThrow(/rolled back/);
    expect(await notes(store)).toEqual([]);
  });

  test('a write that hides a failed statement is not reported as saved', async () => {
    const { store } = await setUp();
    const hiding = store.write('user:a', (db) =>
      note(db, 'a').then(() => sql`select nothing`.execute(db).catch(() => {})),
    );
    await expect(hiding).rejects.toThrow(StorageError);
    expect(await notes(store)).toEqual([]);
  });

  test('two processes’ writes to one key see each other', async () => {
    const { url, store } = await setUp();
    const other = await openStore(url);
    onTestFinished(() => other.close());
    const count = async (db) => note(db, `${(await sql`select * from notes`.execute(db)).rows.length}`);
    await Promise.all(range(40).map((n) => (n % 2 ? store : other).write('user:a', count)));
    expect(new Set(await notes(store)).size).toBe(40);
  });

  test('an exclusive task keeps another process waiting, and holds no connection', async () => {
    const { url, store } = await setUp(2);
    const other = await openStore(url, { poolSize: 2 });
    onTestFinished(() => other.close());
    const [begun, ended] = [gate(), gate()];
    const first = other.exclusively(() => {
      begun.open();
      return ended.opened;
    });
    await begun.opened;
    const task = vi.fn(async () => 'done');
    const second = store.exclusively(task);
    for (const each of [store, other]) await each.write('user:a', (db) => note(db, 'a'));
    expect(task).not.toHaveBeenCalled();
    ended.open();
    await first;
    expect(await second).toBe('done');
  });

  test('the lease of a process that was killed runs out', async () => {
    const { url, store } = await setUp();
    await onServer(`insert into handled_events values ('lease', extract(epoch from now()) * 1000 - 30001)`, url);
    expect(await store.exclusively(async () => 'done')).toBe('done');
  });
});
