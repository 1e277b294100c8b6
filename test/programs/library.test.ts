import { expect, test } from 'vitest';
import { hunt, seededRandom, shortestRides } from '../../src/games/index.js';

test('a move in two arguments is refused, not taken as one step', () => {
  const state = hunt.start(hunt.deal('classic', seededRandom('a')));
  expect(() => hunt.play(state, 'n', 3)).toThrow(/the whole move in one text.*the number 3/);
});

test('a distance is refused before it can fill the memory', () => {
  expect(shortestRides(1000, [2, 5, 10])).toHaveLength(100);
  expect(() => shortestRides(1001, [2, 5, 10])).toThrow(/up to 1000/);
});
