import { expect, test } from 'vitest';
import { HOUR } from '../../src/time.js';
import { finish, giveUp, ONE_COMMUTE, startClass } from '../support/class.js';

const losesButtons = (screen) => expect.poll(() => screen.now().buttons).toEqual([]);

test('a hint that turns into a private board retires the old one, whose presses are still served', async () => {
  const { student } = await startClass();
  const first = await student().command('commute', { private: true });
  const hint = await first.press('Hint');
  const [second] = await Promise.all([hint.press('Back to the board'), hint.press('Back to the board')]);
  await losesButtons(first);
  expect([first.isDeleted, second.now().has('Bus')]).toEqual([false, true]);

  expect((await first.press('Bus')).text).toContain('12 mile(s)');
  await losesButtons(second);
  expect(first.now().has('Bus')).toBe(true);
});

test('a public game that is resumed or replaced retires its old board, also after a restart', async () => {
  const { student, crash } = await startClass();
  const ada = student();
  const first = await ada.command('hunt');
  const second = await ada.command('hunt');
  await losesButtons(first);
  await crash(HOUR);
  const third = await ada.command('hunt');
  await losesButtons(second);
  await ada.command('hunt', { level: 'easy' });
  await losesButtons(third);
});

test('a round has one live board too, and a move or New game costs no further call', async () => {
  const { discord, host, student } = await startClass();
  const ada = student();
  await host.command('contest start', ONE_COMMUTE);
  const first = await ada.command('play');
  await ada.command('play');
  await losesButtons(first);

  const board = await ada.command('commute');
  const resumed = await ada.command('commute');
  await losesButtons(board);
  const edits = () =>
    discord.calls.filter(({ method, path }) => method === 'PATCH' && path.includes('webhooks')).length;
  const before = edits();
  const fresh = await (await resumed.press('New game')).press('Bus');
  await ada.command('help');
  expect([edits(), fresh.now().has('Bus')]).toEqual([before, true]);
});

test('a message that has gone on to another game keeps its buttons', async () => {
  const { student } = await startClass();
  const ada = student();
  const yesterdays = await (await finish(await ada.command('daily'), giveUp)).press('Yesterday’s daily');
  const todays = await yesterdays.press('Today’s daily');
  await ada.command('daily');
  await ada.command('help');
  expect(todays.now().has('Share')).toBe(true);
});
