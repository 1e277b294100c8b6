import { describe, expect, test } from 'vitest';
import { launch } from '../support/program.js';
import { compiler, inRepository, lacks, results } from './support.js';

const compile = compiler();
const student = (game, traits) => [compile(`test/programs/students/${game}.cpp`), ...traits.split(' ')];
const check = (game, traits) => results(`check ${game}`, student(game, traits));

describe.skipIf(lacks('g++'))('a C++ submission', () => {
  test.each([
    ['commute', 'plain'],
    ['commute', 'cramped'],
    ['commute', 'chatty'],
    ['map', 'plain'],
    ['map', 'cramped'],
    ['map', 'boxed'],
    ['map', 'long-dashes'],
    ['map', 'explains'],
    ['hunt', '23 8 plain'],
    ['hunt', '15 15 plain'],
    ['hunt', '15 18 distance-first'],
    ['hunt', '1 4 lists-path'],
    ['hunt', '1 1 terse'],
    ['hunt', '17 16 terse'],
    ['hunt', '29 1 chatty'],
    ['hunt', '23 8 chatty decimal-comma'],
  ])('of %s passes in the style %s', async (game, traits) => {
    expect(await check(game, traits)).toMatchObject({ code: 0, score: 100, crosses: [] });
  });

  test.each([
    ['commute', 'own-miles', /at the start.*Expected: You are 14 mile\(s\) from campus!.*14 mile\(s\) away/s],
    ['commute', 'slow-subway chatty', /after each turn.*Typed: +2\nExpected: You are 9 mile/s],
    ['commute', 'five-turns cramped', /last of the 4 turns.*asks for another choice/s],
    ['commute', 'three-turns', /must not say “You haven't reached.*\nThe last turn is played/],
    ['commute', 'no-jetpack', /3 is a valid choice/],
    ['commute', 'rides-past cramped', /1 too many.*asks for another choice/s],
    ['commute', 'asks-once-more', /asks for another choice/],
    ['commute', 'loses-each-turn', /must not say “You haven't reached/],
    ['commute', 'two-endings chatty', /must not say “You haven't reached/],
    ['commute', 'always-loses', /must not say “You lose!”/],
    ['commute', 'own-win', /Expected: You have won!.*You won!/s],
    ['commute', 'no-lose chatty', /Expected: You lose!/],
    ['commute', 'own-invalid', /Typed: +4\nExpected: Invalid choice, try again!.*Invalid! Try again/s],
    ['commute', 'takes-negative', /Typed: +-1\n/],
    ['commute', 'checks-once', /Typed: +4\n +0\n/],
    ['commute', 'checks-first-turn', /Typed: +1\n +4\n/],
    ['commute', 'invalid-costs-turn', /costs no turn/],
    ['commute', 'invalid-earns-turn', /Asks again.*Expected: You haven't reached/s],
    ['commute', 'crashes-on-win', /crashed \(SIGABRT\)/],
    ['map', 'transposed boxed', /Your map has X at row 3 column 1\./],
    ['map', 'dots', /drew no map in which/],
    ['map', 'stays-put', /left X where it was/],
    ['map', 'rows-from-1', /row labels/],
    ['map', 'no-column-labels cramped', /column labels 0 to 4/],
    ['map', 'keeps-old-x', /X at row 0 column 0, and at row 1 column 3/],
    ['map', 'takes-4', /4 is not a size/],
    ['map', 'checks-once', /Typed: +10\n +4\n/],
    ['map', 'no-row-0', /each corner.*refused a valid entry/s],
    ['map', 'always-8', /Expected: Coordinates must be between 0 and 4\..*between 0 and 8/s],
    ['map', 'update-to-menu', /Option 1 refuses.*not the menu/s],
    ['map', 'shift-to-menu spins', /Option 2 refuses.*not the menu/s],
    ['map', 'leaks', /Option 2 refuses.*N 2\n +W 1\n/s],
    ['map', 'east-is-west cramped', /E 1 moves X from row 1 column 3 to row 1 column 4/],
    ['map', 'shifts-past-east boxed', /E 2 leads off the map/],
    ['map', 'own-goodbye', /Expected: Exiting program\./],
    ['map', 'never-exits', /went on to take the next choice/],
    ['hunt', '23 8 no-position', /Typed: +n 3\nExpected: the position \(15, 18\)/],
    ['hunt', '23 8 north-is-south terse', /n 3 leads from \(15, 15\) to \(15, 18\)/],
    ['hunt', '23 8 one-step', /3 leads from \(15, 15\)/],
    ['hunt', '23 8 small-field', /to \(30, 14\)/],
    ['hunt', '23 8 no-distance', /no cell fits/],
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
    ['hunt', '23 8 crashes-at-end', /crashed/],
  ])('of %s with the fault %s gets one cross', async (game, traits, explanation) => {
    const { code, score, tests, crosses } = await check(game, traits);
    expect(crosses).toEqual([expect.stringMatching(explanation)]);
    expect(code).toBe(1);
    expect(score).toBe(Math.floor((100 * tests.filter(({ status }) => status === 'passed').length) / tests.length));
  });

  test('with two separate faults gets two crosses', async () => {
    expect((await check('commute', 'no-lose own-invalid')).crosses).toHaveLength(2);
  });

  test('loses only one check for a missing label', async () => {
    expect((await check('map', 'no-column-labels')).score).toBe(90);
  });

  test('gets a report in plain text where there is no terminal', async () => {
    const { output } = await launch(['check', 'commute', '--', ...student('commute', 'own-invalid')]).finish();
    expect(output).toMatch(/^✓ Says how far.*\n✗ Asks again.*\n {4}Typed: .*8 of 9 checks passed\.\n$/s);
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
    results('check hunt', ['python3', inRepository('test/programs/students/hunt.py'), trait]);

  test.each(['plain', 'reads-to-the-end', 'exits-with-message'])('passes in the style %s', async (trait) => {
    expect(await checkPython(trait)).toMatchObject({ code: 0, score: 100 });
  });

  test.each([
    ['raises-at-end', /^Ends by itself.*TypeError[^\n]*$/s],
    ['two-lines', /ValueError.*may come from a later one/s],
    ['to-standard-error', /nothing on standard output.*standard error ended with.*\d+ moves/s],
    ['one-step', /^(?!.*EOFError).*3 leads from \(15, 15\)/s],
  ])('with the fault %s gets one cross', async (trait, explanation) => {
    expect(await checkPython(trait)).toMatchObject({ code: 1, crosses: [expect.stringMatching(explanation)] });
  });
});
