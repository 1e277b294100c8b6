import { expect, test } from 'vitest';
import { countUp } from '../../src/contests/names.js';
import { range } from '../../src/games/range.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { momentsIn, startClassWithDatabase } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

// It is Monday, 1 March 2027, 06:00 in Chicago, where the clocks go forward on the 14th.
const timezone = 'America/Chicago';
const WEEK_1 = { name: 'Week 1', opens: '8 March 9:00', closes: '12 March 23:59', timezone };

const inChicago = (at) => new Date(at).toLocaleString('sv', { timeZone: timezone }).slice(5, 16);
const timesIn = (screen) => momentsIn(screen).map(inChicago);
const titlesOn = (wall) => wall().map((text) => text.split('\n')[0]);

test.each([
  ['Week 1', 'Week 1', 'Week 10'],
  ['Lab 007', 'Lab 007', 'Lab 016'],
  ['CS101 week8', 'CS101 week8', 'CS101 week17'],
  ['Quiz', 'Quiz 1', 'Quiz 10'],
  ['99999999999999999999', '99999999999999999999', '100000000000000000008'],
])('ten weeks called %j run from %j to %j', (name, first, last) =>
  expect([countUp(name, 0), countUp(name, 9)]).toEqual([first, last]),
);

onBothEngines('a term', (newDatabase) => {
  test('is queued by one command, at the same clock time each week, and status pages through it', async () => {
    const { host, student, wall } = await startClassWithDatabase(newDatabase);
    const player = student();
    await host.command('contest extra-time', { player, factor: 2 });
    const started = await host.command('contest start', { ...WEEK_1, level: 'hard', repeat: 12 });
    expect(started.text).toMatch(/12 contests.*Week 1\b.*Week 12/s);
    expect(titlesOn(wall)).toEqual(['🏁 Week 1']);

    const first = await host.command('contest status');
    const second = await first.press('Next');
    expect((first.text + second.text).match(/Week \d+/g).filter((name) => name !== 'Week 1')).toEqual(
      range(11, 2).map((week) => `Week ${week}`),
    );
    // Discord writes this style out with its weekday.
    expect(first.text).toMatch(/\*\*Week 2\*\* · Hard\n<t:\d+:F> –\n<t:\d+:F>/);
    expect(timesIn(first)).toEqual(expect.arrayContaining(['03-15 09:00', '03-19 23:59']));
    expect(timesIn(second).slice(-2)).toEqual(['05-24 09:00', '05-28 23:59']);
    expect((await host.command('contest status', { player, contest: 'Week 12' })).text).toContain('with extra time');
  });

  test('is not queued at all if one week cannot be, and the reply names that week', async () => {
    const { host, rows } = await startClassWithDatabase(newDatabase);
    const start = async (options) => (await host.command('contest start', { ...WEEK_1, ...options })).text;
    expect((await host.command('contest start', { repeat: 2 })).text).toContain('Which time zone');
    await start({ name: 'week 3', opens: '6 April 10:00', closes: '11:00' });
    expect(await start({ repeat: 4 })).toContain('already has a contest called **Week 3**');
    expect(await start({ name: 'Lab', repeat: 10 })).toContain('**Lab 5** would overlap **week 3**');
    expect(await start({ name: 'Lab', closes: '16 March', repeat: 2 })).toContain('**Lab 2** would overlap **Lab 1**');
    expect(await start({ name: 'Lab', closes: '10:00', repeat: 30 })).toMatch(/\*\*Lab 26\*\* would open.*180 days/);
    expect(await rows('contests')).toHaveLength(1);
  });

  test('is corrected in place, and a student’s extra day stays a day', async () => {
    const { discord, channel, host, student, wall, eventually } = await startClassWithDatabase(newDatabase);
    const player = student();
    const edit = (options) => host.command('contest edit', options);
    const deadline = async () => timesIn(await host.command('contest status', { player }));
    await host.command('contest start', { ...WEEK_1, teams: 2 });
    await host.command('contest extend', { player, duration: '1 day' });
    const [card] = discord.messagesIn(channel);

    const edited = await edit({ name: 'Snow week', level: 'hard', opens: '9 March 9:00', 'ask-id': 'email' });
    expect(timesIn(edited)).toEqual(['03-09 09:00', '03-13 23:59']);
    expect(edited.text).toMatch(/Hard · 2 teams · Names are aliases · Asks for a school email/);
    expect(await deadline()).toEqual(['03-14 23:59']);
    expect(timesIn(await edit({ opens: '11 March 9:00' }))).toEqual(['03-11 09:00', '03-15 23:59']);
    expect(await deadline()).toEqual(['03-16 23:59']);
    expect(timesIn(await edit({ closes: 'Fri 17:00' }))).toEqual(['03-11 09:00', '03-12 17:00']);
    await eventually(() => wall()).toEqual([expect.stringMatching(/Snow week.*Hard/s)]);
    expect(discord.messagesIn(channel)[0].id).toBe(card.id);
  });

  test('takes an edit whole or not at all, and after the opening only a name', async () => {
    const { host, rows, wall, eventually } = await startClassWithDatabase(newDatabase);
    const edit = async (options) => (await host.command('contest edit', options)).text;
    const plans = async () => (await rows('contests')).map(({ name, level, opensAt }) => [name, level, opensAt]).sort();
    await host.command('contest start', { ...WEEK_1, repeat: 2 });
    const before = await plans();
    for (const [options, cause] of [
      [{ opens: '12 March 9:00' }, 'would overlap **Week 2**'],
      [{ name: 'WEEK 2' }, 'already has a contest'],
      [{ name: 'all' }, 'stands for the whole term'],
      [{ closes: '7 March' }, 'not after the opening'],
      [{ opens: '1 December' }, 'in the past'],
      [{ opens: '1 October' }, 'at most 180 days'],
    ]) {
      expect(await edit({ level: 'hard', ...options })).toContain(cause);
    }
    expect(await edit({})).toContain('Add the options');
    expect(await plans()).toEqual(before);

    expect(await edit({ name: 'week 1', 'opens-in': '0', duration: '1h' })).toContain('**week 1** is open');
    expect(await edit({ name: 'Quiz', level: 'hard' })).toContain('only its `name`');
    await host.command('contest end');
    expect(await edit({ contest: 'Week 1', name: 'Quiz' })).toBe('**week 1** is now called **Quiz**.');
    await eventually(() => wall().slice(0, 2)).toEqual(Array(2).fill(expect.stringContaining('Quiz')));
  });

  test('has a card for its next contest only, in whatever order it was queued', async () => {
    const { host, wall, eventually } = await startClassWithDatabase(newDatabase);
    await host.command('contest start', { name: 'Exam', 'opens-in': '60 days' });
    await host.command('contest start', { ...WEEK_1, repeat: 3 });
    await eventually(() => titlesOn(wall)).toEqual(['🏁 Week 1']);
    await host.command('contest edit', { contest: 'Exam', 'opens-in': '1 day' });
    await eventually(() => titlesOn(wall)).toEqual(['🏁 Exam']);
  });
});

