import { expect, test } from 'vitest';
import { commute, drawMap, hunt, map, seededRandom, shortestRoute } from '../../src/games/index.js';
import { levelAfter, replay } from '../../src/games/list.js';
import { reviewTour } from '../../src/games/map/review.js';
import { drawRoute, flagSentence } from '../../src/games/map/text.js';
import { range } from '../../src/games/range.js';
import { DIRECTIONS, writeShift } from '../../src/games/shift.js';

const cell = (row, column) => ({ row, column });
/** `e 4` takes two flags, and `s 4` and `w 4` one each. */
const CORNERS = {
  kind: 'tour',
  size: 5,
  rocks: [cell(1, 0)],
  start: cell(0, 0),
  flags: [cell(0, 1), cell(0, 3), cell(2, 4), cell(4, 0)],
  par: 3,
};
const shift = (direction, steps) => ({ direction, steps });

const keyOf = ({ marker, flagsLeft }) => JSON.stringify([marker, flagsLeft]);
const nextStates = (state) =>
  DIRECTIONS.flatMap((direction) =>
    range(6, 1).flatMap((steps) => map.play(state, `${direction} ${steps}`).value ?? []),
  );

/** Plays every move by the rules themselves, and returns the states that first satisfy `isGoal`. */
function nearest(state, isGoal) {
  const seen = new Set([keyOf(state)]);
  for (let layer = [state]; ; ) {
    layer = layer.flatMap(nextStates).filter((next) => !seen.has(keyOf(next)) && seen.add(keyOf(next)));
    if (layer.some(isGoal)) return layer.filter(isGoal);
  }
}

function movesOfNearestFirst(state) {
  if (state.flagsLeft.length === 0) return state.moves.length;
  return Math.min(...nearest(state, (next) => next.flagsLeft.length < state.flagsLeft.length).map(movesOfNearestFirst));
}

test('an expert map takes 9 moves, and more for whoever always goes for the nearest flag', () => {
  const random = seededRandom('flags');
  for (const _ of range(5)) {
    const puzzle = map.parse(JSON.parse(JSON.stringify(map.deal('expert', random))));
    const state = map.start(puzzle);
    expect([puzzle.size, map.par(puzzle), drawMap(state).match(/F/g).length]).toEqual([7, 9, 4]);
    expect(nearest(state, (next) => map.outcome(next) === 'won')[0].moves).toHaveLength(9);
    expect(movesOfNearestFirst(state)).toBeGreaterThan(9);
    const end = replay('map', puzzle, shortestRoute(state).map(writeShift));
    expect(flagSentence(end)).toBe('You collected all the flags in 9 moves!');
  }
});

test('a flag is taken by passing over it, and the last one ends the game wherever X stops', () => {
  expect(drawMap(replay('map', CORNERS, ['e 4'])).split('\n')[0]).toBe('0 - - - - X');
  const passed = replay('map', { ...CORNERS, flags: [cell(0, 1)] }, ['e 3']);
  expect([map.outcome(passed), passed.marker]).toEqual(['won', cell(0, 3)]);
});

test('the one flag of an easier level still has to be stopped on', () => {
  expect(map.outcome(replay('map', { ...CORNERS, kind: 'challenge', flag: cell(0, 1) }, ['e 3']))).toBe('playing');
});

test('a flag behind rocks has no route', () => {
  expect(shortestRoute(map.start({ ...CORNERS, rocks: [cell(3, 0), cell(4, 1)] }))).toBeUndefined();
});

test('the review names the first move after which par was out of reach', () => {
  const atPar = [shift('e', 4), shift('s', 4), shift('w', 4)];
  expect(reviewTour(CORNERS, atPar)).toEqual({ corrected: atPar });
  expect(reviewTour(CORNERS, [shift('e', 4), shift('s', 2), shift('s', 2)])).toEqual({
    slip: { number: 2, taken: shift('s', 2), better: shift('s', 4) },
    corrected: atPar,
  });
  expect(drawRoute(CORNERS, atPar).split('\n')).toEqual([
    '0 X 1 * 2 *',
    '1 # - - - *',
    '2 - - - - 3',
    '3 - - - - *',
    '4 4 * * * *',
    '  0 1 2 3 4',
  ]);
});

test('only Map has the level', () => {
  expect([levelAfter('map', 'hard'), levelAfter('map', 'expert'), levelAfter('hunt', 'hard')]).toEqual([
    'expert',
    undefined,
    undefined,
  ]);
  for (const game of [commute, hunt])
    expect(() => game.deal('expert', seededRandom(1))).toThrow("'medium' or 'hard', but got the text 'expert'");
});
