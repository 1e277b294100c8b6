import { chmodSync, copyFileSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { inspectStore, openStore } from '../../../src/database/open.js';
import { newSqlite, openForTest } from '../../support/engines.js';
import { BIN, launch } from '../../support/program.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

/** Root may write anywhere, unless it gives that right up. */
const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];

async function database(megabytes = 0) {
  const path = await newSqlite();
  await (await openStore(path)).close();
  return withBallast(path, megabytes);
}

async function outdatedDatabase(megabytes = 0) {
  const path = await newSqlite();
  copyFileSync('test/fixtures/release-1/wayfinder.db', path);
  return withBallast(path, megabytes);
}

function withBallast(path, megabytes) {
  new Sqlite(path).exec(`create table ballast as select randomblob(${megabytes * 2 ** 20})`).close();
  return path;
}

/** Runs statements on the built store, and returns their error. No file may grow past so many blocks of 512 bytes. */
async function runWithSmallFiles(blocks, path, statements) {
  // The kill keeps SQLite from tidying up as it closes.
  const script = `
    const { openStore } = await import(${JSON.stringify(new URL('../../../dist/src/database/open.js', import.meta.url))});
    const path = process.argv[1];
    try { ${statements} } catch (error) { console.log(error.message); }
    process.kill(process.pid, 'SIGKILL');`;
  const node = [process.execPath, '--input-type=module', '-e', script];
  const command = ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...node];
  return (await launch([path], { command }).finish()).output;
}

test.each([
  ['folder', dirname, /FAIL +Database: The folder \S+ is read-only/],
  ['file', String, /FAIL +Database: The database \S+wayfinder.db cannot be opened/],
])('a read-only %s gets the blame', async (_, part, message) => {
  const path = await database();
  chmodSync(part(path), 0o500);
  const command = [...AS_USER, process.execPath, BIN];
  const { output } = await launch(['doctor'], { command, env: { DATABASE_URL: path } }).finish();
  chmodSync(part(path), 0o700);
  expect(output).toMatch(message);
});

test('doctor’s look at a database finds a full disk, and one with no room for a migration', async () => {
  const [current, outdated] = [await database(8), await outdatedDatabase(8)];
  const inspectWith = (freeMiB, path) => {
    statfsSync.mockReturnValueOnce({ bavail: freeMiB, bsize: 2 ** 20 });
    return inspectStore(path).catch(({ message }) => message);
  };
  for (const path of [current, await newSqlite()]) expect(await inspectWith(0, path)).toMatch(/too full.* 4 MiB free/);
  expect(await inspectWith(5, current)).toBe('current');
  expect(await inspectWith(5, outdated)).toMatch(/too full.* 13 MiB free/);
  expect(await inspectWith(13, outdated)).toBe('outdated');
});

test('a migration that runs out of room changes nothing, and advises no other database', async () => {
  const path = await outdatedDatabase();
  const output = await runWithSmallFiles(64, path, 'await openStore(path);');
  expect(output).toMatch(/could not be migrated \(disk.*still has all its data.*room/);
  expect(output).not.toContain('DATABASE_URL');
  expect(await inspectStore(path)).toBe('outdated');
  await openForTest(path);
});

test('a rewrite is not begun without room for it', async () => {
  const store = await openForTest(await database(2));
  for (const _ of [1, 2]) statfsSync.mockReturnValueOnce({ bavail: 1, bsize: 2 ** 20 });
  expect(await store.scrub(false)).toBe(false);
  await expect(store.scrub(true)).rejects.toThrow(/until its disk has 5 MiB free/);
  expect(await store.scrub(true)).toBe(true);
});

test('a rewrite that runs out of room gives it back, and says why', async () => {
  const path = await database(4);
  const scrub = `
    const store = await openStore(path);
    await store.read((db) => db.selectFrom('sessions').selectAll().execute());
    await store.scrub(true);`;
  expect(await runWithSmallFiles(2048, path, scrub)).toMatch(/could not be rewritten \(disk/);
  expect(statSync(`${path}-wal`).size).toBe(0);
});
