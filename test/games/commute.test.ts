import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turnThatSlipped } from '../../src/games/commute/solver.js';
import { commuteEnding, milesSentence } from '../../src/games/commute/text.js';
import { LEVELS, pointsFor } from '../../src/games/game.js';
import { commute, commuteTrack, seededRandom, shortestRides } from '../../src/games/index.js';
import { replay } from '../../src/games/list.js';
import { range } from '../../src/games/range.js';
import { holds } from '../support/property.js';

const classic = commute.deal('classic', seededRandom(0));
const after = (...moves) => replay('commute', classic, moves);

function everyEnding(state) {
  return commute.outcome(state) === 'playing'
    ? ['1', '2', '3'].flatMap((move) => everyEnding(commute.play(state, move).value))
    : [state];
}

/** Tries every number of subway and jetpack rides, and fills up with buses. */
function fewestByBruteForce(distance, [bus, subway, jetpack]) {
  let fewest = Infinity;
  for (let jets = 0; jets * jetpack <= distance; jets++) {
    for (let subs = 0, rest = distance - jets * jetpack; rest >= 0; subs++, rest -= subway) {
      if (rest % bus === 0) fewest = Math.min(fewest, jets + subs + rest / bus);
    }
  }
  return fewest;
}

test('the classic game has 35 ways to play: 9 win, 21 overshoot and 5 fall short', () => {
  const endings = everyEnding(commute.start(classic)).map((state) => commuteEnding(state).join(' '));
  const count = (sentence) => endings.filter((ending) => ending === sentence).length;
  expect(endings).toHaveLength(35);
  expect(
    ['You have won!', 'You have over-shot your target! You lose!', "You haven't reached your target! You lose!"].map(
      count,
    ),
  ).toEqual([9, 21, 5]);
});

test('passing campus ends the game at once', () => {
  expect(milesSentence(after('3', '3'))).toBe('You are 6 mile(s) past campus!');
  expect(commute.play(after('3', '3'), '1').code).toBe('finished');
});

test.each(['0', '4', '-1', '1.5', 'bus', '', '1 2'])('%j is no choice', (typed) => {
  expect(commute.play(after(), typed).message).toBe('Invalid choice, try again!');
});

test('the solver agrees with brute force', () => {
  holds(
    fc.integer({ min: 0, max: 150 }),
    fc.uniqueArray(fc.integer({ min: 2, max: 25 }), { minLength: 3, maxLength: 3 }),
    (distance, speeds) => {
      const rides = shortestRides(distance, speeds);
      expect(rides?.length ?? Infinity).toBe(fewestByBruteForce(distance, speeds));
      if (rides) expect(rides.reduce((sum, miles) => sum + miles, 0)).toBe(distance);
    },
  );
});

test.each([
  ['easy', 3, 12],
  ['medium', 4, 15],
  ['hard', 6, 25],
])('%s deals over 1,000 puzzles, each of par %i', (level, par, fastest) => {
  const random = seededRandom(level);
  const puzzles = new Map(
    range(3000)
      .map(() => commute.deal(level, random))
      .map((puzzle) => [JSON.stringify(puzzle), puzzle]),
  );
  expect(puzzles.size).toBeGreaterThan(1000);
  for (const { distance, speeds, ...rest } of puzzles.values()) {
    const [bus, subway, jetpack] = speeds;
    expect(fewestByBruteForce(distance, speeds)).toBe(par);
    expect(rest).toEqual({ par, turns: par + 2 });
    expect(bus).toBeGreaterThanOrEqual(2);
    expect(subway).toBeGreaterThan(bus);
    expect(jetpack).toBeGreaterThan(subway);
    expect(jetpack).toBeLessThanOrEqual(fastest);
    if (level !== 'easy') expect(((distance % jetpack) % subway) % bus).not.toBe(0);
  }
});

test('the win slips away at the first ride after which no ending wins', () => {
  for (const state of everyEnding(commute.start(classic))) {
    const canWin = (turn) => everyEnding(after(...state.moves.slice(0, turn))).some((end) => end.milesLeft === 0);
    expect(turnThatSlipped(state, 4)).toBe(range(state.moves.length, 1).find((turn) => !canWin(turn)));
  }
});

test('the track fits a phone, and shows the player on campus only after a win', () => {
  for (const level of LEVELS) {
    for (const state of everyEnding(commute.start(commute.deal(level, seededRandom(1))))) {
      const [, track] = commuteTrack(state).split('\n');
      expect(track.length).toBeLessThanOrEqual(28);
      expect(track.includes('|')).toBe(state.milesLeft !== 0);
    }
  }
});

test('points fall with every move over par, and luck earns nothing', () => {
  expect([2, 3, 4, 5].map((moves) => pointsFor(3, moves))).toEqual([100, 100, 75, 60]);
});
