import { describe, expect, test } from 'vitest';
import { winRound } from '../../../playground/simulated/player.js';
import { pressAll, startDiscord, startDiscordAndBot } from '../../support/bot.js';
import { newPostgres, onServer, POSTGRES } from '../../support/engines.js';
import { cable } from './cable.js';

describe.skipIf(!POSTGRES)('PostgreSQL', () => {
  test('a connection that is cut gives “try again”, and heals', async () => {
    const { url, become } = await cable(await newPostgres());
    const board = await (await startDiscordAndBot({ DATABASE_URL: url })).student().command('commute');
    become('cut');
    for (const _ of [1, 2]) expect((await board.press('Bus')).text).toMatch(/not made.*try again/);
    become('whole');
    await expect.poll(async () => (await board.press('Subway')).text).toContain('You are 9 mile(s)');
  });

  test.each([
    ['is read-only', (name) => `alter database ${name} set default_transaction_read_only = on`, /is read-only/],
    ['is another program’s', () => 'create table sessions (id text)', /another program/],
  ])('doctor and the bot refuse a database that %s', async (_, spoil, fix) => {
    const { doctor, start } = await startDiscord();
    const DATABASE_URL = await newPostgres();
    await onServer(spoil(new URL(DATABASE_URL).pathname.slice(1)), DATABASE_URL);
    expect((await doctor({ DATABASE_URL })).output).toMatch(fix);
    await expect(start({ DATABASE_URL })).rejects.toThrow(fix);
  });

  test('two processes start together, and each edits its own servers’ cards', async () => {
    const { discord, start, student, teacher, posted } = await startDiscord({ ownProcess: true });
    const DATABASE_URL = await newPostgres();
    await Promise.all(['0', '1'].map((SHARD_IDS) => start({ DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS })));
    const channels = discord.guildIds.map((guildId) => discord.addChannel({ guildId }));
    for (const channel of channels) {
      await teacher(channel).command('contest start', { game: 'commute', rounds: 1 });
      await winRound(await student('Ada', channel).command('play'));
      await teacher(channel).command('contest end');
      await posted('Final results', channel);
    }
    const count = (method, prefix) =>
      discord.calls.filter((call) => call.method === method && call.path.startsWith(prefix)).length;
    expect(count('PUT', '/')).toBe(1);
    expect(count('POST', '/channels')).toBe(4);
    expect(discord.faults).toEqual([]);

    const ada = student('Ada', channels[0]);
    await winRound(await ada.command('daily'));
    expect((await ada.in(channels[1]).command('daily')).has('Next round')).toBe(true);
  });

  test('copy moves the games, and only into an empty database', async () => {
    const world = await startDiscordAndBot();
    const board = await (await world.student().command('commute')).press('Jetpack');
    const DATABASE_URL = await newPostgres();
    const copy = () => world.run(['copy', '--to', DATABASE_URL]).finish();
    expect(await copy()).toMatchObject({ code: 1, output: expect.stringContaining('stop the bot first') });
    await world.bot.stop();
    expect(await copy()).toMatchObject({
      code: 0,
      output: expect.stringContaining('sessions: 1 row copied and verified'),
    });
    expect(await copy()).toMatchObject({ code: 1, output: expect.stringContaining('already holds') });
    await world.start({ DATABASE_URL });
    expect((await pressAll(board, ['Bus', 'Bus'])).text).toContain('You have won!');
  });
});

test('a server that is not there is explained without its password', async () => {
  const { run } = await startDiscord();
  const { code, output } = await run(['bot'], { DATABASE_URL: 'postgres://ada:hunter2@127.0.0.1:9/school' }).finish();
  expect(code).toBe(1);
  expect(output).toMatch(/^The PostgreSQL database at 127.0.0.1:9\/school cannot be opened[^\n]*\n$/);
  expect(output).not.toContain('hunter2');
});
