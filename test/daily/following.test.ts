import { expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { winRound } from '../../playground/simulated/player.js';
import { dailyId } from '../../src/daily/days.js';
import { map, seededRandom } from '../../src/games/index.js';
import { range } from '../../src/games/range.js';
import { blankEntry, insertEntries } from '../../src/play/entry.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { finish, giveUp } from '../support/class.js';
import { MONDAY, startClassWithDatabase } from '../support/class-database.js';
import { newSqlite, onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

/** Stores finished dailies in a server. `points` has a total for each day from Monday on, or nothing for a day off. */
function record(store, guildId, name, points) {
  const person = { userId: String(parseInt(name, 36)), username: '', name };
  const days = points.flatMap((total, day) =>
    total === undefined ? [] : [{ contestId: dailyId(MONDAY + day * DAY), total }],
  );
  return store.write('chore:test', async (db) => {
    const played = { joinedAt: MONDAY, roundsDone: 3, wonMoves: 17, playedMs: MINUTE };
    await insertEntries(
      db,
      days.map(({ contestId, total }) => ({ ...blankEntry(contestId, person), ...played, points: total })),
    );
    const places = days.map(({ contestId }) => ({ contestId, guildId, userId: person.userId, name }));
    await db.insertInto('dailyPlaces').values(places).execute();
  });
}

const dailyBoard = (person) => person.command('leaderboard', { board: 'daily' });

test('a week adds up the best five days, so that skill beats attendance', async () => {
  const room = await openFeatures(await newSqlite());
  await record(room.runtime.store, '1', 'Ada', [300, 300, 300, 300, 300]);
  await record(room.runtime.store, '1', 'Bob', [30, 300, 270, 270, 270, 270, 60]);
  room.wait(6 * DAY);
  const { leaders } = await room.leaderboard('week');
  expect(leaders.map(({ name, score, total }) => [name, score, total.days])).toEqual([
    ['Ada', 500, 5],
    ['Bob', 460, 7],
  ]);
  room.wait(DAY);
  expect(await room.leaderboard('week')).toMatchObject({ leaders: [], champions: ['Ada'] });
});

test('a day whose Map was dealt before it became the expert one keeps it', async () => {
  const room = await openFeatures(await newSqlite());
  const puzzle = JSON.stringify(map.deal('medium', seededRandom(1)));
  const dealt = { contestId: dailyId(MONDAY), round: 3, level: 'medium', puzzle };
  await room.runtime.store.write('chore:test', (db) => db.insertInto('sharedPuzzles').values(dealt).execute());
  const ada = room.person('Ada');
  expect((await room.winAll(ada, { id: dealt.contestId })).session).toMatchObject({ level: 'medium', puzzle });
  room.wait(DAY);
  expect((await room.winAll(ada, { id: dailyId(MONDAY + DAY) })).session).toMatchObject({ level: 'expert', par: 9 });
});

test('Results shows the routes of the others, only in a server and only to those who have finished', async () => {
  const { discord, student } = await startClassWithDatabase();
  const [ada, bob] = [student(), student('Bob')];
  const first = await bob.command('daily');
  expect(first.text).toContain('time breaks the tie');
  await finish(await ada.command('daily'));
  expect((await first.pressId(`1:daily-results:${dailyId(MONDAY)}:0`)).text).not.toContain('Ada');

  const last = await finish(first, giveUp);
  const results = await last.press('Results');
  expect(results.isPrivate).toBe(true);
  expect(results.text).toMatch(/Round 3, Map\nAda: (?:[nsew] \d(?:, | · )){9}100 points\nBob: not solved · 0 points/);
  expect(last.now().has('Share')).toBe(true);
  expect((await bob.in(discord.addChannel({ kind: 'dm' })).command('daily')).has('Results')).toBe(false);
});

onBothEngines('Post every day', (newDatabase) => {
  test('posts yesterday’s table once a day, skips an empty day, names the champion on Monday, and can be stopped', async () => {
    const { discord, channel, host, student, store, wall, rows, pass, crash, eventually } =
      await startClassWithDatabase(newDatabase);
    await record(store, channel.guildId, 'Ada', [300, undefined, 150, undefined, undefined, undefined, 90, 300]);
    await record(store, channel.guildId, 'Bob', [200, undefined, undefined, undefined, undefined, undefined, 120]);
    const afterDays = async (days) => {
      await pass(days * DAY);
      await eventually(async () => (await rows('dailyPosts'))[0].dueAt > discord.now).toBe(true);
    };
    const board = await dailyBoard(student());
    expect(board.has('Post every day')).toBe(false);
    expect((await board.pressId('1:start-posting')).text).toContain('may manage messages');
    const offer = await dailyBoard(host);
    await Promise.all([offer.press('Post every day'), offer.press('Post every day')]);
    expect(wall()).toEqual([expect.stringContaining('From tomorrow')]);

    await afterDays(1);
    expect(wall()[1]).toMatch(/Daily 2027-03-01.*1\.\*\* Ada.*2\.\*\* Bob.*This week’s leader: \*\*Ada/s);
    await crash(HOUR);
    await afterDays(1);
    expect(wall()).toHaveLength(2);
    // Wednesday's table is out of date by the time that the bot is back.
    await crash(4 * DAY);
    await afterDays(1);
    expect(wall().slice(2)).toEqual([expect.stringMatching(/Daily 2027-03-07.*Last week’s champion: \*\*Ada/s)]);

    await (await dailyBoard(host)).press('Stop posting');
    expect(await rows('dailyPosts')).toEqual([]);
  });
});

test('Post every day says why it cannot post, and ends when the channel is lost', async () => {
  const { discord, channel, host, store, rows, pass, eventually } = await startClassWithDatabase();
  const turnOn = async (where) => (await (await dailyBoard(host.in(where))).press('Post every day')).text;
  const muted = BOT_PERMISSIONS & ~Permission.SendMessages;
  expect(await turnOn(discord.addChannel({ botPermissions: muted }))).toContain('**Send Messages**');
  expect(await turnOn(discord.addChannel({ guildId: '300000000000000009' }))).toContain('has not added Wayfinder');
  expect(await rows('dailyPosts')).toEqual([]);

  await turnOn(channel);
  await record(store, channel.guildId, 'Ada', [300]);
  channel.botPermissions = muted;
  await pass(DAY);
  await eventually(() => rows('dailyPosts')).toEqual([]);
});

test('Post shows the day that was on the screen, and says that there are more than ten', async () => {
  const { channel, student, store, wall, pass } = await startClassWithDatabase();
  for (const number of range(12)) await record(store, channel.guildId, `P${number}`, [300 - number]);
  await pass(12 * HOUR - MINUTE);
  const board = await dailyBoard(student());
  await pass(2 * MINUTE);
  await board.press('Post');
  expect(wall()).toEqual([expect.stringMatching(/Daily 2027-03-01.*P9.*\nand 2 more/s)]);
});

test('a daily from a DM can be shared after a look at yesterday’s, and after midnight with no other clock started', async () => {
  const { discord, student, rows, pass } = await startClassWithDatabase();
  const [ada, bob, dm] = [student(), student('Bob'), discord.addChannel({ kind: 'dm' })];
  await pass(12 * HOUR - 10 * MINUTE);
  const yesterdays = await (await finish(await bob.in(dm).command('daily'), giveUp)).press('Yesterday’s daily');
  expect((await winRound(yesterdays)).has('Today’s daily')).toBe(true);
  expect((await bob.command('daily')).buttons).toEqual(['Yesterday’s daily', 'Review', 'Share', 'Results']);
  expect((await (await bob.in(dm).command('daily')).press('Today’s daily')).has('Share')).toBe(true);

  await finish(await ada.in(dm).command('daily'), giveUp);
  await pass(20 * MINUTE);
  await (await ada.command('daily')).press('Share');
  expect((await rows('entries')).filter(({ userId }) => userId === ada.id)).toHaveLength(1);
  await expect.poll(async () => (await ada.command('daily')).text).toContain('Daily 2027-03-02');
});
