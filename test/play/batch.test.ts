import { expect, test } from 'vitest';
import { range } from '../../src/games/range.js';
import { batched } from '../../src/play/batch.js';

/** Each run lasts until the test settles it. */
function held() {
  const runs = [];
  const ask = batched((requests) => new Promise((resolve, reject) => runs.push({ requests, resolve, reject })));
  const run = async (index) => {
    await expect.poll(() => runs[index]).toBeDefined();
    return runs[index];
  };
  return { ask, run, runs };
}

test('those who ask during a run share the next, and never the one under way', async () => {
  const { ask, run, runs } = held();
  const first = ask('key', 'a');
  await run(0);
  const later = [ask('key', 'b'), ask('key', 'c')];
  runs[0].resolve('old');
  (await run(1)).resolve('new');
  expect(await Promise.all([first, ...later])).toEqual(['old', 'new', 'new']);
  expect(runs.map(({ requests }) => requests)).toEqual([['a'], ['b', 'c']]);
});

test('a run that hangs holds up only its own key', async () => {
  const { ask, run, runs } = held();
  ask('stuck', 'a');
  await run(0);
  ask('stuck', 'b');
  const other = ask('other', 'c');
  (await run(1)).resolve('done');
  expect(await other).toBe('done');
  expect(runs.map(({ requests }) => requests)).toEqual([['a'], ['c']]);
});

test('a failure reaches its own batch alone', async () => {
  const { ask, run } = held();
  const failed = Promise.allSettled([ask('key', 'a'), ask('key', 'b')]);
  const first = await run(0);
  const next = ask('key', 'c');
  first.reject(new Error('No.'));
  expect((await failed).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  (await run(1)).resolve('fine');
  expect(await next).toBe('fine');
});

test('a large crowd is served in order, once each, and in parts', async () => {
  const parts = [];
  const ask = batched(async (requests) => {
    parts.push([...requests]);
    return requests;
  });
  const crowd = range(240);
  const answers = await Promise.all(crowd.map((number) => ask('key', number)));
  expect(parts.flat()).toEqual(crowd);
  expect(parts.map(({ length }) => length)).toEqual([100, 100, 40]);
  expect(crowd.filter((number) => !answers[number].includes(number))).toEqual([]);
});
