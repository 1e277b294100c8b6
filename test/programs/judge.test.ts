import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { launch } from '../support/program.js';
import { scratch } from '../support/scratch.js';
import { compiler, inRepository, lacks, results } from './support.js';

const compile = compiler();
const [noCompiler, noPython] = [lacks('g++'), lacks('python3')];
const python = (game) => ['python3', inRepository(`examples/${game}.py`)];
const unruly = (...args) => ['python3', inRepository('test/programs/students/unruly.py'), ...args];

describe.skipIf(noPython)('the starters', () => {
  test.skipIf(noCompiler).each([
    ['commute', 'easy', /Won: +[1-9] of 10/],
    ['hunt', 'hard', /Won: +10 of 10/],
    ['map', 'hard', /Won: +10 of 10/],
  ])('of %s play alike in C++ and Python, and can be beaten', async (game, level, wins) => {
    const words = `judge ${game} --level ${level} --games 10 --seed oak`;
    const report = await results(words, [compile(`examples/${game}.cpp`)]);
    expect(report.tests[0].output).toMatch(wins);
    expect(report.score).toBeLessThan(90);
    expect(await results(words, python(game))).toEqual(report);
  });

  test('are scored by the rules, and their worst game can be played again', async () => {
    const { code, score, tests } = await results('judge hunt --games 1 --seed oak', python('hunt'));
    const [, moves, treasure] = /won in (\d+) moves.*Treasure: (\(\d+, \d+\))/s.exec(tests[0].output);
    expect({ code, score }).toEqual({ code: 0, score: Math.min(100, Math.round(400 / moves)) });
    const again = /yourself: .* (play .*)/.exec(tests[0].output)[1].replaceAll('"', '').split(' ');
    expect((await launch([...again, '--reveal']).finish()).output).toContain(`Treasure: ${treasure}`);
  });

  test('keep their wins if they crash or hang afterwards', async () => {
    for (const afterwards of ['kill -KILL $$', 'sleep 600']) {
      const command = ['sh', '-c', `"$@"; ${afterwards}`, 'sh', ...python('map')];
      expect((await results('judge map --games 2', command)).code).toBe(0);
    }
  });

  test('are judged by the single file, alone in a folder', async () => {
    const cwd = scratch();
    copyFileSync(inRepository('dist/wayfinder-lab.mjs'), join(cwd, 'lab.mjs'));
    expect(statSync(join(cwd, 'lab.mjs')).size).toBeLessThan(1e6);
    const command = [process.execPath, 'lab.mjs'];
    expect((await results('judge map --games 2', python('map'), { cwd, command })).code).toBe(0);
    const { crosses } = await results('check map', ['map.cpp'], { cwd, command });
    expect(crosses).toEqual([expect.stringContaining('Compile it with g++ map.cpp -o map')]);
  });

  test('are shown a route at par beside their own, and what to try next', async () => {
    const { tests } = await results('judge map --level expert --games 1 --seed oak', python('map'));
    expect(tests[0].output).toMatch(
      /Won: +1 of 1.*Try next: Search breadth-first.*Routes: +yours +at par\n.*At par: +(\w \d, ){8}\w \d\n/s,
    );
  });
});

describe.skipIf(noPython)('a bad program', () => {
  test.each([
    ['judge commute --games 1 --timeout 0.2', 'buffers', /0\.2 seconds.*forgot to flush/s],
    ['judge commute --games 1', 'prompts', /Puzzle\? → refused.*standard error/s],
    ['judge hunt --games 1 --seed oak', 'paces', /had not won after 1000 moves/],
    ['judge map --games 1', 'raises', /stopped with an error.*ValueError: no such ride/s],
    ['judge commute --games 1', 'escapes', /back���/],
  ])('is explained by %s if it %s', async (words, habit, explanation) => {
    const { code, score, crosses } = await results(words, unruly(habit));
    expect({ code, score, crosses }).toEqual({ code: 1, score: 0, crosses: [expect.stringMatching(explanation)] });
  });

  test.each([
    ['check hunt', 'raises', /ValueError: no such ride/],
    ['check commute', 'floods', /Before any entry, your program printed without end/],
  ])('is explained by %s if it %s', async (words, habit, explanation) => {
    const { code, score, crosses } = await results(words, unruly(habit));
    expect({ code, score, cross: crosses[0] }).toEqual({
      code: 1,
      score: 0,
      cross: expect.stringMatching(explanation),
    });
  });

  test('is not run again after passing a limit three times', async () => {
    const { crosses } = await results('judge commute --timeout 0.1', ['sleep', '600']);
    expect(crosses[0]).toMatch(/3 games: Your program was still running.*\n +97 games: .*not run again/);
  });

  test.runIf(process.platform === 'linux')('is ended with its child by Ctrl-C', async () => {
    const file = join(scratch(), 'ids');
    writeFileSync(file, '');
    const ids = () => readFileSync(file, 'utf8').match(/\d+/g) ?? [];
    const isAlive = (id) => existsSync(`/proc/${id}/exe`);
    const judge = launch(['judge', 'map', '--games', '1', '--timeout', '100', '--', ...unruly('forks', file)]);
    await expect.poll(() => ids().filter(isAlive)).toHaveLength(2);
    expect(await judge.stop('SIGINT')).toBe(130);
    await expect.poll(() => ids().filter(isAlive)).toEqual([]);
  });

  test.runIf(process.platform === 'linux')('leaves no child behind when it exits', async () => {
    const { tests } = await results('judge map --games 1', ['sh', '-c', 'sleep 600 & echo "child $!" >&2']);
    await expect.poll(() => existsSync(`/proc/${/child (\d+)/.exec(tests[0].output)[1]}/exe`)).toBe(false);
  });
});

test.each([
  ['./missing', /There is no such program\.$/],
  ['python3 main.py -v', /Put no quotes/],
  ['main.cpp', /there is no such file/],
  ['main.py', /python3 main\.py/],
  ['a.out', /write \.\/a\.out/],
  ['./a.out', /permission/],
])('%s cannot be started, and the report says why', async (file, explanation) => {
  const cwd = scratch();
  writeFileSync(join(cwd, 'a.out'), '');
  const crosses = [expect.stringMatching(explanation)];
  expect(await results('check hunt', [file], { cwd })).toMatchObject({ code: 2, score: 0, crosses });
});

test.each([
  'check hunt',
  'check chess -- x',
  'judge hunt --games 0 -- x',
  'judge hunt --timeout soon -- x',
  'judge hunt --level expert -- x',
  'check map --turns 5 -- x',
])('%s is a wrong command line', async (words) => {
  expect(await launch(words.split(' ')).finish()).toEqual({ code: 2, output: expect.stringMatching(/^error: /) });
});
