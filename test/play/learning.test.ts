import { expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { winRound } from '../../playground/simulated/player.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { range } from '../../src/games/range.js';
import { pressAll } from '../support/bot.js';
import { CORNER, startClassWithDatabase, TRAP, typeAll } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const HIDDEN = { field: FIELDS.medium, treasure: { x: 12, y: 17 } };
const AT_PAR = ['Subway', 'Subway', 'Subway'];
const selectOf = ({ message }) => message.components.flatMap((row) => row.components).find(({ type }) => type === 3);

onBothEngines('learning from a board', (newDatabase) => {
  test('a hint’s idea is free, and only its move costs the record', async () => {
    const { student, rig, crash } = await startClassWithDatabase(newDatabase);
    const ada = student();
    const fresh = await ada.command('hunt', { level: 'medium', private: true });
    expect(fresh.text).toMatch(/Par: 4.*no more moves than par/s);
    await rig(ada, HIDDEN);
    const idea = await (await typeAll(fresh, ['n 15', 'e 15'])).press('Hint');
    expect(idea.isPrivate).toBe(true);
    expect(idea.text).toContain('centre (15, 30), radius 13.34');
    expect(idea.text).toContain('If you press **Show the move**, the game becomes practice');
    await expect.poll(() => idea.now().files).toHaveLength(1);
    expect(idea.text + idea.now().files[0].description).not.toMatch(/12, 17|west|Go /);
    const back = await idea.now().press('Back to the board');
    expect(back.files).toEqual([]);
    const won = await typeAll(back, ['w 18', 's 13']);
    const review = await won.press('Review');
    expect(review.text).toMatch(/\(x−15\)² \+ \(y−30\)² = 178.*x = 12.*y = 17/s);
    expect((await review.press('Back to the board')).text).toBe(won.text);
    expect((await idea.press('Show the move')).text).toBe(won.text);
    expect((await ada.command('stats')).text).toContain('1 played · 1 won · 1 at par');

    const move = await pressAll(await ada.command('map', { level: 'easy', private: true }), ['Hint', 'Show the move']);
    expect(move.isPrivate).toBe(true);
    expect(move.text).toMatch(/Go \*\*.*does not count toward your record/s);
    await crash();
    const hinted = await winRound(await move.press('Back to the board'));
    expect(hinted.text).toContain('Hinted: a move was shown');
    expect((await ada.command('stats')).text).toMatch(/Map\n1 practice game/);
  });

  test('a missed par leads to the same puzzle, par to the next level, and stats show the progress', async () => {
    const { student, rig } = await startClassWithDatabase(newDatabase);
    const ada = student();
    const play = async (rides) => {
      const board = await ada.command('commute', { level: 'easy' });
      await rig(ada, TRAP);
      return pressAll(board, rides);
    };
    const lost = await play(['Jetpack', 'Jetpack']);
    expect(lost.buttons).toEqual(['Play again', 'Try this one again', 'Review']);
    expect((await student('Bob').look(lost.message).press('Try this one')).text).toContain('someone else’s');
    const again = await lost.press('Try this one again');
    expect(again.text).toMatch(/played this puzzle before.*15 mile/s);
    expect((await pressAll(again, AT_PAR)).text).toContain('You have won!');
    expect((await ada.command('stats')).text).toMatch(/1 played · 0 won · 0 at par or better\n1 practice game/);

    await play(['Jetpack', 'Jetpack']);
    await play(AT_PAR);
    const won = await play(AT_PAR);
    expect((await ada.command('stats')).text).toContain(
      'Average points in your last 2 games: **100**. In the 2 before: 0.',
    );
    expect(won.buttons).toEqual(['Play again', 'Next level', 'Review']);
    const medium = await won.press('Next level');
    expect(medium.text).toContain('Medium');
    const hard = await (await winRound(medium)).press('Next level');
    expect(hard.text).toContain('Hard');
    expect((await winRound(hard)).buttons).toEqual(['Play again', 'Review']);
  });

  test('a NUL in a select is an expired control, and no outage', async () => {
    const { student, bot } = await startClassWithDatabase(newDatabase);
    const ada = student();
    const board = await ada.command('hunt');
    for (const id of [selectOf(board).custom_id, '1:review-round']) {
      const select = { type: 3, custom_id: id, options: [{ label: 'NUL', value: '1\0' }] };
      const altered = ada.look({ ...board.message, components: [{ type: 1, components: [select] }] });
      expect((await altered.choose('1\0')).text).toContain('expired');
    }
    expect(bot.output).not.toContain('"error"');
  });
});

test('a private Map is repeated in private, and neither a Hunt nor a round can be', async () => {
  const { host, student, rig } = await startClassWithDatabase();
  const ada = student();
  const board = await ada.command('map', { level: 'easy', private: true });
  await rig(ada, CORNER);
  const again = await (await typeAll(board, ['e 2', 'e 2', 's 4'])).press('Try this one again');
  expect(again.isPrivate).toBe(true);
  expect(again.text).toMatch(/flag is at row 4 column 4.*# rock \(Type a move lists them\)/s);
  expect((await again.press('Type a move')).text).toContain('Row 1 has a rock in column 0.');
  expect((await (await ada.command('hunt', { level: 'easy' })).press('Give up')).has('Try this')).toBe(false);

  await host.command('contest start', { game: 'map', rounds: 1 });
  const round = await ada.command('play');
  expect(round.has('Hint')).toBe(false);
  const id = round.message.components[0].components[0].custom_id.split(':')[2];
  expect((await round.pressId(`1:show-move:${id}`)).text).toBe(round.text);
  expect((await pressAll(round, ['Give up', 'Yes'])).has('Try this')).toBe(false);
  expect((await round.pressId(`1:repeat:${id}`)).text).toContain('expired');
});

test('where files are not allowed, a hint has its circles in words', async () => {
  const { discord, channel, student, rig } = await startClassWithDatabase();
  channel.botPermissions = BOT_PERMISSIONS & ~Permission.AttachFiles;
  const ada = student();
  const board = await ada.command('hunt', { level: 'hard', private: true });
  await rig(ada, { ...HIDDEN, field: FIELDS.hard });
  const idea = await (await typeAll(board, ['n 15'])).press('Hint');
  expect(idea.text).toMatch(/within half a step.*centre \(15, 30\), radius 13\n/s);
  const review = await pressAll(idea, ['Back to the board', 'Give up', 'Review']);
  expect(review.text).toMatch(/rounded distance.*Your clues left \d+ cells/);
  // The one edit takes the buttons from the board that the hint has replaced.
  expect(discord.calls.filter(({ method }) => method === 'PATCH')).toHaveLength(1);
  expect([idea.files, review.now().files]).toEqual([[], []]);
});

test('a picture that is still on its way does not take the board away again', async () => {
  const { discord, student, rig, bot } = await startClassWithDatabase();
  const ada = student();
  const fresh = await ada.command('hunt', { level: 'medium', private: true });
  await rig(ada, HIDDEN);
  const board = await typeAll(fresh, ['n 15']);
  const uploading = new Promise((resolve) => {
    discord.intercept = ({ method }) => {
      if (method !== 'PATCH') return undefined;
      discord.intercept = undefined;
      resolve();
      return { delayMs: 1000 };
    };
  });
  const idea = await board.press('Hint');
  await uploading;
  await idea.press('Back to the board');
  // A stop waits for every call in hand.
  await bot.stop();
  expect(idea.now().text).toContain('Explorer: (15, 30)');
});

test('a refusal takes the room of the board’s key, until the next move', async () => {
  const { student, rig } = await startClassWithDatabase();
  const ada = student();
  const fresh = await ada.command('hunt', { level: 'medium' });
  await rig(ada, HIDDEN);
  const refused = await typeAll(fresh, ['n 1', 'sideways']);
  expect(refused.text).toContain('not a direction');
  expect(refused.text).not.toContain('@ you');
  expect((await refused.press('North')).text).toContain('@ you');
});

test('the steps menu stops one short of the field’s size', async () => {
  const { student } = await startClassWithDatabase();
  for (const [game, options, most] of [
    ['map', { size: 6, row: 0, column: 0 }, 5],
    ['hunt', { level: 'easy' }, 8],
    ['hunt', {}, 25],
  ]) {
    const select = selectOf(await student().command(game, options));
    expect(select.options.map(({ value }) => Number(value))).toEqual(range(most, 1));
  }
});

test('help mentions Hint and Review, and contests only where they can be held', async () => {
  const { discord, student } = await startClassWithDatabase();
  const helpIn = async (place) => (await student('Ada', discord.addChannel(place)).command('help')).text;
  expect(await helpIn({})).toMatch(/has a par.*Hint.*Review.*\/play.*\/contest/s);
  for (const place of [{ kind: 'dm' }, { kind: 'group' }, { guildId: '300000000000000009' }])
    expect(await helpIn(place)).not.toMatch(/contest|\/play/i);
});

test('the hint in a Commute that cannot be won offers no move', async () => {
  const { student } = await startClassWithDatabase();
  const hint = await pressAll(await student().command('commute'), ['Bus', 'Bus', 'Bus', 'Hint']);
  expect(hint.text).toContain('cannot be won');
  expect(hint.text).not.toContain('Show the move');
  expect(hint.buttons).toEqual(['Back to the board']);
});

test('Show the move on an older hint does not call a Commute that has since been lost practice', async () => {
  const { student } = await startClassWithDatabase();
  const board = await student().command('commute');
  const hint = await board.press('Hint');
  await pressAll(board, ['Bus', 'Bus', 'Bus']);
  const answer = await hint.press('Show the move');
  expect(answer.text).toContain('cannot be won');
  expect(answer.text).not.toContain('practice');
});
