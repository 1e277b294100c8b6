import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawMap, map, seededRandom, shortestShifts } from '../../src/games/index.js';
import { replay } from '../../src/games/list.js';
import { reviewRoute, trapBetween } from '../../src/games/map/review.js';
import { classicMap } from '../../src/games/map/rules.js';
import { flagSentence } from '../../src/games/map/text.js';
import { range } from '../../src/games/range.js';
import { DIRECTIONS, writeShift } from '../../src/games/shift.js';
import { ENGLISH as t } from '../../src/languages/list.js';
import { mapView } from '../../src/play/views/map.js';
import { holds } from '../support/property.js';

const after = (given, ...moves) => replay('map', classicMap(given).value, moves);
const challenge = {
  kind: 'challenge',
  size: 5,
  rocks: [{ row: 0, column: 2 }],
  start: { row: 0, column: 0 },
  flag: { row: 0, column: 4 },
  par: 3,
};

/** Works on the drawing, and floods whole lines until the flag is wet. */
function parByFlooding(drawing) {
  const cells = drawing
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split(' ').slice(1));
  const flood = (line) => line.join('').replace(/[^#]+/g, (run) => (run.includes('X') ? 'X'.repeat(run.length) : run));
  let grid = cells;
  for (let moves = 0; moves < 50; moves++) {
    if (!grid.flat().includes('F')) return moves;
    const rows = grid.map(flood);
    const columns = grid.map((_, column) => flood(grid.map((row) => row[column])));
    grid = grid.map((row, r) => row.map((cell, c) => (rows[r][c] === 'X' || columns[c][r] === 'X' ? 'X' : cell)));
  }
  return Infinity;
}

test('the map is drawn as the exercise draws it', () => {
  expect(drawMap(after({}, '5', '1 3'))).toBe(
    '0 - - - - -\n1 - - - X -\n2 - - - - -\n3 - - - - -\n4 - - - - -\n  0 1 2 3 4',
  );
});

test.each([
  [[], '10', 'Invalid map size.'],
  [[], 'five-ish', 'Invalid map size.'],
  [['5'], '10 1', 'Coordinates must be between 0 and 4.'],
  [['5'], '-1 1', 'Coordinates must be between 0 and 4.'],
  [['9', '1 3'], 'place 9 0', 'Coordinates must be between 0 and 8.'],
  [['5', '1 3'], 'S 8', 'Treasure cannot move beyond the map.'],
])('after %j, %j is refused', (moves, typed, message) => {
  expect(map.play(after({}, ...moves), typed).message).toBe(message);
});

test('only what was left out is asked for', () => {
  expect(after({ row: 6, column: 1 }, '7').marker).toEqual({ row: 6, column: 1 });
  expect(after({ row: 6, column: 1 }, '5').marker).toBeUndefined();
  expect(after({ size: 5, column: 4 }, '2').marker).toEqual({ row: 2, column: 4 });
  expect(classicMap({ size: 5, row: 7 }).message).toBe('Coordinates must be between 0 and 4.');
  expect(map.play(after({ row: 8 }, '5'), '2').message).toContain('two numbers');
  expect(classicMap({ size: 4 }).message).toBe('Invalid map size.');
});

test('X never leaves the map, and the stored moves replay to the same state', () => {
  const shift = fc
    .record({ direction: fc.constantFrom(...DIRECTIONS), steps: fc.integer({ min: -1, max: 9 }) })
    .map(writeShift);
  const place = fc.tuple(fc.nat(9), fc.nat(9)).map((cell) => `place (${cell})`);
  holds(fc.integer({ min: 5, max: 9 }), fc.array(fc.oneof(shift, place)), (size, typed) => {
    const state = typed.reduce((now, move) => map.play(now, move).value ?? now, after({ size, row: 2, column: 2 }));
    expect(drawMap(state).match(/X/g)).toHaveLength(1);
    expect(replay('map', state.puzzle, state.moves)).toEqual(state);
  });
});

test('in a challenge, rocks block the way and X cannot be placed', () => {
  const start = map.start(challenge);
  expect(['e 2', 'e 4', 'place 0 4'].map((move) => map.play(start, move).code)).toEqual([
    'blocked',
    'blocked',
    'not-allowed',
  ]);
  expect(flagSentence(replay('map', challenge, ['s 1', 'e 4', 'n 1']))).toBe('You reached the flag in 3 moves!');
});

test.each([
  ['easy', 5, 3],
  ['medium', 7, 5],
  ['hard', 9, 7],
])('%s deals over 1,000 puzzles of size %i and par %i', (level, size, par) => {
  const random = seededRandom(level);
  const puzzles = range(1100).map(() => map.deal(level, random));
  expect(new Set(puzzles.map((puzzle) => drawMap(map.start(puzzle)))).size).toBeGreaterThan(1000);
  for (const puzzle of puzzles) {
    const end = replay('map', puzzle, shortestShifts(puzzle.start, puzzle.flag, puzzle).map(writeShift));
    expect(puzzle.size).toBe(size);
    expect(parByFlooding(drawMap(map.start(puzzle)))).toBe(par);
    expect(end.moves).toHaveLength(par);
    expect(map.outcome(end)).toBe('won');
  }
});

/** Walks every route that takes the fewest steps, one step at a time, and counts its straight stretches. */
function shortestWalks({ size, rocks, start, flag }) {
  const key = ({ row, column }) => `${row} ${column}`;
  const seen = new Set([...rocks, start].map(key));
  const isFree = (cell) => [cell.row, cell.column].every((it) => it >= 0 && it < size) && !seen.has(key(cell));
  let walks = [{ ...start, path: '' }];
  while (!walks.some((walk) => key(walk) === key(flag))) {
    walks = walks
      .flatMap(({ row, column, path }) => [
        { row: row - 1, column, path: `${path}n` },
        { row: row + 1, column, path: `${path}s` },
        { row, column: column + 1, path: `${path}e` },
        { row, column: column - 1, path: `${path}w` },
      ])
      .filter(isFree);
    for (const walk of walks) seen.add(key(walk));
  }
  const paths = walks.filter((walk) => key(walk) === key(flag)).map(({ path }) => path);
  return { steps: paths[0].length, moves: Math.min(...paths.map((path) => path.match(/(.)\1*/g).length)) };
}

test.each(['easy', 'medium', 'hard'])(
  'on %s, the hint and the review speak of a trap just when there is one',
  (level) => {
    const random = seededRandom(level);
    for (const puzzle of range(150).map(() => map.deal(level, random))) {
      const { steps, moves } = shortestWalks(puzzle);
      if (level !== 'easy') expect(moves).toBeGreaterThan(puzzle.par);
      const trap = moves > puzzle.par ? { steps, moves, fewest: puzzle.par } : undefined;
      expect(trapBetween(puzzle.start, puzzle.flag, puzzle)).toEqual(trap);
      for (const lesson of [mapView.idea, mapView.review])
        expect(lesson(t, map.start(puzzle)).text.includes('trap')).toBe(Boolean(trap));
    }
  },
);

test('no route leads off the map, or onto a rock', () => {
  for (const goal of [
    { row: 0, column: 7 },
    { row: -3, column: 0 },
    { row: 0, column: 2 },
  ])
    expect(shortestShifts(challenge.start, goal, challenge)).toBeUndefined();
});

test.each([
  [
    ['s 2', 'e 2', 'e 2', 'n 2'],
    'Moves 2 and 3 went in the same direction. One move, **east 4**, gets there too.',
    'south 2, east 4, north 2',
  ],
  [
    ['s 3', 'n 2', 's 1', 'e 4', 'n 2'],
    'Moves 1 to 3 went back and forth on one line. One move, **south 2**, gets there too.',
    'south 2, east 4, north 2',
  ],
  [
    ['e 1', 'w 1', 's 3', 'e 4', 'n 3'],
    'Moves 1 and 2 ended where they began, so you could have left them out.',
    'south 3, east 4, north 3',
  ],
  [
    ['s 2', 'e 3', 'n 2', 'e 1'],
    'Your route leads from row 2 column 0 to row 2 column 3, and no route at par does. At row 2 column 0, a better move was **east 4**.',
    'south 2, east 4, north 2',
  ],
  [['s 3'], 'The game ended early. You could still have made par from where you stopped.', 'south 3, east 4, north 3'],
])('the review of %j names the player’s own mistake, and corrects their own route', (moves, mistake, route) => {
  const { text } = mapView.review(t, replay('map', challenge, moves));
  expect(text.split('\n\n')[0]).toBe(mistake);
  expect(text).toContain(`A route at par, 3 moves**\n${route}\n`);
});

test('a wrong turn that was made in two moves is not put into the player’s mouth as one', () => {
  const { text } = mapView.review(t, replay('map', challenge, ['s 2', 'e 1', 'e 1', 's 1']));
  expect(text).toContain('from row 2 column 0 to row 2 column 2');
  expect(text).not.toContain('you went');
});

test('a level’s edge is refused without a word of treasure', () => {
  expect(map.play(map.start(challenge), 'n 1').message).toBe('X cannot move beyond the map.');
});

test('any walk is corrected to a route at par, and any walk over par has a mistake to name', () => {
  const shift = fc.record({ direction: fc.constantFrom(...DIRECTIONS), steps: fc.integer({ min: 1, max: 3 }) });
  holds(fc.nat(), fc.array(shift, { maxLength: 20 }), (seed, tried) => {
    const puzzle = map.deal('easy', seededRandom(seed));
    let state = map.start(puzzle);
    const taken = tried.filter((move) => {
      const next = map.play(state, writeShift(move));
      state = next.value ?? state;
      return next.ok;
    });
    const { runs, wrongTurn, corrected } = reviewRoute(puzzle, taken);
    expect(corrected).toHaveLength(puzzle.par);
    expect(map.outcome(replay('map', puzzle, corrected.map(writeShift)))).toBe('won');
    const missesPar = taken.length + shortestShifts(state.marker, puzzle.flag, puzzle).length > puzzle.par;
    expect(runs.length > 0 || wrongTurn !== undefined).toBe(missesPar);
  });
});
