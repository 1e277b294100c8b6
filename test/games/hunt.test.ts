import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../../src/games/game.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { possibleCells, possibleCounts } from '../../src/games/hunt/solver.js';
import { distanceSentence, explorerSentence } from '../../src/games/hunt/text.js';
import { adviseHunt, foundSentence, hunt, huntOverview, seededRandom } from '../../src/games/index.js';
import { replay } from '../../src/games/list.js';
import { range } from '../../src/games/range.js';
import { DIRECTIONS, writeShift } from '../../src/games/shift.js';
import { holds } from '../support/property.js';

const after = (treasure, moves, level = 'classic') => replay('hunt', { field: FIELDS[level], treasure }, moves);
const cellsOf = ({ size, start }) =>
  range(size, 1)
    .flatMap((x) => range(size, 1).map((y) => ({ x, y })))
    .filter(({ x, y }) => x !== start.x || y !== start.y);
const anyMoves = fc.array(
  fc.record({ direction: fc.constantFrom(...DIRECTIONS), steps: fc.integer({ min: 1, max: 20 }) }).map(writeShift),
  { maxLength: 4 },
);

test('north adds to y, and a distance shows only after a move', () => {
  expect(distanceSentence(hunt.view(after({ x: 3, y: 25 }, [])))).toBeUndefined();
  const view = hunt.view(after({ x: 3, y: 25 }, ['n 7']));
  expect(explorerSentence(view)).toBe('Explorer: (15, 22)');
  expect(distanceSentence(view)).toBe('Distance: 12.37');
  expect(distanceSentence(hunt.view(after({ x: 3, y: 25 }, ['n 7'], 'hard')))).toBe('Distance: 12');
});

test('walking over the treasure finds nothing, and stopping on it wins', () => {
  expect(hunt.outcome(after({ x: 15, y: 17 }, ['n 3']))).toBe('playing');
  expect(foundSentence(hunt.view(after({ x: 15, y: 17 }, ['n 2'])))).toBe('You found the treasure in 1 move!');
});

test('the edge can be reached but not passed', () => {
  const state = after({ x: 1, y: 1 }, ['e 14']);
  expect(hunt.play(state, 'e 1').value.explorer).toEqual({ x: 30, y: 15 });
  expect(hunt.play(state, 'e 2').message).toBe('You cannot leave the field. The east edge is 1 step away.');
  expect(hunt.play(after({ x: 1, y: 1 }, ['e 15']), 'e 1').message).toBe(
    'You cannot leave the field. You are already at the east edge.',
  );
  expect(hunt.play(state, `s ${'9'.repeat(400)}`).code).toBe('out-of-bounds');
});

test('the treasure is dealt to every cell but the start', () => {
  const random = seededRandom(3);
  const dealt = new Set(range(2000).map(() => JSON.stringify(hunt.deal('easy', random).treasure)));
  expect([...dealt].sort()).toEqual(
    cellsOf(FIELDS.easy)
      .map((cell) => JSON.stringify(cell))
      .sort(),
  );
});

test.each(LEVELS)('from the clues alone, the solver finds every treasure on %s within par', (level) => {
  const field = FIELDS[level];
  const advice = new Map();
  const lengths = cellsOf(field).map((treasure) => {
    let state = hunt.start({ field, treasure });
    while (hunt.outcome(state) === 'playing' && state.moves.length <= field.par) {
      const seen = JSON.stringify(hunt.view(state));
      if (!advice.has(seen)) advice.set(seen, writeShift(adviseHunt(JSON.parse(seen)).shift));
      state = hunt.play(state, advice.get(seen)).value;
    }
    return state.moves.length;
  });
  expect(Math.max(...lengths)).toBe(field.par);
});

test('the possible cells are those that would have shown the same distances', () => {
  holds(fc.constantFrom(...LEVELS), fc.nat(), anyMoves, (level, seed, moves) => {
    const state = moves.reduce(
      (now, move) => hunt.play(now, move).value ?? now,
      hunt.start(hunt.deal(level, seededRandom(seed))),
    );
    const view = hunt.view(state);
    const shown = (a, b) => Math.hypot(a.x - b.x, a.y - b.y).toFixed(view.field.decimals);
    const expected = cellsOf(view.field).filter((cell) =>
      view.clues.every(({ at }) => shown(at, cell) === shown(at, state.puzzle.treasure)),
    );
    expect(possibleCells(view)).toEqual(expected);
    expect(possibleCounts(view).at(-1)).toBe(expected.length);
    if (hunt.outcome(state) === 'playing') expect(hunt.play(state, writeShift(adviseHunt(view).shift)).ok).toBe(true);
  });
});

test('two treasures that give the same clue give the same view', () => {
  expect(hunt.view(after({ x: 12, y: 20 }, ['n 1']))).toEqual(hunt.view(after({ x: 18, y: 20 }, ['n 1'])));
});

test('the easy overview draws the whole field, north at the top', () => {
  const state = after({ x: 1, y: 1 }, ['n 4', 'e 4'], 'easy');
  const rows = huntOverview(hunt.view(state), state.puzzle.treasure).split('\n');
  expect([rows[1], rows[5], rows[9], rows[10]]).toEqual([
    ' 9 . . . . o . . . @',
    ' 5 . . . . o . . . .',
    ' 1 X . . . . . . . .',
    '   1 2 3 4 5 6 7 8 9 x',
  ]);
});

test('a replay ends in the same state as one move after another, and stops at a refused move', () => {
  holds(anyMoves, (moves) => {
    const state = moves.reduce((now, move) => hunt.play(now, move).value ?? now, after({ x: 3, y: 25 }, []));
    expect(replay('hunt', state.puzzle, state.moves)).toEqual(state);
  });
  expect(() => after({ x: 15, y: 17 }, ['n 2', 'n 1'])).toThrow('This game is over.');
});
