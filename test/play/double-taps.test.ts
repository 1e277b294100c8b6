import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { HOUR } from '../../src/time.js';
import { ONE_COMMUTE, startClass } from '../support/class.js';

const DESTROYS = /^(?:Yes, |Give up|Exit|New game|End race)/;
const gridOf = ({ message }) => message.components.map((row) => row.components.map(({ label }) => label ?? ''));

/**
 * Presses a button, and checks what a second tap would land on. Discord holds the foot of a channel still, so the last
 * row of a new message takes the place of the last row above it. An edited message may also keep its top.
 */
async function tap(screen, label) {
  const before = gridOf(screen);
  const row = before.findIndex((labels) => labels.includes(label));
  const column = before[row].indexOf(label);
  const next = await screen.press(label);
  const after = gridOf(next);
  const rows = [after.at(row - before.length), next.message.id === screen.message.id && after[row]];
  for (const labels of rows) expect.soft(labels?.[column] ?? '', `under ${label}`).not.toMatch(DESTROYS);
  return next;
}

test('nothing that destroys appears under a press in a round', async () => {
  const { host, student, thread } = await startClass();
  for (const game of ['commute', 'hunt', 'map']) {
    for (const asking of [{}, { 'ask-id': 'login' }]) {
      const ada = student('Ada', thread());
      await host.in(ada.channel).command('contest start', { game, rounds: 2, ...asking });
      const first = await ada.command('play');
      const board = first.modal ? await first.submit('ada') : first;
      const kept = await tap(await tap(board, 'Give up'), 'Keep playing');
      const second = await tap(await tap(await tap(kept, 'Give up'), 'Yes, give up'), 'Next round');
      expect(second.text).toContain('Round 2 of 2');
    }
  }
});

test('nothing that destroys appears under New game, Hint or Back to the board', async () => {
  const { student } = await startClass();
  for (const game of ['commute', 'hunt', 'map']) {
    for (const level of ['classic', 'easy']) {
      const ada = student();
      await ada.command(game, { level });
      const resumed = await ada.command(game);
      const fresh = await tap(resumed, 'New game');
      expect((await resumed.press('New game')).buttons).toEqual(fresh.buttons);
      if (fresh.has('Hint')) await tap(await tap(fresh, 'Hint'), 'Back to the board');
    }
  }
});

test('nothing that destroys appears under a button that starts the next game', async () => {
  const { student } = await startClass();
  const quit = (board) => board.press(board.has('Exit') ? 'Exit' : 'Give up');
  for (const game of ['hunt', 'map']) {
    for (const [level, end] of [
      ['classic', quit],
      ['easy', quit],
      ['easy', winRound],
    ]) {
      const finished = await end(await student().command(game, { level }));
      // Exit on a classic map that has no size yet destroys nothing.
      for (const label of finished.buttons.slice(finished.has('Review') ? 0 : 1)) await tap(finished, label);
    }
  }
});

test('no confirmation appears under the press that asked for it', async () => {
  const { host, student, pass } = await startClass();
  const ada = student();
  await tap(await ada.command('privacy'), 'Delete my data');
  await tap(await tap(await ada.command('race'), 'End race'), 'Rematch');
  await host.command('contest start', ONE_COMMUTE);
  await ada.command('play');
  await pass(HOUR);
  expect((await tap(await ada.command('play'), 'Review')).buttons).toContain('Yes, review it');
});

test('level:classic leads back from an open level', async () => {
  const { student } = await startClass();
  const ada = student();
  const openings = { commute: 'You are 14 mile(s)', hunt: 'Explorer: (15, 15)', map: 'Enter a map size' };
  for (const [game, opening] of Object.entries(openings)) {
    await ada.command(game, { level: 'easy' });
    expect((await ada.command(game, { level: 'classic' })).text).toContain(opening);
    expect((await ada.command(game)).text).not.toContain('Easy');
  }
});
