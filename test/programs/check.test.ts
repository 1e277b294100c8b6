import { describe, expect, test } from 'vitest';
import { check as checkProgram } from '../../src/programs/check/index.js';
import { createCommandRunner } from '../../src/programs/command-runner.js';
import { readExercise } from '../../src/programs/exercise.js';
import { crashOf } from '../../src/programs/processes.js';
import { launch } from '../support/program.js';
import { compiler, inRepository, lacks } from './support.js';

const compile = compiler();
const student = (game, traits) => [compile(`test/programs/students/${game}.cpp`), ...traits.split(' ')];
const check = (game, traits, options) => checkCommand(game, student(game, traits), options);

/** The time limit is so long that no test depends on it. */
async function checkCommand(game, command, { audience = { invocation: 'wayfinder' }, seconds = 100, ...options } = {}) {
  const report = await checkProgram(readExercise(game, options).value, createCommandRunner(command, seconds), audience);
  const crosses = report.tests
    .filter(({ status }) => status === 'failed')
    .map(({ name, output }) => `${name}\n${output}`);
  return { ...report, crosses };
}

describe.skipIf(lacks('g++'))('a C++ submission', () => {
  test.each([
    ['commute', 'plain'],
    ['commute', 'cramped'],
    ['commute', 'chatty'],
    ['commute', 'pauses'],
    ['map', 'plain'],
    ['map', 'cramped'],
    ['map', 'boxed'],
    ['map', 'long-dashes labels-twice'],
    ['map', 'explains'],
    ['hunt', '23 8 plain'],
    ['hunt', '15 15 plain'],
    ['hunt', '27 7 plain'],
    ['hunt', '15 18 distance-first'],
    ['hunt', '1 4 lists-path'],
    ['hunt', '1 1 terse'],
    ['hunt', '17 16 terse'],
    ['hunt', '29 1 chatty'],
    ['hunt', '23 8 decimal-comma'],
    ['hunt', '23 8 chatty decimal-comma'],
  ])('of %s passes in the style %s', async (game, traits) => {
    expect(await check(game, traits)).toMatchObject({ score: 100, crosses: [] });
  });

  test.each([
    ['commute', 'own-miles', /at the start.*Expected: You are 14 mile\(s\) from campus!.*Left: 14/s],
    ['commute', 'slow-subway chatty', /after each turn.*Typed: +2\nExpected: You are 9 mile/s],
    ['commute', 'five-turns cramped', /last of the 4 turns.*asks for more input/s],
    ['commute', 'three-turns', /turn 3 of 4.*must not say “You haven't reached/s],
    ['commute', 'no-jetpack', /3 is a valid choice/],
    ['commute', 'rides-past cramped', /1 too many.*asks for more input/s],
    ['commute', 'loses-each-turn', /must not say “You haven't reached.*Typed: +2\nExpected/s],
    ['commute', 'two-endings chatty', /must not say “You haven't reached/],
    ['commute', 'always-loses', /must not say “You lose!”/],
    ['commute', 'own-win', /Expected: You have won!.*Victory!/s],
    ['commute', 'no-lose chatty', /Expected: You lose!/],
    ['commute', 'own-invalid', /Typed: +4\nExpected: Invalid choice, try again!.*No such ride/s],
    ['commute', 'takes-negative', /Typed: +-1\n/],
    ['commute', 'checks-once', /Typed: +4\n +0\n/],
    ['commute', 'checks-first-turn', /Typed: +2\n +4\n/],
    ['commute', 'invalid-costs-turn', /costs no turn/],
    ['commute', 'invalid-earns-turn', /Asks again.*Expected: You haven't reached/s],
    ['commute', 'wins-as-loss', /^Announces a win/],
    ['commute', 'lacks-not', /^Announces running out/],
    ['commute', 'asks-name', /a question of its own.*Typed: +nothing yet.*1 \| Your name\?\nThen/s],
    ['commute', 'opening-menu', /a question of its own.*2\. Quit/s],
    ['commute', 'to-cerr', /use cout, not cerr/],
    ['map', 'transposed boxed', /Your map has X at row 3 column 1\./],
    ['map', 'dots', /a - for every other/],
    ['map', 'no-shift', /^Option 2 shifts.*back to the menu/s],
    ['map', 'no-loop', /in a loop that only option 3 ends/],
    ['map', 'takes-4', /4 is not a size/],
    ['map', 'checks-once', /Typed: +10\n +4\n/],
    ['map', 'no-row-0', /each corner.*The entry is valid/s],
    ['map', 'update-to-menu', /Option 1 refuses.*back to the menu/s],
    ['map', 'shift-to-menu', /Option 2 refuses.*back to the menu/s],
    ['map', 'leaks', /Option 2 refuses.*N 2\n +W 1\n/s],
    ['map', 'east-is-west', /E 1 moves X from row 1 column 3 to row 1 column 4/],
    ['map', 'shifts-past-east boxed', /E 2 leads off the map/],
    ['hunt', '23 8 no-position', /Typed: +n 3\nExpected: the position \(15, 18\)/],
    ['hunt', '23 8 no-loop', /Put the move in a loop/],
    ['hunt', '23 8 letters-only from-corner', /wayfinder check hunt --one-step --start 30,30/],
    ['hunt', '23 8 north-is-south terse', /n 2 leads from \(18, 15\) to \(18, 17\)/],
    ['hunt', '23 8 one-step', /3 leads from \(15, 15\)/],
    ['hunt', '23 8 small-field', /to \(30, 11\)/],
    ['hunt', '23 8 no-distance', /no cell fits.*always understands: Explorer/s],
    ['hunt', '23 8 roaming-treasure', /no cell fits/],
    ['hunt', '23 8 no-root', /lacks the square root.*the distance 12\.81/s],
    ['hunt', '23 8 int-distance chatty', /lost its decimals/],
    ['hunt', '23 8 late-distance', /one move late/],
    ['hunt', '23 8 late-distance distance-first', /one move late/],
    ['hunt', '23 8 late-position', /one move late/],
    ['hunt', '0 8 plain', /\(0, 8\), off the field/],
    ['hunt', '23 8 either-axis chatty', /ended with the explorer at \(30, 8\).*treasure at \(23, 8\)/],
    ['hunt', '17 16 either-axis', /Ends the game when/],
    ['hunt', '30 8 ends-on-passing terse', /Ends the game when/],
    ['hunt', '23 8 never-ends', /took another move/],
    ['hunt', '23 8 ends-late', /took another move/],
    ['hunt', '23 8 counts-steps', /Expected: the number 287/],
    ['hunt', '23 8 one-more terse', /Expected: the number 287/],
    ['hunt', '23 8 no-count terse', /Expected: the number 287/],
  ])('of %s with the fault %s gets one cross', async (game, traits, explanation) => {
    expect(await check(game, traits)).toMatchObject({ crosses: [expect.stringMatching(explanation)], failures: [] });
  });

  test.each([
    ['commute', 'typo', /has “away” and “campas” in place of “campus”.*in place of “haven't”.*lacks “choice”/s],
    ['commute', 'plays-again', /^Ends by itself.*still asks/s],
    ['hunt', '23 8 plays-again', /^Ends by itself.*still asks/s],
    ['commute', 'enter-means-no', /^Ends by itself.*still asks/s],
    ['hunt', '23 8 one-more-game', /^Ends by itself.*still asks.*One more\?$/s],
    ['hunt', '22 9 starts-over', /^Ends by itself.*still asks/s],
    ['hunt', '23 8 either-axis', /^Ends the game when/],
    ['map', 'no-column-labels cramped', /column labels/],
    ['map', 'rows-from-1', /row labels/],
    ['map', 'no-labels', /row labels/],
    ['map', 'own-goodbye', /Expected: Exiting program\./],
  ])('of %s with the fault %s loses exactly one check', async (game, traits, explanation) => {
    const { tests, score, crosses } = await check(game, traits);
    expect(crosses).toEqual([expect.stringMatching(explanation)]);
    expect(score).toBe(Math.floor((100 * (tests.length - 1)) / tests.length));
  });

  test.each([
    ['commute', 'never-reads-again', 'flood', /^Asks again.*After the entry 4, your program printed without end/s],
    ['commute', 'crashes-on-win', 'crash', /^Announces a win.*crashed \(SIGABRT\)/s],
    ['hunt', '23 8 crashes-at-end', 'crash', /crashed/],
  ])('of %s that %s also fails to end by itself', async (game, traits, kind, explanation) => {
    const crosses = [expect.stringMatching(explanation), expect.stringMatching(/^Ends by itself/)];
    expect(await check(game, traits)).toMatchObject({ crosses, failures: [kind] });
  });

  test('with its own words for both losses still gets credit for “You lose!”', async () => {
    expect((await check('commute', 'own-losses')).score).toBe(80);
  });

  test('that only opens the game has shown only that', async () => {
    expect((await check('commute', 'opens-only')).score).toBe(10);
  });

  test('is checked against the teacher’s own edition', async () => {
    const edition = { oneStep: true, start: '30,30' };
    expect((await check('hunt', '23 8 letters-only from-corner', edition)).score).toBe(100);
    expect((await check('commute', 'plain', { speeds: '2,4,10' })).crosses).toEqual([
      expect.stringContaining('The subway covers 4 miles'),
    ]);
  });

  test('is told of no flag where its author has no command line', async () => {
    const { crosses } = await check('hunt', '23 8 letters-only', { audience: {} });
    expect(crosses).toEqual([expect.stringMatching(/^(?!.*--).*the one-step Hunt/s)]);
  });

  test('that is a player is sent to the judge', async () => {
    const { crosses } = await checkCommand('map', [compile('examples/map.cpp')]);
    expect(crosses).toEqual([expect.stringContaining('wayfinder judge map')]);
  });

  test('with two separate faults gets two crosses', async () => {
    expect((await check('commute', 'no-lose own-invalid')).crosses).toHaveLength(2);
  });

  test('gets a report in plain text where there is no terminal', async () => {
    const { output } = await launch(['check', 'commute', '--', ...student('commute', 'own-invalid')]).finish();
    expect(output).toMatch(
      /^✓ Says how far.*\n✗ Asks again.*\n {4}Typed: .*9 of 10 checks passed\.\nThe command was: .*own-invalid\n$/s,
    );
    expect(output).not.toContain('\x1b');
  });

  test('of commute prints the sample exactly as play --cin does', async () => {
    const sample = '2\n1\n1\n2\n';
    const ours = await launch(['play', 'commute', '--cin']).finish(sample);
    expect(ours).toEqual(await launch([], { command: student('commute', 'plain') }).finish(sample));
  });
});

describe.skipIf(lacks('python3'))('a Python submission', () => {
  const checkPython = (trait) =>
    checkCommand('hunt', ['python3', inRepository('test/programs/students/hunt.py'), trait]);

  test.each(['plain', 'reads-all-first', 'exits-with-message'])('passes in the style %s', async (trait) => {
    expect(await checkPython(trait)).toMatchObject({ score: 100 });
  });

  test.each([
    ['raises-at-end', /^Ends by itself.*TypeError[^\n]*$/s],
    ['reads-to-the-end', /^Ends by itself.*still asks/s],
    ['loses-lines', /Make one Scanner/],
    ['two-lines', /two input\(\) calls/],
    ['to-standard-error', /printed this on standard error/],
  ])('with the fault %s gets one cross', async (trait, explanation) => {
    expect(await checkPython(trait)).toMatchObject({ crosses: [expect.stringMatching(explanation)] });
  });
});

test.skipIf(lacks('g++'))('a C submission with fgets and no flush gets a true cross', async () => {
  const { score, crosses } = await checkCommand('commute', [compile('test/programs/students/commute.c')]);
  expect({ score, crosses }).toEqual({
    score: 90,
    crosses: [expect.stringMatching(/^Asks again.*Typed: +4\nExpected/s)],
  });
});

test('a program that pauses is told of --timeout', async () => {
  const { crosses, failures } = await checkCommand('commute', ['sleep', '600'], { seconds: 0.1 });
  expect({ cross: crosses[0], failures }).toEqual({
    cross: expect.stringContaining('--timeout'),
    failures: ['timeout'],
  });
});

test('on Windows, return -1 is no crash', () => {
  expect(crashOf({ exitCode: 0xffff_ffff, signalCode: null })).toBeUndefined();
  expect(crashOf({ exitCode: 0xc000_0094, signalCode: null }).message).toMatch(/division by zero/);
});
