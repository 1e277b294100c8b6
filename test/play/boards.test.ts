import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { ALL_LEVELS, LEVELS } from '../../src/games/game.js';
import { GAME_NAMES } from '../../src/games/list.js';
import { pressAll, startDiscordAndBot } from '../support/bot.js';

const ADVICE = /(Take the|Go) \*\*/;
const ONWARD = { classic: ['Try a level'], easy: ['Next level'], medium: ['Next level'], hard: [] };

const rowOfX = (screen) => screen.codeBlocks[0].split('\n').find((line) => line.includes('X'));

test('a commute is played to its end, with one call for each move', async () => {
  const { discord, student } = await startDiscordAndBot();
  const first = await student().command('commute');
  expect(first.text).toMatch(/Ada’s game[\s\S]*Stop exactly on campus[\s\S]*Turn 1 of 4/);
  expect(first.buttons).toEqual(['Bus · 2 miles', 'Subway · 5 miles', 'Jetpack · 10 miles', 'Hint']);
  const before = discord.calls.length;
  const won = await pressAll(first, ['Subway', 'Bus', 'Bus', 'Subway']);
  expect(discord.calls.length - before).toBe(4);
  expect(won.text).toMatch(/You have won![\s\S]*75 points · 4 moves · Par: 3/);
  expect(won.buttons).toEqual(['Play again', 'Try a level', 'Review']);
  expect((await won.press('Review')).text).toMatch(/par slipped away on turn 1[\s\S]*14 = 10 \+ 2 \+ 2/);

  const lost = await pressAll(await won.press('Play again'), ['Bus', 'Subway', 'Jetpack']);
  expect(lost.message.embeds[0].color).not.toBe(won.message.embeds[0].color);
  expect((await lost.press('Review')).text).toContain('The win slipped away on turn 3');
});

test('a hunt keeps its steps, shows its clues, and hides its treasure until the end', async () => {
  const { student } = await startDiscordAndBot();
  let board = await student().command('hunt');
  // One treasure in 150 lies on this walk, so it is taken again until none does.
  const walk = async () => {
    board = await (await board.choose('7')).press('North 7');
    for (const label of ['East', 'South', 'South', 'West', 'West'])
      if (board.has(label)) board = await board.press(label);
  };
  for (await walk(); board.has('Play again'); await walk()) board = await board.press('Play again');
  expect(board.text).toContain('Explorer: (8, 8)');
  expect(board.text.match(/\(\d+, \d+\) \d+\.\d\d away · (🔥 warmer|🧊 colder|the same)/g)).toHaveLength(5);
  expect(board.codeBlocks[0]).not.toContain('X');

  const refused = await board.type('Type a move', 'w 8');
  expect(refused.text).toContain('You cannot leave the field. The west edge is 7 steps away.');
  expect(refused.buttons).toEqual(board.buttons);
  const ended = await refused.press('Give up');
  expect(ended.text).toMatch(/0 points · 6 moves[\s\S]*The treasure was at/);
  expect(ended.codeBlocks[0]).toContain('X');
});

test('a map asks only for what was left out', async () => {
  const { student } = await startDiscordAndBot();
  const ada = student();
  const asked = await ada.command('map', { row: 6 });
  expect(asked.buttons).toEqual(['5', '6', '7', '8', '9', 'Exit']);
  const placed = await (await asked.press('7')).type('Place X', '2');
  expect(rowOfX(placed)).toBe('6 - - X - - - -');
  expect(placed.text).toContain('Treasure coordinates assigned to row 6 column 2.');
  expect((await placed.press('South')).text).toContain('Treasure cannot move beyond the map.');

  const box = await placed.press('Type a move');
  const moved = await placed.type('Update coordinates', '(0, 6)');
  const stale = await box.submit('w 1');
  expect(rowOfX(moved)).toBe('0 - - - - - - X');
  expect(rowOfX(stale)).toBe('0 - - - - - - X');
  expect(stale.text).toContain('out of date');

  expect((await ada.command('map', { size: 5, row: 5 })).text).toBe('Coordinates must be between 0 and 4.');
  expect((await ada.command('map', { size: 5, level: 'easy' })).text).toContain('A level brings its own map');
  expect((await moved.press('Exit')).text).toContain('Exiting program.');
});

