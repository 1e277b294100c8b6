// Most tests run jobs in their own process, so this one sends each job to a real worker.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { JOBS } from '../../src/workers/jobs.js';
import { download, ONE_COMMUTE, rowsOf, startClass } from '../support/class.js';
import { onBothEngines } from '../support/engines.js';

test('the jobs that the bot runs are those that jobs.ts lists', () => {
  const sources = ['src', 'commands']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(file, 'utf8'));
  const names = [...sources.join().matchAll(/workers\s*\.run\(\s*[\w.]+,\s*(\w+)/g)].map(([, name]) => name);
  expect(new Set(names)).toEqual(new Set(Object.keys(JOBS)));
});

onBothEngines('a worker', (newDatabase) => {
  test('serves a contest’s look-ups, files and pictures', async () => {
    const { host, student, posted } = await startClass({ DATABASE_URL: await newDatabase() }, { ownProcess: true });
    const ada = student();
    await host.command('contest start', { ...ONE_COMMUTE, game: 'hunt' });
    await winRound(await ada.command('play'));
    expect((await ada.look(await posted('🏁')).press('My rank')).text).toContain('1 of 1');
    expect((await host.command('contest status')).text).toContain('Ada');
    await host.command('contest end');
    expect(rowsOf(await host.command('contest export'))).toMatchObject([{ name: 'Ada', score: '100' }]);
    expect((await host.command('contest debrief')).files[0].bytes.toString('latin1')).toMatch(/^.PNG/);
    expect((await ada.command('leaderboard', { board: 'contests' })).text).toContain('Ada');
    expect((await ada.command('stats')).text).toContain('Hunt');
    expect(JSON.parse(await download(ada)).games).toHaveLength(1);
  });
});
