import { describe, expect, test } from 'vitest';
import { BOT_PERMISSIONS, Permission } from '../../playground/local-discord/index.js';
import { winRound } from '../../playground/simulated/player.js';
import { range } from '../../src/games/range.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { momentsIn, ONE_COMMUTE, startClassWithDatabase } from '../support/class-database.js';
import { newPostgres, onBothEngines, POSTGRES } from '../support/engines.js';

const utc = (...times) => times.map((time) => Date.parse(`2027-${time}Z`));
const card = (name) => expect.stringMatching(new RegExp(`^🏁 ${name}\n`));
const results = (name) => expect.stringContaining(`Final results\n**${name}**`);

onBothEngines('planning a term', (newDatabase) => {
  test('clock times are read in the term’s zone, which is asked for once', async () => {
    const { discord, host, teacher, thread, crash } = await startClassWithDatabase(newDatabase, { TZ: 'Asia/Tokyo' });
    const start = (options, who = host) => who.command('contest start', options);
    expect((await start({ opens: '14:30' })).text).toContain('Which time zone');
    expect(await host.suggest('contest start', 'timezone', 'berl')).toContainEqual({
      name: 'Europe/Berlin',
      value: 'Europe/Berlin',
    });

    const first = await start({ opens: '14:30', closes: '3pm', timezone: 'bERLIN' });
    expect(momentsIn(first)).toEqual(utc('03-01T13:30', '03-01T14:00'));
    expect(first.text).toContain('zone Europe/Berlin');

    await crash();
    const homework = await start({ name: 'Homework', opens: '6 March', closes: 'Fri 23:59' });
    expect(momentsIn(homework)).toEqual(utc('03-05T23:00', '03-12T22:59'));
    const overClockChange = await start({ opens: '27 March', closes: '28 March' }, teacher(thread()));
    expect(momentsIn(overClockChange)).toEqual(utc('03-26T23:00', '03-28T21:59'));
    const extended = await host.command('contest extend', { contest: 'homework', closes: '2027-03-14 11:59pm' });
    expect(momentsIn(extended)).toEqual(utc('03-14T22:59'));
    expect(extended.text).toContain('Europe/Berlin');

    const elsewhere = teacher(discord.addChannel({ guildId: discord.guildIds[1] }));
    expect((await start({ closes: '23:00' }, elsewhere)).text).toContain('Which time zone');
    await host.command('contest extend', { contest: 'Homework', closes: '15 March', timezone: 'Chicago' });
    expect((await start({ opens: '1 April' })).text).toContain('America/Chicago');
  });

  test('a term keeps its zone, whatever another channel’s host sets', async () => {
    const { discord, host, teacher, thread } = await startClassWithDatabase(newDatabase);
    let day = 10;
    const zoneOf = async (who, options = {}) =>
      (await who.command('contest start', { opens: `${day++} March 9:00`, ...options })).text.match(/zone (\S+)\./)[1];
    const [second, third] = [teacher(discord.addChannel()), teacher(discord.addChannel())];
    await zoneOf(host, { timezone: 'Berlin' });
    await second.command('contest start');
    await zoneOf(third, { timezone: 'Tokyo' });
    const inThreads = [teacher(thread()), teacher(thread('private-thread'))];
    for (const who of [host, second, ...inThreads]) expect(await zoneOf(who)).toBe('Europe/Berlin');
    expect(await zoneOf(teacher(discord.addChannel()))).toBe('Asia/Tokyo');
    await zoneOf(inThreads[1], { timezone: 'Lima' });
    expect(await zoneOf(host)).toBe('Europe/Berlin');
  });

  test('a queue runs by its times, with one card at a time, through a crash', async () => {
    const { discord, host, student, wall, eventually, crash } = await startClassWithDatabase(newDatabase);
    const queue = (name, day) =>
      host.command('contest start', { ...ONE_COMMUTE, name, 'opens-in': `${day} days`, duration: '1h' });
    await queue('One', 1);
    await queue('Four', 4);
    await queue('Two', 2);
    expect((await queue('Three', 3)).text).toContain('posted once **Two** has ended');
    expect(wall()).toEqual([card('One')]);
    const ada = student();
    expect((await ada.command('play')).text).toContain('**One** has not opened yet');
    expect((await host.command('contest status')).text).toMatch(/^\*\*One\*\*.*Two.*Three.*Four/s);

    discord.skip(DAY + MINUTE);
    await winRound(await ada.command('play'));
    discord.skip(HOUR);
    await eventually(() => wall()).toEqual([card('One'), results('One'), card('Two')]);
    expect((await host.command('contest status')).text).toMatch(/^\*\*One\*\*/);
    expect((await host.command('contest export')).files[0].name).toBe('one.csv');
    expect((await host.command('contest extend', { duration: '1h' })).text).toMatch(/One.*Two.*nothing was changed/);
    expect((await host.command('contest extend', { duration: '1h', contest: 'Two' })).text).toContain(
      '**Two** now ends',
    );

    await (await host.command('contest cancel', { contest: 'Three' })).press('Yes');
    await crash(DAY + 2 * HOUR);
    await eventually(() => wall().slice(2)).toEqual([card('Two'), results('Two'), card('Four')]);
    await queue('Five', 5);
    await (await host.command('contest cancel')).press('Yes');
    await eventually(() => wall().slice(4)).toEqual([expect.stringMatching(/Four\n.*cancelled/), card('Five')]);
  });

  test('the next card is posted after several contests have ended while the bot was down', async () => {
    const { host, wall, eventually, crash } = await startClassWithDatabase(newDatabase);
    for (const day of range(3, 1)) await host.command('contest start', { name: `Day ${day}`, 'opens-in': `${day}d` });
    await host.command('contest start', { name: 'Next', 'opens-in': '30d' });
    await crash(10 * DAY);
    await eventually(() => wall()).toContainEqual(card('Next'));
  });

  test('an overlap is refused by name, also for two hosts at once', async () => {
    const { host, teacher, thread, rows } = await startClassWithDatabase(newDatabase);
    const plan = async (opens, closes, who = host, name = undefined) =>
      (await who.command('contest start', { opens, closes, timezone: 'UTC', ...(name && { name }) })).text;
    await plan('14:00', '15:00', host, 'Quiz');
    for (const [opens, closes] of [
      ['13:00', '14:01'],
      ['14:59', '16:00'],
      ['14:10', '14:20'],
      ['13:00', '16:00'],
    ]) {
      expect(await plan(opens, closes)).toContain('would overlap **Quiz**');
    }
    expect(await plan('15:00', '16:00', host, 'After')).toContain('**After** opens');
    expect(await plan('14:00', '15:00', teacher(thread()))).not.toContain('overlap');
    for (const more of [{ duration: '1 min' }, { closes: '17:00' }])
      expect((await host.command('contest extend', more)).text).toContain('would overlap **After**');

    const rivals = await Promise.all(range(4).map(() => plan('18:00', '19:00', teacher())));
    expect(rivals.filter((text) => text.includes('would overlap'))).toHaveLength(3);
    await (await host.command('contest cancel', { contest: 'After' })).press('Yes');
    expect(momentsIn(await host.command('contest extend', { closes: '18:00' }))).toEqual(utc('03-01T18:00'));
    expect(await rows('contests')).toHaveLength(4);
  });

  test('a start whose card cannot be posted leaves no row', async () => {
    const { host, student, thread, rows } = await startClassWithDatabase(newDatabase);
    const hidden = thread('private-thread');
    await host.in(hidden).command('contest extra-time', { player: student(), factor: 2 });
    hidden.accessible = false;
    expect((await host.in(hidden).command('contest start', { name: 'Quiz' })).text).toContain('mention me');
    for (const table of ['contests', 'entries', 'sessions']) expect(await rows(table)).toEqual([]);
    hidden.accessible = true;
    expect((await host.in(hidden).command('contest start', { name: 'Quiz' })).text).toContain('**Quiz** is open');
  });
});

