import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { ACTIVITIES } from '../../src/contests/status.js';
import { statusView } from '../../src/contests/status-pages.js';
import { FIELDS } from '../../src/games/hunt/rules.js';
import { range } from '../../src/games/range.js';
import { TRANSLATORS } from '../../src/languages/list.js';
import { newCompetition } from '../../src/play/competition.js';
import { blankEntry, insertEntries } from '../../src/play/entry.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { MONDAY, ONE_COMMUTE, startClassWithDatabase, typeAll } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const lineOf = ({ text }, name) => text.split('\n').find((line) => line.includes(name));

onBothEngines('the status of a contest', (newDatabase) => {
  test('follows a lesson by real names, in private', async () => {
    const { discord, host, teacher, student, wall } = await startClassWithDatabase(newDatabase);
    expect((await host.command('contest status')).text).toContain('no contest');
    await host.command('contest start', { ...ONE_COMMUTE, name: 'Quiz', anonymous: true, duration: '30 min' });
    await host.command('contest start', { name: 'Homework', 'opens-in': '1 day' });
    const empty = await host.command('contest status');
    expect(empty.text).toMatch(/Nobody has joined.*Homework/s);
    expect(empty.buttons).toEqual(['Refresh']);

    const [ada, bob, cy, di, ed] = ['Ada', 'Bob', 'Cyril', 'Dina', 'Edgar'].map((name) => student(name));
    await winRound(await ada.command('play'));
    const [stuck, moving] = [await bob.command('play'), await cy.command('play')];
    await winRound(await ed.command('play'));
    await host.command('contest remove', { player: ed });
    await host.command('contest extra-time', { player: di, factor: 3 });
    discord.skip(10 * MINUTE);
    await moving.press('Bus');

    const status = await empty.press('Refresh');
    expect(status.isPrivate).toBe(true);
    expect(status.message.id).toBe(empty.message.id);
    expect(status.text).toMatch(/1 with no recent move.*1 playing.*1 finished.*1 removed.*1 with extra time/);
    expect(lineOf(status, 'Ada')).toBe('✅ Ada · **100**');
    expect(lineOf(status, 'Bob')).toMatch(/^💤 .*0\/1 · last active <t:/);
    expect(lineOf(status, 'Cyril')).toMatch(/^▶️/);
    expect(lineOf(status, 'Dina')).toMatch(/extra time until <t:\d+:f>/);
    expect(status.text).toMatch(/Standing extra time.*\nDina · 3 times as long/);
    expect(status.text).toContain('Round 1, Commute: 3 began, 1 solved it, 1 at par');
    expect(wall().join()).not.toMatch(/Ada|Bob|Cyril|Dina/);

    await stuck.press('Bus');
    expect(lineOf(await status.press('Refresh'), 'Bob')).toMatch(/^▶️/);
    const stolen = status.message.components[0].components[0].custom_id;
    expect((await (await teacher().command('help')).pressId(stolen)).text).toContain('expired');

    discord.skip(30 * MINUTE);
    const ended = await status.press('Refresh');
    expect(ended.text).toContain('2 out of time');
    expect(ended.buttons).toEqual(['Refresh', 'Debrief']);
    await (await host.command('contest cancel', { contest: 'Quiz' })).press('Yes');
    expect((await ended.press('Refresh')).text).toContain('was cancelled');
  });

  test('shows one student’s moves and finished reviews, and changes nothing', async () => {
    const { discord, host, student, rig, rows } = await startClassWithDatabase(newDatabase);
    const player = student();
    await host.command('contest start', { game: 'hunt', level: 'medium', rounds: 2, anonymous: true });
    expect((await host.command('contest status', { player })).text).toMatch(/has not joined.*Deadline: <t:\d+:f>/s);
    const first = await player.command('play');
    await rig(player, { field: FIELDS.medium, treasure: { x: 12, y: 17 } });
    const second = await (await typeAll(first, ['n 5', 'e 1', 'w 4', 's 3'])).press('Next round');
    await rig(player, { field: FIELDS.medium, treasure: { x: 27, y: 3 } });
    await typeAll(second, ['w 2']);
    discord.skip(HOUR);
    const before = { sessions: await rows('sessions'), entries: await rows('entries') };

    const games = await host.command('contest status', { player });
    expect(games.isPrivate).toBe(true);
    expect(games.text).toMatch(/Ada.*100 points · 4 moves.*n 5, e 1, w 4, s 3.*not finished.*w 2/s);
    const [select] = games.message.components[0].components;
    expect(select.options.map(({ label }) => label)).toEqual(['Round 1, Hunt']);
    const review = await games.choose(select.options[0].value);
    expect(review.isPrivate).toBe(true);
    expect(review.text).toMatch(/x = 12.*y = 17/s);
    expect(review.buttons).toEqual([]);

    const chooseUnoffered = (value) => {
      const offering = { ...select, options: [{ label: 'Old', value }] };
      return host.look({ ...games.message, components: [{ type: 1, components: [offering] }] }).choose(value);
    };
    const open = before.sessions.find(({ ending }) => !ending);
    expect((await chooseUnoffered(open.id)).text).toContain('no longer stored');
    expect((await chooseUnoffered('1\0')).text).toContain('expired');
    expect({ sessions: await rows('sessions'), entries: await rows('entries') }).toEqual(before);
    expect((await player.command('privacy')).text).toMatch(/hosts can see .*your moves/);
  });

  test('pages through 5,000 of the longest names, within Discord’s limits', async () => {
    const { discord, host, student, store, rows } = await startClassWithDatabase(newDatabase);
    const name = (index) => String(index).padStart(60, '*');
    await host.command('contest start', { name: name(0), rounds: 10, teams: 8, 'ask-id': 'email', duration: '1 day' });
    for (const week of range(11, 1)) await host.command('contest start', { name: name(week), 'opens-in': `${week}w` });
    for (const _ of range(6))
      await host.command('contest extra-time', { player: student('_'.repeat(32)), factor: 1.125 });
    const { id } = (await rows('contests')).find((contest) => contest.name === name(0));
    const entries = range(5000, 1000).map((number) => ({
      ...blankEntry(id, { userId: String(number), username: 'u', name: `א${'_'.repeat(27)}${number}` }),
      ...{ joinedAt: MONDAY, team: 1, timeFactor: 1.5, roundsDone: 9, points: 877 },
    }));
    for (const part of range(10))
      await store.write(`contest:${id}`, (db) => insertEntries(db, entries.slice(500 * part, 500 * (part + 1))));
    discord.skip(2 * HOUR);

    const numbersOn = ({ text }) => [...text.matchAll(/_(\d{4})/g)].map(([, number]) => Number(number));
    const first = await host.command('contest status');
    expect(first.text).toContain('5000 with no id');
    expect(first.text).toContain('Page 1 of 251');
    expect(numbersOn(first)).toEqual(range(20, 1000));
    const second = await (await first.press('Next')).press('Refresh');
    expect(numbersOn(second)).toEqual(range(20, 1020));
    expect((await second.press('Previous')).buttons).toEqual(['Refresh', 'Next']);
    expect(numbersOn(await second.pressId(`1:status:${id}:${host.id}:250`))).toEqual(range(20, 5980));
    const last = await second.pressId(`1:status:${id}:${host.id}:999`);
    expect(last.buttons).toEqual(['Refresh', 'Previous']);
  });
});

