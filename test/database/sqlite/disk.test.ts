import { chmodSync, statfsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { openStore } from '../../../src/database/open.js';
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
  new Sqlite(path).exec(`create table ballast as select randomblob(${megabytes * 2 ** 20})`).close();
  return path;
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

test('a rewrite is not begun without room for it', async () => {
  const store = await openForTest(await database(2));
  for (const _ of [1, 2]) statfsSync.mockReturnValueOnce({ bavail: 1, bsize: 2 ** 20 });
  expect(await store.scrub(false)).toBe(false);
  await expect(store.scrub(true)).rejects.toThrow(/until its disk has 5 MiB free/);
  expect(await store.scrub(true)).toBe(true);
});

test('a rewrite that runs out of room gives it back, and says why', async () => {
  const path = await database(4);
  const script = `
    const { openStore } = await import(${JSON.stringify(new URL('../../../dist/src/database/open.js', import.meta.url))});
    const store = await openStore(process.argv[1]);
    await store.read((db) => db.selectFrom('sessions').selectAll().execute());
    await store.scrub(true).catch((error) => console.log(error.message));
    process.kill(process.pid, 'SIGKILL');`;
  // No file may grow past 2,048 blocks, which is at most 2 MiB. The kill keeps SQLite from tidying up as it closes.
  const command = [
    'sh',
    '-c',
    'ulimit -f 2048; exec "$@"',
    'sh',
    process.execPath,
    '--input-type=module',
    '-e',
    script,
  ];
  expect((await launch([path], { command }).finish()).output).toMatch(/could not be rewritten \(disk/);
  expect(statSync(`${path}-wal`).size).toBe(0);
});