test('at the opening, a card that has been up for over an hour moves to the bottom, once', async () => {
  const { discord, channel, host, thread, wall, eventually } = await startClassWithDatabase();
  const side = thread();
  await host.command('contest start', { 'opens-in': '2h', duration: '1 day' });
  await host.in(side).command('contest start', { 'opens-in': '50 min', duration: '1 day' });
  const ids = () => [channel, side].map((where) => discord.messagesIn(where).map(({ id }) => id));
  const [[buried], recent] = ids();
  let outages = 1;
  discord.intercept = ({ method }) => (method === 'DELETE' && outages-- > 0 ? { status: 403 } : undefined);
  discord.skip(2 * HOUR);
  await eventually(() => outages).toBeLessThan(1);
  discord.skip(MINUTE);
  await eventually(() => [wall(), wall(side)].flat()).toEqual(Array(2).fill(expect.not.stringContaining('Opens')));
  expect(ids()).toEqual([[expect.not.stringMatching(buried)], recent]);
});

test('days and weeks are days on the calendar, across a clock change', async () => {
  const { discord, host, teacher, student } = await startClassWithDatabase();
  const last = async (command, options, who = host) => timesIn(await who.command(`contest ${command}`, options)).at(-1);
  const elsewhere = () => teacher(discord.addChannel());
  await host.command('contest start', { name: 'Model', opens: '3 March 9:00', closes: '9 March 23:59', timezone });
  expect(await last('start', { name: 'Copy', opens: '10 March 9:00', like: 'Model' })).toBe('03-16 23:59');
  expect(await last('extend', { player: student(), duration: '1 week' })).toBe('03-16 23:59');
  expect(await last('start', { opens: '12 March 9:00', duration: '3 days' }, elsewhere())).toBe('03-15 09:00');
  expect(await last('start', { opens: '12 March 9:00', duration: '72h' }, elsewhere())).toBe('03-15 10:00');
  expect(await last('start', { 'opens-in': '2 weeks' }, elsewhere())).toBe('03-15 06:15');

  const [other, player] = [elsewhere(), student('Bob')];
  await other.command('contest start', { closes: '12 March 23:59' });
  expect(await last('extend', { player, duration: '2 days' }, other)).toBe('03-14 23:59');
  expect(await last('extend', { duration: '3 days' }, other)).toBe('03-15 23:59');
  expect(await last('status', { player }, other)).toBe('03-17 23:59');

  // In autumn, the longest contest is an hour longer than 720 hours.
  discord.skip(200 * DAY);
  expect(await last('start', { opens: '1 November 9:00', duration: '30 days' })).toBe('12-01 09:00');
});