test('status shows an id that two accounts gave, also when the other is not in this contest', async () => {
  const { host, student } = await startClassWithDatabase();
  const [ada, eve, bob] = [student('Ada'), student('Eve'), student('Bob')];
  await host.command('contest start', { ...ONE_COMMUTE, name: 'Week 1', 'ask-id': 'login' });
  await (await ada.command('play')).submit('ada1');
  await host.command('contest end');
  await host.command('contest start', { like: 'Week 1' });
  await (await eve.command('play')).submit('ADA1');
  await (await bob.command('play')).submit('bob2');
  expect((await host.command('contest status')).text).toContain('another account also gave: Eve (ADA1).');
  expect((await host.command('contest status', { player: ada })).text).toMatch(/ada1.*Another account gave/s);
  expect((await host.command('contest status', { player: bob })).text).not.toContain('Another account');
});

test('ten rounds of a thousand moves each fit one student’s view', async () => {
  const { host, student, store } = await startClassWithDatabase();
  const player = student('_'.repeat(32));
  await host.command('contest start', { name: '*'.repeat(60), game: 'hunt', level: 'medium', rounds: 10, teams: 8 });
  await host.command('contest student-id', { player, id: `a${'_'.repeat(99)}` });
  let board = await player.command('play');
  for (const round of range(10, 1)) {
    board = await (await board.press('Give up')).press('Yes');
    if (round < 10) board = await board.press('Next round');
  }
  const long = {
    puzzle: JSON.stringify({ field: FIELDS.medium, treasure: { x: 1, y: 1 } }),
    moves: range(500)
      .map(() => 'n 15,s 15')
      .join(),
    moveCount: 1000,
  };
  await store.write(player.id, (db) => db.updateTable('sessions').set(long).execute());
  const games = await host.command('contest status', { player });
  expect(games.text.match(/1,000 moves/g)).toHaveLength(10);
  const { options } = games.message.components[0].components[0];
  expect((await games.choose(options[9].value)).text).toContain('more clues are not listed');
});

test.each(TRANSLATORS.map((t) => [t.language.code, t]))('the fullest page fits Discord’s limits in %s', (_, t) => {
  const times = { createdAt: 0, opensAt: MONDAY, endsAt: MONDAY + HOUR };
  const settings = { id: '1', name: '*'.repeat(63), game: 'mixed', level: 'medium', rounds: 10 };
  const contest = { ...newCompetition('contest', { ...settings, ...times }), extendedUntil: MONDAY + 2 * HOUR };
  const person = { userId: '2', username: 'u', name: `א${'_'.repeat(31)}` };
  const entry = { ...blankEntry('1', person), roundsDone: 9, points: 877 };
  const student = { entry, activity: 'idle', lastMoveAt: MONDAY, hasExtraTime: true, lacksId: true, sharedId: null };
  const count = 1000;
  const status = {
    contest,
    page: 250,
    pages: 250,
    students: Array(20).fill(student),
    queue: Array(10).fill(contest),
    missed: Array(50).fill(contest.name),
    standingTimes: Array(5).fill({ ...person, factor: 1.125 }),
    counts: {
      activities: ACTIVITIES.map((activity) => ({ activity, count })),
      ...{ withExtraTime: count, withoutId: count, withSharedId: count },
    },
    withSharedId: Array(20).fill({ ...student, sharedId: `a${'_'.repeat(48)}` }),
    rounds: range(10, 1).map((round) => ({ round, begun: count, solved: count, atPar: count })),
  };
  const { content, embeds } = statusView(t, status, '3');
  const texts = embeds.flatMap(({ title = '', description, footer }) => [title, description, footer?.text ?? '']);
  expect(content.length).toBeLessThanOrEqual(2000);
  expect(Math.max(...texts.map(({ length }) => length))).toBeLessThanOrEqual(4096);
  expect(texts.join('').length).toBeLessThanOrEqual(6000);
});
