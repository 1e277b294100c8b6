import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { claimEvent } from '../../src/database/events.js';
import { inspectStore, openReader, openStore } from '../../src/database/open.js';
import { StorageError } from '../../src/database/store.js';
import { range } from '../../src/games/range.js';
import { UserError } from '../../src/user-error.js';
import { onBothEngines, openForTest } from '../support/engines.js';

const events = (store) => store.read((db) => db.selectFrom('handledEvents').selectAll().orderBy('id').execute());

onBothEngines('the store', (newDatabase) => {
  test('is made on first use, and opens again with its data', async () => {
    const url = await newDatabase();
    expect(await inspectStore(url)).toBe('new');
    const first = await openStore(url);
    await first.write('user:a', (db) => claimEvent(db, 'a', 2 ** 52));
    await first.close();
    expect(await inspectStore(url)).toBe('current');
    expect(await events(await openForTest(url))).toEqual([{ id: 'a', handledAt: 2 ** 52 }]);
  });

  test('runs one key’s writes in the order they arrived, whichever groups they come from', async () => {
    const store = await openForTest(await newDatabase());
    const count = async (db) => (await db.selectFrom('handledEvents').select('id').execute()).length;
    const seen = await Promise.all(
      range(100).map((n) =>
        store.sharedBy(`${n % 3}`).write('user:a', async (db) => (await claimEvent(db, `${n}`, n)) && count(db)),
      ),
    );
    expect(seen).toEqual(range(100, 1));
  });

  test('undoes a write that throws, and no other of its burst', async () => {
    const store = await openForTest(await newDatabase());
    const write = (id, then) => store.write(`user:${id}`, (db) => claimEvent(db, id, 0).then(() => then(db)));
    const refusal = new UserError('expired');
    const [first, bug, duplicate, refused, last] = await Promise.allSettled([
      write('a', String),
      write('b', () => Promise.reject(new TypeError('A bug.'))),
      write('c', (db) => db.insertInto('handledEvents').values({ id: 'c', handledAt: 0 }).execute()),
      write('e', () => Promise.reject(refusal)),
      write('d', String),
    ]);
    expect(first.status).toBe('fulfilled');
    expect(bug.reason).toBeInstanceOf(TypeError);
    expect(duplicate.reason).toBeInstanceOf(StorageError);
    expect(refused.reason).toBe(refusal);
    expect(last.status).toBe('fulfilled');
    expect((await events(store)).map(({ id }) => id)).toEqual(['a', 'd']);
  });

  test('takes locks in one order only', async () => {
    const store = await openForTest(await newDatabase());
    const take = (first, ...others) =>
      store.write(first, async (db) => {
        for (const key of others) await store.lock(db, key);
        return 'taken';
      });
    expect(await take('user:9', 'term:5', 'contest:10', 'contest:9', 'user:9', 'contest:10')).toBe('taken');
    expect(await take('chore:a', 'chore:a')).toBe('taken');
    for (const keys of [
      ['term:1', 'user:2'],
      ['user:1', 'contest:2', 'term:3'],
      ['contest:9', 'contest:10'],
      ['chore:a', 'user:1'],
      ['chore:a', 'chore:b'],
      ['user:1', 'chore:a'],
    ])
      await expect(take(...keys)).rejects.toThrow(`${keys.at(-1)} must not be taken after ${keys.at(-2)}`);
    await expect(store.read((db) => store.lock(db, 'user:1'))).rejects.toThrow('outside a write');
  });

  test('has a reader for a worker, which sees what was written and cannot write', async () => {
    const url = await newDatabase();
    await (await openForTest(url)).write('user:a', (db) => claimEvent(db, 'a', 0));
    const read = await openReader(url);
    await expect(read((db) => claimEvent(db, 'b', 0))).rejects.toThrow(StorageError);
    expect(await Promise.all([events({ read }), events({ read })])).toEqual(Array(2).fill([{ id: 'a', handledAt: 0 }]));
  });

  test('refuses a database from a newer release', async () => {
    const url = await newDatabase();
    const store = await openStore(url);
    await store.write('user:a', (db) => sql`insert into kysely_migration values ('9999-future', 'then')`.execute(db));
    await store.close();
    await expect(openStore(url)).rejects.toThrow(/newer Wayfinder/);
  });
});