test('suggestions for a time see the options typed so far, and each one works', async () => {
  const { discord, host, teacher, student } = await startClassWithDatabase();
  const offered = async (command, option, typed, others = {}) =>
    (await host.suggest(`contest ${command}`, option, typed, others)).map(({ name }) => name);
  expect(await offered('start', 'opens', 'Fri 9:00')).toEqual([]);
  expect(await offered('start', 'opens', 'Fri 9:00', { timezone: 'Atlantis' })).toEqual([]);
  expect(await offered('start', 'closes', 'Fri', { timezone, opens: '8 March' })).toEqual([
    'Friday, March 12, 2027, 23:59 (America/Chicago)',
  ]);
  expect(await offered('start', 'closes', 'Fri', { timezone, 'opens-in': '2w' })).toEqual([
    expect.stringMatching('March 19'),
  ]);
  expect(await offered('start', 'closes', '1 June', { timezone })).toEqual([]);
  const stamped = await host.command('contest start', { name: 'Quiz', opens: '<t:1804518000:F>' });
  expect(timesIn(stamped)[0]).toBe('03-08 09:00');

  const readings = await host.suggest('contest start', 'opens', 'tomorrow 3:15', { timezone });
  expect(readings).toHaveLength(2);
  for (const [index, opening] of ['03-02 03:15', '03-02 15:15'].entries()) {
    for (const opens of Object.values(readings[index]))
      expect(timesIn(await teacher(discord.addChannel()).command('contest start', { opens, timezone }))[0]).toBe(
        opening,
      );
  }
  for (const command of ['edit', 'extend'])
    expect(await offered(command, 'closes', 'Wed 17:00')).toEqual([expect.stringMatching('March 10')]);
  expect(await offered('extend', 'closes', '8 March 9:15')).toEqual([]);
  expect(await offered('extend', 'closes', '8 March 9:15', { player: student() })).toHaveLength(1);
});

test('an edit does not guess whether a time without a date is for the next such day or for the contest’s own', async () => {
  const { host } = await startClassWithDatabase();
  const edit = (options) => host.command('contest edit', { contest: 'Week 3', ...options });
  await host.command('contest start', { ...WEEK_1, repeat: 3 });
  for (const [option, typed, days] of [
    ['opens', '10:00', ['March 1,', 'March 22,']],
    ['opens', 'Tue 9:00', ['March 2,', 'March 23,']],
    ['closes', '17:00', ['March 22,', 'March 26,']],
  ]) {
    expect((await edit({ [option]: typed })).text).toContain('two different days');
    const offered = await host.suggest('contest edit', option, typed, { contest: 'Week 3' });
    expect(offered.map(({ name }) => name)).toEqual(days.map((day) => expect.stringContaining(day)));
  }
  expect(timesIn(await edit({ closes: 'Sun 23:59' }))).toEqual(['03-22 09:00', '03-28 23:59']);
  expect(timesIn(await edit({ opens: '23 March 9:00', closes: '17:00' }))).toEqual(['03-23 09:00', '03-23 17:00']);
  await edit({ 'opens-in': '0', duration: '3 days' });
  expect((await edit({ closes: '17:00' })).text).toContain('has already opened');
});

test('the options of edit promise no default', async () => {
  const { discord } = await startClassWithDatabase();
  const { options } = discord.commands.find(({ name }) => name === 'contest');
  const [start, edit] = ['start', 'edit'].map((wanted) => options.find(({ name }) => name === wanted).options);
  expect(edit.map(({ name }) => name)).toEqual([
    'contest',
    ...start.map(({ name }) => name).filter((it) => it !== 'repeat'),
  ]);
  expect(JSON.stringify(edit.slice(1))).not.toMatch(/default|Standard|默认/);
});
