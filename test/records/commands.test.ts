import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { range } from '../../src/games/range.js';
import { startDiscordAndBot } from '../support/bot.js';

async function finishDaily(person) {
  let board = await winRound(await person.command('daily'));
  while (board.has('Next round')) board = await winRound(await board.press('Next round'));
  return board;
}

test('the daily ends with a streak, and is shared at most once in a channel', async () => {
  const { discord, channel, student } = await startDiscordAndBot();
  const ada = student();
  const end = await finishDaily(ada);
  expect(end.text).toMatch(/Score: 100 of 100[\s\S]*Streak: 1[\s\S]*next daily opens <t:/);
  const [firstRound] = end.message.components.at(-1).components[0].options;
  expect((await end.choose(firstRound.value)).text).toContain('Commute review');

  const refusals = [{ status: 403, code: 50_013 }];
  discord.intercept = ({ path }) => (path.endsWith('/callback') ? refusals.shift() : undefined);
  expect((await end.press('Share')).isPrivate).toBe(true);
  await Promise.all([end.press('Share'), end.press('Share')]);
  expect(discord.messagesIn(channel).map(({ content }) => content.match(/🟩/g).length)).toEqual([15]);

  const inDm = ada.in(discord.addChannel({ kind: 'dm' }));
  expect((await inDm.command('stats')).text).toMatch(
    /Streak: 1[\s\S]*Medium\*\*: 1 played · 1 won · 1 at par or better · best 4 moves/,
  );
  expect((await inDm.command('leaderboard')).text).toContain('/stats');
});

test('the daily’s leaderboard turns its pages', async () => {
  const { student } = await startDiscordAndBot();
  const players = range(11).map((n) => student(`Player ${n}`));
  for (const player of players) await finishDaily(player);
  const first = await players[0].command('leaderboard', { board: 'daily' });
  const second = await first.press('Next');
  expect(first.text.match(/streak 1/g)).toHaveLength(10);
  expect(first.buttons).toEqual(['Next', 'Post']);
  expect(second.text.match(/streak 1/g)).toHaveLength(1);
  expect(second.buttons).toEqual(['Previous', 'Post']);
});

test('deleted data leaves the download and the live card, but not posted results', async () => {
  const { student, teacher, posted } = await startDiscordAndBot();
  const [host, ada] = [teacher(), student('Lovelace')];
  await host.command('contest start', { game: 'commute', rounds: 1 });
  await winRound(await ada.command('play'));
  await host.command('contest end');
  const results = await posted('Final results');
  await host.command('contest start', { name: 'Second' });
  await ada.command('play');
  const card = await posted('1 playing');

  const menu = await ada.command('privacy');
  const download = async () => Buffer.from((await menu.press('Download my data')).files[0].bytes).toString();
  expect(await download()).toContain('Lovelace');
  expect((await (await menu.press('Delete my data')).press('Yes, delete')).text).toContain('fingerprint');
  expect(await download()).not.toContain('Lovelace');
  await expect.poll(() => host.look(card).now().text).not.toContain('Lovelace');
  expect(host.look(results).now().text).toContain('Lovelace');
  expect((await ada.command('play')).text).toContain('no second attempt');
});
