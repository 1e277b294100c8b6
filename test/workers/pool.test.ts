import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { claimEvent } from '../../src/database/events.js';
import { IN_MEMORY, StorageError } from '../../src/database/store.js';
import { range } from '../../src/games/range.js';
import { UserError } from '../../src/user-error.js';
import { createWorkerPool } from '../../src/workers/pool.js';
import { newSqlite, onBothEngines, openForTest } from '../support/engines.js';
import { JOBS } from './jobs.mjs';

const NOW = 1234;
const user = (userId, termChannelId = 'class') => ({ userId, termChannelId });
const ADA = user('ada');

async function startPool(databaseUrl, poolSize = 10) {
  const store = await openForTest(databaseUrl);
  const [runtime, log] = [{ store, now: () => NOW }, { warn: vi.fn() }];
  const workers = createWorkerPool({ databaseUrl, poolSize }, runtime, log, new URL('jobs.mjs', import.meta.url));
  onTestFinished(() => workers.stop());
  return { store, workers, log };
}

function fakeTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

onBothEngines('a job', (newDatabase) => {
  test('runs in another process, with the bot’s time and latest writes', async () => {
    const { store, workers } = await startPool(await newDatabase());
    const value = { bytes: new Uint8Array([1, 2]), places: new Map([['ada', 1]]) };
    expect(await workers.run(ADA, JOBS.echo, value)).toEqual({
      value,
      now: NOW,
      pid: expect.toSatisfy((pid) => pid !== process.pid),
    });
    expect(await workers.run(ADA, JOBS.events)).toEqual([]);
    await store.write('user:ada', (db) => claimEvent(db, 'a', 0));
    expect(await workers.run(ADA, JOBS.events)).toEqual([{ id: 'a' }]);
  });

  test('fails with the error that it threw', async () => {
    const { workers } = await startPool(await newDatabase());
    const errorOf = (job) => workers.run(ADA, job).catch((error) => error);
    const refusal = await errorOf(JOBS.refuse);
    expect(refusal).toBeInstanceOf(UserError);
    expect(refusal).toMatchObject({ reason: 'too-many-starts', details: { most: 30, when: new Date(5) } });
    const outage = await errorOf(JOBS.readNoTable);
    expect(outage).toBeInstanceOf(StorageError);
    expect(outage.cause.message).toContain('no_table');
    expect(await errorOf(JOBS.bug)).toMatchObject({ name: 'TypeError', stack: expect.stringContaining('jobs.mjs') });
    expect((await errorOf(JOBS.write)).message).toContain('only read');
    expect((await errorOf(async function unlisted() {})).message).toContain('unlisted is not listed');
  });
});

describe('a worker', () => {
  test('that dies costs one answer', async () => {
    const { workers } = await startPool(await newSqlite(), 2);
    const results = await Promise.allSettled([
      workers.run(ADA, JOBS.die),
      workers.run(ADA, JOBS.echo, 1),
      workers.run(user('bob', 'elsewhere'), JOBS.echo, 2),
    ]);
    expect(results.map(({ value }) => value?.value)).toEqual([undefined, 1, 2]);
  });

  test('that dies while idle costs none', async () => {
    const { workers, log } = await startPool(await newSqlite());
    process.kill((await workers.run(ADA, JOBS.echo)).pid, 'SIGKILL');
    await expect.poll(() => log.warn).toHaveBeenCalled();
    expect(await workers.run(ADA, JOBS.events)).toEqual([]);
  });

  test('that dies while starting fails its job, and does not leave it waiting', async () => {
    vi.stubEnv('NODE_OPTIONS', '--import=data:text/javascript,process.exit(1)');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { workers } = await startPool(await newSqlite());
    for (const n of range(3)) await expect(workers.run(ADA, JOBS.echo, n)).rejects.toThrow('lost its worker');
  });

  test.each([
    ['at once', 'E2BIG', () => vi.stubEnv('BALLAST', 'x'.repeat(2 ** 22))],
    ['a moment later', 'ENOENT', () => vi.spyOn(process, 'execPath', 'get').mockReturnValue('/no/such/node')],
  ])('that the system refuses %s fails its job, and no later one', async (_, code, spoil) => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const { workers } = await startPool(await newSqlite());
    spoil();
    for (const n of range(3)) await expect(workers.run(ADA, JOBS.echo, n)).rejects.toThrow(code);
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    expect((await workers.run(ADA, JOBS.echo, 1)).value).toBe(1);
  });

  test('ends when the bot is killed, though it has a connection open', async () => {
    const database = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void database.close());
    await once(database, 'listening');
    const script = `
      import { createProcesses } from './dist/src/workers/processes.js';
      const jobsModule = new URL('${new URL('jobs.mjs', import.meta.url)}');
      await createProcesses({ jobsModule }).run('holdConnection', [${database.address().port}]);
      process.kill(process.pid, 'SIGKILL');`;
    spawn(process.execPath, ['--input-type=module', '-e', script]);
    const [connection] = await once(database, 'connection');
    onTestFinished(() => void connection.destroy());
    await expect.poll(() => connection.resume().closed).toBe(true);
  });

  test('that hangs is ended, and costs one answer', async () => {
    const { workers } = await startPool(await newSqlite(), 2);
    const { pid } = await workers.run(ADA, JOBS.echo);
    fakeTimers();
    const results = Promise.allSettled([workers.run(ADA, JOBS.hang), workers.run(ADA, JOBS.echo, 1)]);
    await nextTurn();
    vi.advanceTimersByTime(60_000);
    vi.useRealTimers();
    const [hung, next] = await results;
    expect(hung.reason.message).toContain('timed out');
    expect(next.value.value).toBe(1);
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  test('ends when idle, and another starts for the next job', async () => {
    const { workers } = await startPool(await newSqlite());
    fakeTimers();
    const { pid } = await workers.run(ADA, JOBS.echo);
    expect((await workers.run(ADA, JOBS.echo)).pid).toBe(pid);
    vi.advanceTimersByTime(30_000);
    vi.useRealTimers();
    await expect.poll(() => isRunning(pid)).toBe(false);
    expect((await workers.run(ADA, JOBS.echo, 1)).value).toBe(1);
  });

  test('does not load discord.js', () => {
    const script = `
      import { createRequire } from 'node:module';
      await import('./dist/src/workers/worker.js');
      await import('./dist/src/workers/jobs.js');
      console.log(Object.keys(createRequire(import.meta.url).cache).filter((file) => /discord.?js/.test(file)).length);`;
    expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe('0\n');
  });
});