test('each time that cannot be used is refused with its cause', async () => {
  const { host, rows } = await startClassWithDatabase();
  for (const [options, cause] of [
    [{ opens: '3/4' }, '`opens`: That could be two dates'],
    [{ closes: '2027-03-01 9:00' }, '`closes`: That time is in the past, in Europe/Berlin'],
    [{ opens: '28 March 02:30' }, 'A clock change skips'],
    [{ opens: '31 October 2027 02:30' }, 'A clock change repeats'],
    [{ opens: 'Friday after lunch' }, 'could not read all of that'],
    [{ closes: 'Fri', duration: '1h' }, 'either `closes` or `duration`'],
    [{ opens: 'Fri', 'opens-in': '1h' }, 'either `opens` or `opens-in`'],
    [{ opens: '5 March', closes: '4 March' }, 'not after the opening'],
    [{ opens: '5 March', closes: '5 April' }, 'at most 30 days'],
    [{ opens: '29 August' }, 'at most 180 days ahead'],
    [{ 'opens-in': '181 days' }, 'The most is 180 days'],
    [{ opens: 'Fri', timezone: 'Atlantis' }, 'I do not know that zone'],
    [{ like: 'Nothing' }, 'no contest of that name'],
  ]) {
    expect((await host.command('contest start', { timezone: 'Berlin', ...options })).text).toContain(cause);
  }
  expect(await rows('contests')).toEqual([]);

  await host.command('contest start', { 'opens-in': '180 days', duration: '30 days' });
  for (const [options, cause] of [
    [{}, 'Give `duration`'],
    [{ closes: 'Fri', duration: '1h' }, 'either `closes` or `duration`'],
    [{ duration: '1 min' }, 'at most 30 days'],
    [{ closes: '1 September 2027', timezone: 'Berlin' }, 'must be later than that'],
  ]) {
    expect((await host.command('contest extend', options)).text).toContain(cause);
  }
});