test('a board is its owner’s, and a bare command brings it back', async () => {
  const { student } = await startDiscordAndBot();
  const [ada, bob] = [student(), student('@everyone ``` [a](https://b.example)')];
  const first = await ada.command('commute', { level: 'hard' }, { twice: true });
  const turnedAway = await bob.look(first.message).press('Bus');
  expect(turnedAway.isPrivate).toBe(true);
  expect(turnedAway.buttons).toEqual(['Start your own']);
  const own = await turnedAway.press('Start your own');
  expect(own.isPrivate).toBe(false);
  expect(own.text).toContain('Hard');
  expect(own.codeBlocks).toHaveLength(1);
  expect(own.text).not.toMatch(/@everyone|\[a\]\(/);

  await Promise.all([first.press('Bus', { twice: true }), first.press('Bus')]);
  expect((await ada.command('commute', { private: true })).text).toContain('Turn 2 of 8');
  const resumed = await ada.command('commute');
  const fresh = await Promise.all([resumed.press('New game'), resumed.press('New game')]);
  for (const screen of fresh) {
    expect(screen.isPrivate).toBe(true);
    expect(screen.text).toContain('Turn 1 of 8');
  }
  expect((await first.press('Bus')).text).toContain('closed when you started a new one');
  expect((await fresh[0].press('Bus')).text).toContain('Turn 2 of 8');
});

test.each(GAME_NAMES)('every level of %s takes a private hint, is marked for it, and is reviewed', async (game) => {
  const { student } = await startDiscordAndBot();
  // The classic Map has no goal, and so no hint.
  for (const level of game === 'map' ? ALL_LEVELS : ['classic', ...LEVELS]) {
    const ada = student();
    const board = await ada.command(game, { level });
    const idea = await board.press('Hint');
    expect(idea.isPrivate).toBe(true);
    expect(idea.text).not.toMatch(ADVICE);
    const hint = await idea.press('Show the move');
    expect(hint.isPrivate).toBe(true);
    expect(hint.text).toMatch(ADVICE);

    const won = await winRound(board);
    const onward = game === 'map' && level === 'hard' ? ['Next level'] : (ONWARD[level] ?? []);
    expect(won.buttons).toEqual(['Play again', ...onward, 'Review']);
    expect(won.text).toMatch(/Hinted[\s\S]*100 points/);
    const review = await won.press('Review');
    expect(review.isPrivate).toBe(true);
    expect(review.text).toContain('review');
    const [{ title }] = (await won.press('Play again')).message.embeds;
    expect(title.split(' · ')[1]?.toLowerCase() ?? 'classic').toBe(level);
    expect((await ada.command('stats')).text).not.toMatch(/\d played/);
  }
});

test('the games work in threads, DMs, groups and servers without the bot', async () => {
  const { discord, channel, student } = await startDiscordAndBot();
  for (const place of [
    { kind: 'thread', parentId: channel.id },
    { kind: 'dm' },
    { kind: 'group' },
    { guildId: '123456789012345678' },
  ]) {
    const ada = student('Ada', discord.addChannel(place));
    expect((await winRound(await ada.command('hunt'))).text).toContain('You found the treasure');
    expect((await ada.command('help')).text).toContain('/commute');
  }
});

test('an older board does what its label says, and never shows a private game in public', async () => {
  const ada = (await startDiscordAndBot()).student();
  const older = await ada.command('map', { size: 9, row: 8, column: 0 });
  await (await ada.command('map', { private: true })).choose('7');
  const moved = await older.press('North 1');
  expect(rowOfX(moved)).toMatch(/^7/);
  expect(moved.isPrivate).toBe(true);
  expect(rowOfX(older.now())).toMatch(/^8/);
});

test('Try a level closes no game with moves in it, but leads on to the level', async () => {
  const lost = await pressAll(await (await startDiscordAndBot()).student().command('commute'), ['Jetpack', 'Jetpack']);
  const resumed = await pressAll(lost, ['Play again', 'Bus']).then(() => lost.press('Try a level'));
  expect(resumed.text).toContain('You are 12 mile(s)');
  expect((await resumed.press('New game')).text).toContain('Commute · Easy');
});

test('the 31st game in a minute is refused with a reason', async () => {
  const ada = (await startDiscordAndBot()).student();
  const start = () => ada.command('commute', { level: 'easy' });
  for (let count = 0; count < 30; count++) expect((await start()).has('Bus')).toBe(true);
  expect((await start()).text).toContain('You can start 30 games and races a minute');
});

test('a level says that it has closed a game in progress', async () => {
  const ada = (await startDiscordAndBot()).student();
  await ada.command('commute');
  const untouched = await ada.command('commute', { level: 'hard' });
  expect(untouched.text).not.toContain('closed');
  await untouched.press('Bus');
  expect((await ada.command('commute', { level: 'easy' })).text).toContain(
    'Your unfinished game in this channel was closed',
  );
});

test('a refusal stands below the drawing, next to the buttons', async () => {
  const board = await (await startDiscordAndBot()).student().command('map', { size: 9, row: 0, column: 0 });
  expect((await board.press('North')).text).toMatch(/```\n⚠️ Treasure cannot move beyond the map\.$/);
});

test('after a hint, a public game goes on on its one public board', async () => {
  const { discord, channel, student } = await startDiscordAndBot();
  const board = await student().command('commute');
  const hint = await board.press('Hint');
  await hint.press('Back to the board');
  expect(hint.isDeleted).toBe(true);
  await winRound(board.now());
  expect(discord.messagesIn(channel).map((message) => student().look(message).text)).toEqual([
    expect.stringContaining('You have won!'),
  ]);
});
