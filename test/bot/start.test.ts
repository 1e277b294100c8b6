import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { pressAll, startDiscord, startDiscordAndBot } from '../support/bot.js';

const registrations = ({ calls }) => calls.filter(({ method }) => method === 'PUT').length;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

test('commands are registered only when they differ, and an entry point is kept', async () => {
  const { discord, start } = await startDiscord();
  const restart = async () => (await start()).stop();
  await restart();
  await restart();
  expect(registrations(discord)).toBe(1);
  discord.commands = [
    ...discord.commands.slice(1),
    { id: '1', name: 'launch', description: 'Launch', type: 4, handler: 2 },
  ];
  await restart();
  expect(registrations(discord)).toBe(2);
  expect(discord.commands).toHaveLength(commands.length + 1);
  expect(discord.commands).toContainEqual(expect.objectContaining({ name: 'launch' }));
});

test.each([
  ['missing', { DISCORD_TOKEN: '' }, /^DISCORD_TOKEN is not set: .*\.env\.\n$/],
  ['rejected', { DISCORD_TOKEN: 'not.the.token' }, /^Discord rejected DISCORD_TOKEN: .*Reset Token.*\n$/],
])('a %s token ends the bot with one sentence', async (_, env, sentence) => {
  expect(await (await startDiscord()).run(['bot'], env).finish()).toEqual({
    code: 1,
    output: expect.stringMatching(sentence),
  });
});

test('start opens the playground without a token, and the bot with one', async () => {
  const { run, cwd } = await startDiscord();
  const playground = run(['start', '--port', '0'], { DISCORD_TOKEN: '' });
  await playground.prints(/To go live[\s\S]*http:\/\/127\.0\.0\.1:\d+/);
  expect(await playground.stop()).toBe(0);
  expect(existsSync(join(cwd, 'data'))).toBe(false);
  const bot = run(['start']);
  await bot.prints(
    /is online.*oauth2\/authorize\?client_id=\d+&scope=bot\+applications.commands&permissions=274877959168/s,
  );
  expect(await bot.stop()).toBe(0);
});

test('a second bot on the same file is refused, and the first goes on', async () => {
  const { run, student } = await startDiscordAndBot();
  expect(await run(['bot']).finish()).toEqual({
    code: 1,
    output: expect.stringMatching(/^Another Wayfinder bot is already running on .*\n$/),
  });
  expect((await student().command('commute')).has('Bus')).toBe(true);
});

test('SIGTERM finishes the press in hand', async () => {
  const { cwd, student, bot } = await startDiscordAndBot({}, { ownProcess: true });
  const ada = student();
  const board = await ada.command('commute');
  const other = new Sqlite(join(cwd, 'data', 'wayfinder.db')).exec('begin immediate');
  const pressed = board.press('Bus');
  // Events arrive in order, so once this is answered the press is in hand.
  await ada.command('help');
  const exit = bot.stop();
  other.close();
  expect((await pressed).text).toContain('12 mile(s)');
  expect(await exit).toBe(0);
});

test('SIGTERM tells those whose job it cuts short to try again', async () => {
  const hangInWorker = 'while (process.send) await new Promise((wake) => setTimeout(wake, 1000))';
  const { student, bot } = await startDiscordAndBot({
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hangInWorker)}`,
  });
  const answers = Promise.all(['Ada', 'Bob'].map((name) => student(name).command('stats')));
  await student().command('help');
  expect(await bot.stop()).toBe(0);
  for (const { text } of await answers) expect(text).toContain('try again');
});

test('health follows the gateway and the database, and a fatal close ends the process', async () => {
  const port = await freePort();
  const { discord, cwd, student, teacher, bot } = await startDiscordAndBot({ HEALTH_PORT: port }, { ownProcess: true });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = async () => (await get('/healthz')).json();
  await teacher().command('contest start');
  const board = await student().command('commute');
  expect((await get('/healthz')).status).toBe(200);
  await expect
    .poll(async () => (await get('/metrics')).text())
    .toMatch(/wayfinder_answer_seconds_count 2[\s\S]*wayfinder_open_contests 1/);

  const other = new Sqlite(join(cwd, 'data', 'wayfinder.db')).exec('begin immediate');
  expect((await get('/healthz')).status).toBe(503);
  other.close();
  discord.dropGateway(4000);
  await expect.poll(health, { interval: 5 }).toEqual({ database: true, gateway: false });
  await expect.poll(health).toEqual({ database: true, gateway: true });
  expect((await board.press('Bus')).text).toContain('12 mile(s)');
  discord.dropGateway(4004);
  expect(await bot.exit).toBe(1);
  expect(bot.output).toContain('Reset Token');
});

test('doctor names each fix, and changes nothing', async () => {
  const { run, doctor, start, cwd, discord } = await startDiscord();
  expect(await run(['doctor']).finish()).toMatchObject({
    code: 1,
    output: expect.stringMatching(/ok +Database[\s\S]*FAIL +Commands: .*start the bot/),
  });
  expect(existsSync(join(cwd, 'data'))).toBe(false);
  expect(registrations(discord)).toBe(0);
  writeFileSync(join(cwd, 'notes.txt'), 'Not a database. '.repeat(20));
  expect((await doctor({ DISCORD_TOKEN: 'a.b.c', DATABASE_URL: 'notes.txt' })).output).toMatch(
    /FAIL +Token: .*Reset Token[\s\S]*FAIL +Database: .*DATABASE_URL/,
  );
  await start();
  expect(await run(['doctor'], { CHECK_PROGRAMS: 'false' }).finish()).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Time zones: .*\d{4}[a-z].*Programs: They are not checked. CHECK_PROGRAMS/s),
  });
});

test.each(['doctor', 'bot'])('%s blames a SQLite driver that does not load, and not the file', async (command) => {
  const { run, cwd } = await startDiscord();
  const { code, output } = await run([command], { NODE_OPTIONS: '--no-addons' }).finish();
  expect(code).toBe(1);
  expect(existsSync(join(cwd, 'data'))).toBe(false);
  expect(output).toMatch(/The SQLite driver does not load.*npm rebuild better-sqlite3/);
});

test('a backup taken while the bot runs holds its games, and overwrites nothing', async () => {
  const world = await startDiscordAndBot();
  const board = await (await world.student().command('commute')).press('Jetpack');
  const backUp = () => world.run(['backup', 'backups/copy.db']).finish();
  expect((await backUp()).code).toBe(0);
  expect(await backUp()).toMatchObject({ code: 1, output: expect.stringContaining('exists already') });
  await world.bot.stop();
  await world.start({ DATABASE_URL: 'backups/copy.db' });
  expect((await pressAll(board, ['Bus', 'Bus'])).text).toContain('You have won!');
});