test('like copies every setting, from a thread too, and other options override it', async () => {
  const { host, thread, rows } = await startClassWithDatabase();
  const settings = { game: 'map', level: 'hard', rounds: 7, teams: 3 };
  const stored = async (name) => (await rows('contests')).find((contest) => contest.name === name);
  await host
    .in(thread())
    .command('contest start', { ...settings, name: 'Model', duration: '40 min', 'ask-id': 'email', anonymous: false });
  const [{ value: like }] = await host.suggest('contest start', 'like', 'mod');

  const [opens, ends] = momentsIn(await host.command('contest start', { name: 'Copy', like, 'opens-in': '1d' }));
  expect(ends - opens).toBe(40 * MINUTE);
  expect(await stored('Copy')).toMatchObject({ ...settings, askId: 'email', anonymous: 0 });
  const changes = { game: 'hunt', rounds: 2, anonymous: true, duration: '5 min', 'ask-id': 'login' };
  await host.command('contest start', { ...changes, name: 'Changed', like: 'MODEL' });
  expect(await stored('Changed')).toMatchObject({
    ...settings,
    game: 'hunt',
    rounds: 2,
    anonymous: 1,
    askId: 'login',
    lengthMs: 5 * MINUTE,
  });
});

test('like takes a cancelled contest, each of two namesakes, and nothing from another private thread', async () => {
  const { host, thread } = await startClassWithDatabase();
  const [monday, friday, hidden] = [thread(), thread(), thread('private-thread')].map((where) => host.in(where));
  await monday.command('contest start', { name: 'Lab', rounds: 1, 'opens-in': '1 day' });
  await friday.command('contest start', { name: 'Lab', rounds: 2, 'opens-in': '5 days' });
  await hidden.command('contest start', { name: 'Secret', rounds: 4 });
  await host.command('contest start', { name: 'Dropped', rounds: 5 });
  await (await host.command('contest cancel')).press('Yes');

  let week = 1;
  const copy = async (who, like) => (await who.command('contest start', { like, 'opens-in': `${week++}w` })).text;
  const suggestions = await host.suggest('contest start', 'like', '');
  expect(suggestions).toHaveLength(3);
  for (const [index, rounds] of ['5 rounds', '1 round', '2 rounds'].entries())
    for (const like of Object.values(suggestions[index])) expect(await copy(host, like)).toContain(rounds);
  const [secret] = await hidden.suggest('contest start', 'like', 'secret');
  for (const like of Object.values(secret)) expect(await copy(host, like)).toContain('no contest of that name');
  expect(await copy(hidden, 'dropped')).toContain('5 rounds');
});

test('a bare start needs no zone, and no permission to attach files', async () => {
  const { host, channel, wall } = await startClassWithDatabase();
  channel.botPermissions = BOT_PERMISSIONS & ~Permission.AttachFiles;
  expect((await host.command('contest start')).text).toContain('**Contest 2027-03-01** is open');
  expect(wall()).toEqual([card('Contest 2027-03-01')]);
});

test('a contest without a name takes its date in the term’s zone, however its time was given', async () => {
  const { discord, host } = await startClassWithDatabase();
  await host.command('contest start', { opens: '1 April', timezone: 'Los Angeles' });
  discord.skip(13 * HOUR);
  expect((await host.command('contest start')).text).toContain('**Contest 2027-03-01** is open');
});

describe.skipIf(!POSTGRES)('on PostgreSQL', () => {
  test('ending a contest while rounds finish and time is given fails no one', async () => {
    const { discord, host, student, rows, bot } = await startClassWithDatabase(newPostgres);
    const students = range(6).map((index) => student(`Student ${index}`));
    for (const turn of range(6)) {
      const room = discord.addChannel();
      const teacher = host.in(room);
      for (const player of students.slice(0, 4)) await teacher.command('contest extra-time', { player, factor: 2 });
      await teacher.command('contest start', ONE_COMMUTE);
      await teacher.command('contest start', { 'opens-in': '1 day' });
      const questions = await Promise.all(
        students.map(async (player) => (await player.in(room).command('play')).press('Give up')),
      );
      const acts = questions.map((question) => () => question.press('Yes'));
      acts.splice(
        turn,
        0,
        () => teacher.command('contest extra-time', { player: students[5], factor: 3 }),
        () => teacher.command('contest end'),
      );
      for (const { text } of await Promise.all(acts.map((act) => act()))) expect(text).not.toMatch(/database|Sorry/);
    }
    expect((await rows('contests')).filter(({ status }) => status === 'finished')).toHaveLength(6);
    expect(bot.output).not.toContain('deadlock');
  });
});
