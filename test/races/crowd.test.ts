import { expect, test } from 'vitest';
import { range } from '../../src/games/range.js';
import { SECOND } from '../../src/time.js';
import { ONE_COMMUTE, startClass } from '../support/class.js';

test('a server full of races does not hold up the card of a contest or of another server', async () => {
  const { discord, host, student, posted, pass } = await startClass();
  await host.command('contest start', ONE_COMMUTE);
  const contestCard = await posted('Play');
  const elsewhere = student('Far', discord.addChannel({ guildId: discord.guildIds[1] }));
  const far = await elsewhere.command('race', ONE_COMMUTE);
  await Promise.all(range(150).map((n) => student(`Racer ${n}`).command('race')));
  await pass(3 * SECOND);
  await Promise.all([far.press('Play'), student('Ada').command('play')]);

  const edits = () => discord.calls.filter(({ method }) => method === 'PATCH').length;
  const before = edits();
  await expect.poll(() => host.look(contestCard).now().text + far.now().text, { interval: 10 }).toMatch(/Ada.*Far/s);
  expect(edits() - before).toBeLessThan(75);
});
