import { beforeEach, expect, test } from 'vitest';
import type { LocalDiscord } from '../../playground/local-discord/index.js';
import { winRound } from '../../playground/simulated/player.js';
import { Simulation } from '../../playground/simulated/simulation.js';
import { HABITS, playRounds } from '../../playground/simulated/student.js';
import { LEVELS } from '../../src/games/game.js';
import { startDiscordAndBot } from '../support/bot.js';

let discord: LocalDiscord;

beforeEach(async () => {
  ({ discord } = await startDiscordAndBot({ DATABASE_URL: ':memory:' }));
});

const newcomer = (teacher = false) => discord.addPerson({ name: 'Ada', teacher, channel: discord.addChannel() });

const PUZZLES = [
  ...['commute', 'hunt'].map((game) => ({ game, level: undefined })),
  ...['commute', 'hunt', 'map'].flatMap((game) => LEVELS.map((level) => ({ game, level }))),
  { game: 'map', level: 'expert' },
];

test.each(PUZZLES)('winRound keeps par in $game, level $level', async ({ game, level }) => {
  const player = newcomer();
  for (let count = 0; count < 5; count++) {
    expect((await winRound(await player.command(game, { level }))).text).toContain('100 points');
  }
});

test('a move in Map is one press', async () => {
  const board = await newcomer().command('map', { level: 'expert' });
  const before = discord.interactions.size;
  const { text } = await winRound(board);
  expect(text).toContain(`${discord.interactions.size - before} moves`);
});

test('winRound takes over a hunt with the clues that the board lists', async () => {
  let board = await newcomer().command('hunt', { level: 'easy' });
  for (const move of ['w 4', 's 4', 'e 8']) if (board.has('Type a move')) board = await board.type('Type a move', move);
  const end = board.has('Type a move') ? await winRound(board) : board;
  expect(end.text).toMatch(/You found the treasure in [1-5] moves?!/);
});

test.each([
  ['has no skill at all', 0, [], []],
  ['has every bad habit', 1, HABITS, []],
  ['gets no answer to a move', 1, [], [undefined, { status: 404, code: 10_062 }]],
])('a student who %s still finishes', async (_, skill, habits, failures) => {
  const teacher = newcomer(true);
  await teacher.command('contest start', { level: 'hard' });
  const student = newcomer().in(teacher.channel);
  const card = student.look(discord.messagesIn(teacher.channel)[0]!);
  discord.intercept = ({ path }) => (path.endsWith('/callback') ? failures.shift() : undefined);
  await playRounds(student, () => card.press('Play'), { skill, habits, paceMs: 0 }, new AbortController().signal);
  expect((await card.press('My rank')).text).toContain('3 of 3 played');
});

test('rivals play the daily, and one of them shares it', async () => {
  const { channel } = newcomer();
  const simulation = new Simulation(discord);
  await simulation.playDaily(channel);
  expect(discord.messagesIn(channel)).toMatchObject([{ cause: { user: { name: 'Remy (simulated)' } } }]);
  expect(simulation.people).toHaveLength(3);
  for (const rival of simulation.people) expect((await rival.command('daily')).text).toContain('Streak: 1');
});

test('the simulated class plays an open contest to its end, and no other', async () => {
  const teacher = newcomer(true);
  const simulation = new Simulation(discord, 1);
  await teacher.command('contest start', { 'ask-id': 'login', level: 'medium' });
  await simulation.addClass(teacher.channel);
  await expect(simulation.addClass(teacher.channel)).rejects.toThrow('already joined');
  const card = teacher.look(discord.messagesIn(teacher.channel)[0]!);
  const cardText = () => {
    // The bot leaves a gap between two edits of a card, and learns the time from an interaction.
    discord.skip(3000);
    return teacher.command('help').then(() => card.now().text);
  };
  await expect.poll(cardText, { interval: 500, timeout: 100_000 }).toContain('30 finished');

  await teacher.command('contest end');
  await expect.poll(cardText).toContain('Ended');
  await expect(simulation.addClass(teacher.channel)).rejects.toThrow('No contest is open');
  await teacher.command('contest start', { 'opens-in': '1h' });
  await expect(simulation.addClass(teacher.channel)).rejects.toThrow(/They were told: .*opens/is);
});
