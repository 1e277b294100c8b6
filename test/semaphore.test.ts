import { expect, test } from 'vitest';
import { createFairSemaphore } from '../src/semaphore.js';

test('groups take turns, and each keeps its order', async () => {
  const semaphore = createFairSemaphore(1);
  const served = [];
  const names = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'];
  await Promise.all(names.map((name) => semaphore(name[0], async () => served.push(name))));
  expect(served).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

test('a group that is stuck leaves a permit for the others', async () => {
  const semaphore = createFairSemaphore(3);
  let started = 0;
  for (const _ of [1, 2, 3, 4]) semaphore('stuck', () => new Promise(() => started++));
  expect(await semaphore('other', async () => started)).toBe(2);
});

test('a task that fails returns its permit', async () => {
  const semaphore = createFairSemaphore(1);
  await expect(semaphore('a', () => Promise.reject(new Error('Failed.')))).rejects.toThrow('Failed.');
  expect(await semaphore('a', async () => 'served')).toBe('served');
});
