import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/games/index.js';
import { range } from '../../src/games/range.js';

const runModule = (source) =>
  execFileSync(process.execPath, ['--input-type=module'], { input: source, encoding: 'utf8' });

test('importing the games loads neither discord.js nor a database', () => {
  const loaded = runModule(`
    import { createRequire } from 'node:module';
    await import('wayfinder-bot/games');
    console.log(Object.keys(createRequire(process.cwd() + '/').cache).length);`);
  expect(loaded.trim()).toBe('0');
});

test('the student’s program in the teaching guide finds the treasure', () => {
  const [, program] = readFileSync('docs/ideas.md', 'utf8').match(/```js\n(.*?)```/s);
  for (const seed of range(5)) {
    expect(runModule(program.replace("'my seed'", String(seed)))).toMatch(/You found the treasure in [1-4] moves?!\n$/);
  }
});

test('every function has an example, which prints what it says', () => {
  const source = readFileSync('src/games/index.ts', 'utf8');
  const examples = [...source.matchAll(/@example\n(.*?)\n \*\//gs)].map(([, code]) => code.replace(/^ \* /gm, ''));
  expect(examples).toHaveLength(Object.keys(library).length);
  for (const code of examples) {
    const printed = [];
    const scope = { ...library, console: { log: (value) => printed.push(format(value)) } };
    new Function(...Object.keys(scope), code)(...Object.values(scope));
    expect(printed).toEqual([code.split('// ').at(-1)]);
  }
});

describe('a beginner’s mistake is named', () => {
  const { adviseHunt, commute, drawMap, hunt, huntOverview, map, seededRandom, shortestRides, shortestShifts } =
    library;
  const ride = commute.start(commute.deal('classic'));
  const search = hunt.start(hunt.deal('classic', seededRandom(1)));
  const maze = map.start(map.deal('easy', seededRandom(1)));

  test.each([
    [
      () => hunt.deal('classic', Math.random),
      /hunt.deal\(\) needs a source of whole numbers.*yours returned the number/,
    ],
    [() => commute.deal('hard', Math.random), /commute.deal\(\) needs a source of whole numbers/],
    [() => hunt.deal('classic'), /as its second argument .*seededRandom\('my seed'\).*got undefined/],
    [() => map.deal('easy', 'my seed'), /as its second argument .*got the text 'my seed'/],
    [() => map.deal('easy', seededRandom), /yours returned a function/],
    [() => seededRandom(), /needs a seed/],
    [() => hunt.deal('Hard', seededRandom(1)), /'classic', 'easy', 'medium' or 'hard', but got the text 'Hard'/],
    [() => commute.play(ride, 1), /needs a move as text, such as '1', but got the number 1/],
    [() => hunt.play(search, { direction: 'n', steps: 3 }), /such as 'n 3', but got \{"direction":"n","steps":3\}/],
    [() => commute.play(commute.play(ride, '1'), '1'), /got the result of play\(\).*result.value/],
    [() => commute.outcome(commute.play(ride, '9').value), /needs a commute state.*got undefined/],
    [() => hunt.play(search.puzzle, 'n 1'), /as hunt.start\(puzzle\) returns, but got a hunt puzzle/],
    [() => hunt.outcome(hunt.view(search)), /needs a hunt state.*got a hunt view/],
    [() => map.view(search), /needs a map state.*got a hunt state/],
    [() => hunt.start('classic'), /as hunt.deal\(level, random\) returns, but got the text 'classic'/],
    [() => map.par(maze), /needs a map puzzle.*got a map state/],
    [() => map.parse(JSON.stringify(maze.puzzle)), /as JSON.parse returns/],
    [() => adviseHunt(search), /as hunt.view\(state\) returns, but got a hunt state/],
    [
      () => adviseHunt(hunt.view(hunt.play(hunt.start({ ...search.puzzle, treasure: { x: 15, y: 16 } }), 'n 1').value)),
      /already found/,
    ],
    [() => huntOverview(search), /needs a hunt view/],
    [() => drawMap(maze.puzzle), /needs a map state/],
    [() => shortestRides(ride), /first argument a whole number of miles/],
    [() => shortestRides(14, ride.puzzle), /second argument the speeds/],
    [() => shortestShifts({ x: 0, y: 0 }, maze.puzzle.flag, maze.puzzle), /first argument a \{ row, column \}/],
    [() => shortestShifts(maze.marker, maze.puzzle.flag, maze), /third argument .*got a map state/],
  ])('case %$', (call, message) => {
    expect(call).toThrow(message);
  });
});
