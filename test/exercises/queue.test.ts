import { expect, test } from 'vitest';
import { createCheckQueue } from '../../src/exercises/queue.js';
import { range } from '../../src/games/range.js';
import { MINUTE, SECOND } from '../../src/time.js';
import { settled } from '../support/features.js';

/** The sandbox here takes `lengthMs` on the test's clock for each check, and reports whose it was. */
function openQueue(lengthMs = 0) {
  let time = 0;
  const order = [];
  async function examine(_task, [userId]) {
    order.push(userId);
    await new Promise(setImmediate);
    time += lengthMs;
    return { summary: userId };
  }
  const queue = createCheckQueue({ examine }, () => time);
  const handIn = (userId, where = {}) => {
    const actor = { userId, guildId: 'school', channelId: 'class', at: time, ...where };
    return settled(queue.withPlace(actor, ({ check }) => check({ game: 'map' }, [userId])));
  };
  return { handIn, order, wait: (ms) => (time += ms) };
}

test('servers take turns, and so do the channels of a server', async () => {
  const { handIn, order } = openQueue();
  await Promise.all([
    ...range(5).map((number) => handIn(`class ${number}`)),
    handIn('lab', { channelId: 'lab' }),
    ...range(2).map((number) => handIn(`dm ${number}`, { guildId: undefined, channelId: `dm ${number}` })),
  ]);
  expect(order).toEqual(['class 0', 'dm 0', 'class 1', 'dm 1', 'lab', 'class 2', 'class 3', 'class 4']);
});

test('a user has one check waiting, and ten a minute', async () => {
  const { handIn, wait } = openQueue();
  expect(await Promise.all([handIn('ada'), handIn('ada', { guildId: 'other' })])).toEqual([
    { summary: 'ada' },
    { refused: 'check-waiting' },
  ]);
  for (const _ of range(9)) expect(await handIn('ada')).toEqual({ summary: 'ada' });
  expect(await handIn('ada')).toEqual({ refused: 'too-many-checks' });
  expect(await handIn('bob')).toEqual({ summary: 'bob' });
  wait(MINUTE);
  expect(await handIn('ada')).toEqual({ summary: 'ada' });
});

test('a check whose turn would come too late is refused at once, but not in a server with a short line', async () => {
  const { handIn } = openQueue(20 * SECOND);
  for (const number of range(100)) await handIn(`earlier ${number}`);
  const crowd = range(50).map((number) => handIn(`student ${number}`));
  const elsewhere = handIn('ada', { guildId: 'other' });
  expect(await Promise.race([crowd.at(-1), crowd[0]])).toEqual({ refused: 'checks-busy' });
  expect([await crowd[30], await elsewhere]).toEqual([{ summary: 'student 30' }, { summary: 'ada' }]);
});

test('a check is given up once those before it have used its time', async () => {
  const { handIn, order } = openQueue(7 * MINUTE);
  const reports = await Promise.all(['a', 'b', 'c'].map((userId) => handIn(userId)));
  expect([reports.at(-1), order]).toEqual([undefined, ['a', 'b']]);
});
