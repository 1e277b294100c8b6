import { expect, test } from 'vitest';
import { isPlaying } from '../../playground/simulated/board-reader.js';
import { winRound } from '../../playground/simulated/player.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { download, ONE_COMMUTE, startClass } from '../support/class.js';
import { onBothEngines, openForTest } from '../support/engines.js';

const TOKEN = 'local-interaction-';
const isEdit = ({ method, path }) => method === 'PATCH' && path.startsWith('/webhooks/');

async function racesIn(url) {
  const store = await openForTest(url);
  return async () => JSON.stringify(await store.read((db) => db.selectFrom('races').selectAll().execute()));
}

onBothEngines('a race’s token', (newDatabase) => {
  test('is not kept past its life, and any press brings a card up to date that was left behind', async () => {
    const url = await newDatabase();
    const { student, crash, read, shows } = await startClass({ DATABASE_URL: url });
    const stored = await racesIn(url);
    const [ada, bob] = [student('Ada'), student('Bob')];
    const cards = [];
    for (const [presser, label] of [
      [ada, 'Play'],
      [bob, 'Play'],
      [bob, 'End race'],
    ]) {
      const card = await ada.command('race', ONE_COMMUTE);
      await winRound(await card.press('Play'));
      cards.push({ message: card.message, presser, label });
    }
    expect(await stored()).toContain(TOKEN);
    expect(await download(ada)).not.toContain(TOKEN);

    await crash(HOUR);
    await ada.command('help');
    await expect.poll(stored).not.toContain(TOKEN);
    for (const { message, presser, label } of cards) {
      expect(read(message)).not.toContain('Race results');
      await presser.look(message).press(label);
      expect(await shows(message, 'Race results')).toContain('🥇 Ada');
    }
    await expect.poll(stored).not.toContain(TOKEN);
  });

  test('outlasts failed edits, is replaced once Discord drops it, and shows in no log', async () => {
    const url = await newDatabase();
    const world = await startClass({ DATABASE_URL: url, LOG_LEVEL: 'debug' });
    const stored = await racesIn(url);
    const { discord, student, pass, shows, settle } = world;
    const card = await student('Ada').command('race', ONE_COMMUTE);
    discord.intercept = (call) => (isEdit(call) ? { status: 500 } : undefined);
    await card.press('Play');
    await pass(MINUTE);
    await world.bot.prints('could not be updated');
    discord.intercept = undefined;
    await pass(MINUTE);
    await shows(card.message, 'Ada');

    await settle();
    const { path: dropped } = discord.calls.findLast(isEdit);
    discord.intercept = ({ path }) => (path === dropped ? { status: 404, code: 10015 } : undefined);
    const bob = student('Bob');
    await bob.look(card.message).press('Play');
    await expect.poll(stored).not.toContain(TOKEN);
    const board = await bob.look(card.message).press('Play');
    expect(board.isPrivate).toBe(true);
    expect(isPlaying(board)).toBe(true);
    await shows(card.message, 'Bob');
    expect(world.bot.output).not.toContain(TOKEN);
  });
});

test('a rematch whose card Discord refuses leaves Rematch free for the next press', async () => {
  const { discord, student } = await startClass();
  const results = await (await student('Ada').command('race')).press('End race');
  discord.intercept = ({ path }) => {
    if (!path.endsWith('/callback')) return undefined;
    discord.intercept = undefined;
    return { status: 400, code: 200000 };
  };
  expect((await results.press('Rematch')).isPrivate).toBe(true);
  expect((await results.press('Rematch')).buttons).toEqual(['Play', 'End race']);
});
