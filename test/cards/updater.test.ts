import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time.js';
import { startClass } from '../support/class.js';
import { ONE_COMMUTE, startClassWithDatabase } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const editsOf = ({ calls }, { id }) => calls.filter(({ method, path }) => method === 'PATCH' && path.endsWith(id));

onBothEngines('a card in trouble', (newDatabase) => {
  test('gets 429 for ever, and is tried ever more rarely while the rest is posted', async () => {
    const { discord, host, student, posted, bot, wall, eventually, thread } = await startClassWithDatabase(newDatabase);
    await host.command('contest start', { ...ONE_COMMUTE, name: 'First', duration: '5 days' });
    await host.command('contest start', { name: 'Second', 'opens-in': '7 days' });
    const card = await posted('First');
    discord.intercept = ({ path }) => (path.endsWith(card.id) ? { status: 429 } : undefined);
    await winRound(await student().command('play'));
    const failures = () => bot.output.split('could not be updated').length - 1;
    await eventually(() => {
      discord.skip(2 * MINUTE);
      return failures();
    }).toBeGreaterThanOrEqual(9);

    // The pause is now many minutes, and a look that edits another card passes this one by.
    const tries = editsOf(discord, card).length;
    const side = thread();
    await host.in(side).command('contest start', ONE_COMMUTE);
    await student('Bob').command('play');
    await student('Cyril', side).command('play');
    discord.skip(5 * SECOND);
    await eventually(() => wall(side).join()).toContain('1 playing');
    expect(editsOf(discord, card)).toHaveLength(tries);

    discord.skip(5 * DAY);
    await eventually(() => wall().join()).toMatch(/Final results.*🥇 Ada.*Second/s);
    discord.intercept = undefined;
    discord.skip(20 * MINUTE);
    await eventually(() => wall()[0]).toContain('2 played');
  });

  test('is posted once, though Discord was down at the start and the bot crashed', async () => {
    const { discord, host, student, wall, eventually, crash } = await startClassWithDatabase(
      newDatabase,
      {},
      { ownProcess: true },
    );
    discord.intercept = ({ path }) => (path.startsWith('/channels/') ? { status: 503 } : undefined);
    expect((await host.command('contest start', ONE_COMMUTE)).text).toContain('I will keep trying');
    await winRound(await student().command('play'));
    await crash();
    discord.intercept = undefined;
    await eventually(() => wall()).toEqual([expect.stringContaining('1 finished')]);
  });
});

test('a contest so large that a worker ranks it has every player counted', async () => {
  const { cwd, host, student, posted, shows } = await startClass();
  await host.command('contest start', ONE_COMMUTE);
  await winRound(await student().command('play'));
  new Sqlite(join(cwd, 'data', 'wayfinder.db'))
    .exec(`with recursive counter(n) as (select 1 union all select n + 1 from counter where n < 1200)
      insert into entries (contest_id, user_id, username, name, team, joined_at, removed, extra_ms, retried, rounds_done,
        points, solved, played_ms, shared)
      select id, n, 'other', 'Other', 0, 1, 0, 0, '', n % 2, 0, 0, 0, 0 from counter, contests`)
    .close();
  await host.command('contest end');
  expect(host.look(await posted('Final results')).text).toMatch(/1,201 players.*🥇 Ada/s);
  await shows(await posted('🏁'), /1,?201 played · 601 finished/);
});

test('an edit that hangs holds up no other card, and is made again', async () => {
  const { discord, host, student, posted, thread, wall } = await startClassWithDatabase();
  const side = thread();
  await host.command('contest start', ONE_COMMUTE);
  await host.in(side).command('contest start', ONE_COMMUTE);
  const card = await posted('playing');
  const hangs = ({ path }) => path.endsWith(card.id) && editsOf(discord, card).length === 1;
  discord.intercept = (call) => (hangs(call) ? { delayMs: HOUR } : undefined);
  await student().command('play');
  await expect.poll(() => editsOf(discord, card)).not.toEqual([]);
  await student('Bob', side).command('play');
  await posted('1 playing', side);
  await posted('1 playing');
  expect(wall()).toHaveLength(1);
});

test('a post that hangs and then lands makes no second card', async () => {
  const { discord, host, student, posted, wall } = await startClassWithDatabase();
  const posts = () => discord.calls.filter(({ method, path }) => method === 'POST' && path.startsWith('/channels/'));
  discord.intercept = (call) => (call === posts()[0] ? { delayMs: 5 * SECOND } : undefined);
  expect((await host.command('contest start', ONE_COMMUTE)).text).toContain('I will keep trying');
  await student().command('play');
  await posted('1 playing');
  expect(posts().length).toBeGreaterThan(1);
  expect(wall()).toHaveLength(1);
});

test('a queued card waits out lost access to its channel', async () => {
  const { discord, channel, host, bot, wall, eventually } = await startClassWithDatabase();
  await host.command('contest start', { name: 'First' });
  await host.command('contest start', { name: 'Second', 'opens-in': '7 days' });
  channel.accessible = false;
  await host.command('contest end');
  await bot.prints(/(could not be updated.*){3}/s);
  channel.accessible = true;
  discord.skip(DAY / 2);
  await eventually(() => wall()).toEqual([
    expect.stringContaining('Ended'),
    expect.stringContaining('Final results'),
    expect.stringContaining('Second'),
  ]);
});
