import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/games/index.js';
import { GAME_NAMES, games } from '../../src/games/list.js';
import { bestMove } from '../support/features.js';
import { BIN, launch } from '../support/program.js';
import { scratch } from '../support/scratch.js';

const play = (args, input) => launch(['play', ...args]).finish(input);
const ASK = 'How do you wish to travel? (1 bus, 2 subway, 3 jetpack) ';

test('a commute, with a wrong choice and Windows line ends', async () => {
  const lines = [
    'You are 14 mile(s) from campus!',
    ASK,
    'Invalid choice, try again!',
    ASK,
    'You are 4 mile(s) from campus!',
    ASK,
    'You are 6 mile(s) past campus!',
    'You have over-shot your target!',
    'You lose!',
    '',
  ];
  expect(await play(['commute'], '7\r\n3\r\n3')).toEqual({ code: 0, output: lines.join('\n') });
});

test('the map’s dialogue asks again after each refusal', async () => {
  const { output } = await play(['map'], '10\n5\n10 1\n1 3\n9\n2\nS 8\nS 2\n1\n(0, 0)\n3\n');
  const sentences = [
    'Invalid map size.',
    'Map size set to 5.',
    'Coordinates must be between 0 and 4.',
    'Treasure coordinates assigned to row 1 column 3.',
    '1 - - - X -',
    'Invalid choice, try again!',
    'Treasure cannot move beyond the map.',
    '3 - - - X -',
    '0 X - - - -',
    'Exiting program.',
  ];
  expect(output.split('\n').filter((line) => sentences.includes(line))).toEqual(sentences);
});

test('a seed repeats the treasure, which only --reveal prints', async () => {
  const [first, second, plain] = await Promise.all(
    [['--reveal'], ['--reveal'], []].map((flags) => play(['hunt', '--seed', 'week 3', ...flags], 'n 1\n')),
  );
  expect(first.output).toMatch(/^Treasure: \(\d+, \d+\)/);
  expect(second).toEqual(first);
  expect(plain.output).toBe(first.output.replace(/^.*\n/, ''));
});

test.each(GAME_NAMES)('a level of %s is won at par', async (name) => {
  const game = games[name];
  let state = game.start(game.deal('hard', seededRandom(42)));
  while (game.outcome(state) === 'playing') state = game.play(state, bestMove(state)).value;
  const { output } = await play([name, '--level', 'hard', '--seed', '42'], state.moves.join('\n'));
  expect(output).toContain(`Par: ${game.par(state.puzzle)}  100 points`);
});

test.each(GAME_NAMES)('%s ends cleanly with its input, and stores nothing', async (name) => {
  const cwd = scratch();
  expect((await launch(['play', name], { cwd }).finish()).code).toBe(0);
  expect(readdirSync(cwd)).toEqual([]);
});

test('an unknown game names the choices', async () => {
  expect(await play(['chess'])).toMatchObject({ code: 1, output: expect.stringContaining('commute, hunt, map') });
});

test.each([
  ['commute', '2 1\t1\r\n\r\n 2', '2\n1\n1\n2\n'],
  ['commute', '7 3 3 1', '7\n3\n3\n'],
  ['hunt', '\ufeffn\n3\ne 2 s\n\n1 w4n-1 north, 99 e', 'n 3\ne 2\ns 1\nw 4\nn -1\nn 99\n'],
  ['map', '10 5\n1\n3 2 S\n8 S2 1 0,4 3', '10\n5\n1 3\n2\nS 8\nS 2\n1\n0 4\n3\n'],
])('%s with --cin takes %j word by word', async (game, words, lines) => {
  const { output } = await play([game, '--seed', 'a'], lines);
  const withOpenPrompts = output.replaceAll(' \n', ' ');
  expect(await play([game, '--seed', 'a', '--cin'], words)).toEqual({ code: 0, output: withOpenPrompts });
});

test('--treasure hides the treasure where it says', async () => {
  expect((await play(['hunt', '--treasure', '23,27'], 'e 8\nn 12\n')).output).toContain('treasure in 2 moves!');
});

test.each([
  ['hunt --treasure 15,15', 'cannot be on the start'],
  ['hunt --treasure 31,2', 'from 1 to 30'],
  ['hunt --treasure 10,2 --level easy', 'from 1 to 9'],
  ['hunt --treasure 23', 'such as 23,27'],
  ['map --treasure 2,2', 'only hunt'],
])('play %s is refused', async (words, reason) => {
  expect(await play(words.split(' '))).toEqual({ code: 1, output: expect.stringContaining(reason) });
});

test('without --cin, a lone number in a hunt names the flag, and no other slip does', async () => {
  const { output } = await play(['hunt', '--seed', 'a'], 'n\n3\nbanana\n');
  expect(output).toMatch(/\(15, 16\)[\s\S]*direction is missing.*\n.*--cin/);
  expect(output.match(/--cin/g)).toHaveLength(1);
});

test.each([['x'], ['Q'], ['quit.'], ['exit'], ['q', '--cin']])('%s leaves a hunt', async (word, ...flags) => {
  expect(await play(['hunt', '--seed', 'a', ...flags], `n 1\n${word}\nn 1\n`)).toEqual({
    code: 0,
    output: expect.stringMatching(/\(15, 16\)\n.*\nExiting program\.\n$/),
  });
});

test.each([[], ['--cin']])(
  'a line that never ends is refused after the moves before it, with flags %j',
  async (...flags) => {
    const endless = `{ echo 3; cat /dev/zero; } | "${process.execPath}" "${BIN}" "$@"`;
    const { code, output } = await launch(['play', 'commute', ...flags], {
      command: ['sh', '-c', endless, 'sh'],
    }).finish();
    expect(code).toBe(1);
    expect(output).toMatch(/You are 4 mile[\s\S]*at most 100,000 bytes.*\n$/);
  },
);

test('a line may have 100,000 bytes and no more', async () => {
  expect((await play(['commute'], `${'3'.padEnd(100_000)}\n`)).output).toContain('You are 4 mile');
  expect((await play(['commute'], `${'3'.padEnd(100_001)}\n`)).output).toContain('at most 100,000 bytes');
});
