import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/games/random.js';
import { check } from '../../src/programs/check/index.js';
import { exerciseArguments, optionsOf, readExercise } from '../../src/programs/exercise.js';
import { handout, howToCheck } from '../../src/programs/handout.js';
import { play } from '../../src/programs/play/index.js';
import { rank } from '../../src/programs/ranking.js';
import { notRunReport } from '../../src/programs/report.js';

/** Runs Wayfinder's own game as if it were a student's. */
function ownGame(exercise, treasure) {
  async function run({ input }) {
    const lines = [...input];
    let output = '';
    let kind = 'ended';
    const say = (...sentences) => {
      output += `${sentences.join('\n')}\n`;
    };
    async function ask(question, read) {
      for (output += question; lines.length > 0; output += question) {
        const answer = read(lines.shift());
        if (answer.ok) return answer.value;
        say(answer.message);
      }
      kind = 'waiting';
    }
    await play({ say, ask }, exercise, { level: 'classic', random: seededRandom(0), treasure });
    return { output, errors: '', ending: { kind } };
  }
  return { run, atOnce: 1 };
}

const number = (min, max) => fc.integer({ min, max });
const point = fc.record({ x: number(1, 30), y: number(1, 30) });
const commutes = fc
  .tuple(number(1, 50), fc.uniqueArray(number(1, 15), { minLength: 3, maxLength: 3 }), number(2, 6))
  .map(([distance, speeds, turns]) =>
    readExercise('commute', { distance: `${distance}`, speeds: `${speeds.sort((a, b) => a - b)}`, turns: `${turns}` }),
  )
  .filter(({ ok }) => ok)
  .map(({ value }) => value);
const hunts = fc.record({ game: fc.constant('hunt'), oneStep: fc.boolean(), start: point });
const exercises = fc.oneof(commutes, hunts, fc.constant({ game: 'map' }));

describe('an exercise', () => {
  test('is passed by the game that play gives for it', async () => {
    const passes = async (exercise, treasure) => {
      fc.pre(exercise.start?.x !== treasure.x || exercise.start.y !== treasure.y);
      const { tests } = await check(exercise, ownGame(exercise, treasure));
      expect(tests.filter(({ status }) => status !== 'passed')).toEqual([]);
    };
    const besideCorner = [
      [
        { game: 'hunt', oneStep: true, start: { x: 30, y: 30 } },
        { x: 30, y: 29 },
      ],
    ];
    await fc.assert(fc.asyncProperty(exercises, point, passes), { seed: 1, numRuns: 30, examples: besideCorner });
  });

  test('gets a report with a cross or full marks, however the output is garbled', async () => {
    const kinds = ['ended', 'waiting', 'flood', 'crash'];
    const endings = fc.constantFrom(...kinds.map((kind, index) => (index < 2 ? { kind } : { kind, message: kind })));
    const damage = fc.record({
      at: number(0, 900),
      cut: number(0, 200),
      text: fc.stringMatching(/^[-X\d\n .,]{0,30}$/),
    });
    const reports = async (exercise, treasure, { at, cut, text }, ending) => {
      const game = ownGame(exercise, treasure);
      async function run(job) {
        const { output } = await game.run({ input: job.input.slice(0, 40) });
        return { output: output.slice(0, at) + text + output.slice(at + cut), errors: '', ending };
      }
      const { score, tests } = await check(exercise, { run, atOnce: 1 });
      expect(score === 100 || tests.some(({ status }) => status === 'failed')).toBe(true);
    };
    await fc.assert(fc.asyncProperty(exercises, point, damage, endings, reports), { seed: 1, numRuns: 30 });
  });

  test('comes back from its options, and has a handout that fits a Discord message', async () => {
    const holds = async (exercise) => {
      expect(readExercise(exercise.game, optionsOf(exercise)).value).toEqual(exercise);
      const text = await handout(exercise);
      expect(text.length).toBeLessThan(4000);
      expect(text).toMatch(/(You have won!|You found the treasure in 3 moves!|Exiting program\.)\n```/);
      expect(howToCheck(exercise, 'lab')).toContain(`lab check ${exerciseArguments(exercise)} -- `);
    };
    await fc.assert(fc.asyncProperty(exercises, holds), { seed: 1, numRuns: 50 });
  });

  test.each(['3,4,9', '3, 4, 9', ' 3 4 9 ', '(3; 4; 9)', '３，４，９'])('takes the speeds %s', (speeds) => {
    const { value } = readExercise('commute', { distance: '17', speeds, turns: '5' });
    expect(exerciseArguments(value)).toBe('commute --distance 17 --speeds 3,4,9 --turns 5');
  });

  test.each([
    ['commute', { distance: '100' }, 'distance'],
    ['commute', { distance: '14.5' }, 'distance'],
    ['commute', { speeds: '5,2,10' }, 'speeds'],
    ['commute', { speeds: '2,5' }, 'speeds'],
    ['commute', { turns: '7' }, 'turns'],
    ['commute', { distance: '15', speeds: '2,4,10' }, 'cannot-win'],
    ['commute', { distance: '40' }, 'cannot-overshoot'],
    ['commute', { distance: '7' }, 'cannot-fall-short'],
    ['hunt', { start: '0,5' }, 'start'],
    ['map', { oneStep: true }, 'other-game'],
  ])('of %s with %o is refused', (game, options, name) => {
    expect(readExercise(game, options)).toMatchObject({ ok: false, cause: { name } });
  });
});

test('players are ranked by games won and then by moves, and share a place if both are equal', () => {
  const player = (name, won, moves) => ({ name, report: { tests: [], standing: { won, games: 10, moves } } });
  const broken = { name: 'broken', report: notRunReport('Compiles', '') };
  const players = [
    broken,
    player('quits', 9, 2),
    player('slow', 10, 4.14),
    player('a', 10, 4.02),
    player('b', 10, 4.02),
  ];
  expect(rank(players).map(({ name, rank }) => `${rank} ${name}`)).toEqual([
    '1 a',
    '1 b',
    '3 slow',
    '4 quits',
    'undefined broken',
  ]);
});