// With a database in memory, jobs run in the test's own process, where it can watch them.
describe('the queue', () => {
  const stuck = () => new Promise(() => {});
  const quick = async (_, value) => value;

  test.each([
    ['channel', (n) => user(`host ${n}`)],
    ['user', (n) => user('ada', `channel ${n}`)],
  ])('keeps a worker free of one %s’s jobs', async (_, askerOf) => {
    const { workers } = await startPool(IN_MEMORY);
    for (const n of range(20)) workers.run(askerOf(n), n % 2 ? stuck : JOBS.hang, n);
    await nextTurn();
    expect(await workers.run(user('bob', 'elsewhere'), quick, 'served')).toBe('served');
  });

  test('serves a look-up before the rest of its own channel’s exports', async () => {
    const { workers } = await startPool(IN_MEMORY);
    let exported = 0;
    const exportTerm = () => nextTurn().then(() => exported++);
    const exports = range(20).map((n) => workers.run(user(`host ${n}`), exportTerm, n));
    expect(await workers.run(ADA, async () => exported)).toBe(1);
    await Promise.all(exports);
  });

  test('lets identical jobs share a run, but not one that has started', async () => {
    const { workers } = await startPool(IN_MEMORY);
    let runs = 0;
    const count = () => nextTurn(++runs);
    const first = workers.run(ADA, count, 'board');
    await nextTurn();
    const crowd = range(1000).map((n) => workers.run(user(`student ${n}`), count, 'board'));
    const otherPage = workers.run(ADA, count, 'another page');
    expect([await first, ...new Set(await Promise.all(crowd)), await otherPage]).toEqual([1, 2, 3]);
  });

  test.each([
    ['user', 50, (n) => user('ada', `channel ${n}`), 'fulfilled'],
    ['channel', 2500, (n) => user(`student ${n}`), 'fulfilled'],
    ['bot', 10_000, (n) => user(`student ${n}`, `channel ${n % 5}`), 'rejected'],
  ])('refuses a job beyond those that one %s may have waiting', async (_, most, askerOf, elsewhere) => {
    const { workers } = await startPool(IN_MEMORY);
    const askers = [...range(most + 1).map(askerOf), user('bob', 'elsewhere')];
    const results = await Promise.allSettled(askers.map((asker, n) => workers.run(asker, quick, n)));
    expect(results.findIndex(({ status }) => status === 'rejected')).toBe(most);
    expect(results[most].reason).toMatchObject({ reason: 'busy' });
    expect(results.at(-1).status).toBe(elsewhere);
    expect(await workers.run(askerOf(0), quick, 'served')).toBe('served');
  });
});

test('a crowd that shares one run lets other work come between', async () => {
  const { workers } = await startPool(await newSqlite());
  let resumed = 0;
  const crowd = range(200).map((n) => workers.run(user(`${n}`), JOBS.echo).then(() => resumed++));
  await crowd[0];
  await nextTurn();
  expect(resumed).toBeLessThan(50);
  await Promise.all(crowd);
});
