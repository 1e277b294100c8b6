import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { pressAll, startDiscordAndBot } from '../support/bot.js';

const isCallback = ({ path }) => path.endsWith('/callback');

function failNext(discord, matches, ...interferences) {
  discord.intercept = (call) => (matches(call) ? interferences.shift() : undefined);
}

test('old buttons carry on after kill -9', async () => {
  const world = await startDiscordAndBot({}, { ownProcess: true });
  const board = await (await world.student().command('commute')).press('Jetpack');
  await world.bot.stop('SIGKILL');
  await world.start();
  expect((await pressAll(board, ['Bus', 'Bus'])).text).toContain('You have won!');
});

test('with the file locked, the player is told that the move was not made', async () => {
  const { cwd, student } = await startDiscordAndBot();
  const board = await student().command('commute');
  const other = new Sqlite(join(cwd, 'data', 'wayfinder.db')).exec('begin immediate');
  const answer = await board.press('Bus');
  other.close();
  expect(answer.isPrivate).toBe(true);
  expect(answer.text).toContain('The move was not made');
  expect((await board.press('Subway')).text).toContain('You are 9 mile(s)');
});

test('a damaged game is answered, and can be replaced', async () => {
  const { cwd, student } = await startDiscordAndBot();
  const ada = student();
  const board = await ada.command('commute');
  new Sqlite(join(cwd, 'data', 'wayfinder.db')).exec(`update sessions set puzzle = '{}'`).close();
  expect((await board.press('Bus')).text).toContain('something went wrong');
  expect((await ada.command('commute')).text).toContain('Turn 1 of 4');
});

test('unknown buttons get a polite answer', async () => {
  const board = await (await startDiscordAndBot()).student().command('commute');
  for (const id of ['x', ':::', '1:move', '1:constructor', '2:again:1', '1:move:1:x:1']) {
    expect((await board.pressId(id)).text).toContain('that button has expired');
  }
  for (const id of ['1:again:1', '1:share:1']) {
    expect((await board.pressId(id)).text).toContain('no longer stored');
  }
});

test('Discord’s errors cost no move', async () => {
  const { discord, student, bot } = await startDiscordAndBot();
  const board = await student().command('commute');
  failNext(discord, isCallback, { status: 500 }, { status: 429 });
  const second = await board.press('Bus');
  failNext(discord, isCallback, { status: 404, code: 10_062 });
  await expect(second.press('Bus')).rejects.toThrow('did not answer');
  expect((await second.press('Subway')).text).toMatch(/You are 10 mile[\s\S]*out of date/);
  expect(bot.output).toContain('too late');
  // The lost answer was this test's doing.
  discord.faults.length = 0;
});

test('a board that AutoMod blocks is shown privately', async () => {
  const { discord, student } = await startDiscordAndBot();
  failNext(discord, isCallback, { status: 400, code: 200_000 });
  const board = await student('Rude').command('commute');
  expect(board.isPrivate).toBe(true);
  expect(board.has('Bus')).toBe(true);
});
