import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { momentsIn, ONE_COMMUTE, startClassWithDatabase } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const LESSON = { ...ONE_COMMUTE, opens: '13:00', closes: '14:00', timezone: 'UTC' };
const at = (time) => Date.parse(`2027-03-01T${time}Z`);
const deadlineOn = ({ text }) => text.match(/ends <t:(\d+):R>/)[1] * 1000;

onBothEngines('standing extra time', (newDatabase) => {
  test('counts from the opening, in this channel and its threads, now and later', async () => {
    const { discord, host, student, thread, crash } = await startClassWithDatabase(newDatabase);
    const [ada, bob] = [student('Ada'), student('Bob')];
    const [before, after, elsewhere] = [thread(), thread(), discord.addChannel()];
    await host.command('contest start', { ...LESSON, name: 'Main' });
    await host.in(before).command('contest start', { ...LESSON, name: 'Side' });
    const given = await host.command('contest extra-time', { player: ada, factor: 1.5 });
    expect(given.isPrivate).toBe(true);
    expect(given.text).toMatch(/\*\*Ada\*\* now gets 1\.5 times as long.*That includes \*\*Main\*\*, \*\*Side\*\*/s);
    await crash();
    for (const where of [after, elsewhere]) await host.in(where).command('contest start', LESSON);

    discord.skip(HOUR + 20 * MINUTE);
    for (const where of [before, after]) expect(deadlineOn(await ada.in(where).command('play'))).toBe(at('14:30'));
    expect(deadlineOn(await ada.in(elsewhere).command('play'))).toBe(at('14:00'));
    expect(deadlineOn(await bob.command('play'))).toBe(at('14:00'));
    const deadline = async () => deadlineOn(await ada.command('play'));
    expect(await deadline()).toBe(at('14:30'));

    await host.command('contest extend', { duration: '20 min' });
    expect(await deadline()).toBe(at('15:00'));
    await host.command('contest extend', { duration: '5 min', player: ada });
    await host.in(after).command('contest extra-time', { player: ada, factor: 3 });
    expect(await deadline()).toBe(at('17:05'));
    expect((await host.command('contest extra-time', { player: ada, factor: 1 })).text).toContain('no standing extra');
    expect(await deadline()).toBe(at('14:25'));
    await host.in(thread()).command('contest start', { name: 'Afterwards' });
    expect((await host.in(after).command('contest status')).text).not.toContain('extra time');
  });

  test('is played in private after the class has ended, and reaches the gradebook', async () => {
    const { discord, host, student, wall, eventually, rows } = await startClassWithDatabase(newDatabase);
    const [ada, bob, cy] = [student('Ada'), student('Bob'), student('Cy')];
    await host.command('contest extra-time', { player: ada, factor: 2 });
    await host.command('contest start', { ...LESSON, name: 'First' });
    await host.command('contest start', { ...ONE_COMMUTE, name: 'Second', opens: '14:00', duration: '1 day' });
    discord.skip(HOUR + MINUTE);
    const unfinished = await bob.command('play');
    discord.skip(HOUR);
    await eventually(() => wall().join()).toMatch(/1 played.*Final results.*Second/s);
    const shown = wall().slice(0, 2);

    expect((await unfinished.press('Bus')).text).toContain('Time is up');
    expect((await host.command('contest extra-time', { player: cy, factor: 3 })).text).not.toContain('First');
    expect((await cy.command('play')).text).toContain('Second');
    const board = await ada.command('play');
    expect(board.text).toContain('First');
    expect(board.has('Go to Second')).toBe(true);
    await winRound(board);
    const { files } = await host.command('contest export', { contest: 'First' });
    expect(String(files[0].bytes)).toMatch(/,Ada,,,100,/);
    await eventually(async () => (await rows('contests')).map((it) => it.cardChanges + it.resultsChanges)).toEqual([
      0, 0,
    ]);
    expect(wall().slice(0, 2)).toEqual(shown);
    expect(wall().join()).not.toContain('Ada');
  });

  test('is in the student’s download, and goes with their data', async () => {
    const { host, student, rows } = await startClassWithDatabase(newDatabase);
    const ada = student();
    await host.command('contest extra-time', { player: ada, factor: 1.25 });
    await host.command('contest start', { 'opens-in': '1 day' });
    const privacy = await ada.command('privacy');
    expect(privacy.text).toContain('standing extra time');
    const { files } = await privacy.press('Download');
    expect(JSON.parse(files[0].bytes).extraTimes).toMatchObject([{ factor: 1.25 }]);
    await (await privacy.press('Delete')).press('Yes');
    for (const table of ['extraTimes', 'entries']) expect(await rows(table)).toEqual([]);
  });
});

test('an early end is for the class, and a second end asks before it takes extra time away', async () => {
  const { discord, host, teacher, student, wall, eventually } = await startClassWithDatabase();
  const [ada, bob, cy] = [student('Ada'), student('Bob'), student('Cy')];
  await host.command('contest extra-time', { player: ada, factor: 3 });
  await host.command('contest start', { ...LESSON, name: 'Today' });
  await host.command('contest start', { name: 'Next week', 'opens-in': '7 days', duration: '1h' });
  await host.command('contest extend', { player: bob, duration: '30 min' });
  discord.skip(HOUR + 10 * MINUTE);
  const [adas, cys] = [await ada.command('play'), await cy.command('play')];
  const minuteOf = async (player, contest = 'Today') =>
    Math.floor(momentsIn(await host.command('contest status', { player, contest }))[0] / MINUTE) * MINUTE;

  expect((await host.command('contest end')).text).toMatch(/^(?!.*Ada).*for the class. 2 students have extra time/s);
  expect(await Promise.all([ada, bob, cy].map((player) => minuteOf(player)))).toEqual(
    ['13:30', '13:40', '13:10'].map(at),
  );
  expect((await cys.press('Bus')).text).toContain('Time is up');
  await eventually(() => wall().join()).toContain('Final results');
  expect(wall().join()).not.toMatch(/extra|Bob/);

  await (await host.command('contest end')).press('Keep it');
  expect((await adas.press('Bus')).text).not.toContain('Time is up');
  const question = await host.command('contest end');
  expect(question.text).toMatch(/\*\*Today\*\*.*2 students.*Ada/);
  const yes = question.message.components[0].components[0].custom_id;
  expect((await (await teacher().command('help')).pressId(yes)).text).toContain('expired');
  expect((await question.press('Yes')).text).toContain('**Today** has ended for everyone');
  expect((await ada.command('play')).text).toContain('**Next week** has not opened');
  expect((await host.command('contest end')).text).toBe('**Today** has ended.');
  expect((await minuteOf(ada, 'Next week')) - (await minuteOf(cy, 'Next week'))).toBe(2 * HOUR);
});

test('a second end takes the same contest, though the next has opened in between', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  const end = async () => (await host.command('contest end')).text;
  await host.command('contest start', { name: 'First', duration: '30 min' });
  await host.command('contest start', { name: 'Second', 'opens-in': '30 min', duration: '30 min' });
  await host.command('contest start', { name: 'Third', 'opens-in': '1h', duration: '1 day' });
  for (const contest of ['First', 'Second'])
    await host.command('contest extend', { contest, player: student(), duration: '2 days' });
  discord.skip(29 * MINUTE);
  expect(await end()).toContain('**First** has ended for the class');
  discord.skip(2 * MINUTE);
  const question = await host.command('contest end');
  expect(question.text).toMatch(/^\*\*First\*\* has already ended.*\*\*Second\*\* has opened since/s);
  expect((await question.press('Yes')).text).toContain('**First** has ended for everyone');

  expect(await end()).toContain('**Second** has ended for the class');
  discord.skip(2 * HOUR);
  expect(await end()).toContain('**Third** has ended for everyone');
});

test('status lists standing extra time where there is no contest', async () => {
  const { host, student, thread } = await startClassWithDatabase();
  const [ada, bob] = [student('Ada'), student('Bob')];
  const status = async (options) => (await host.command('contest status', options)).text;
  await host.command('contest extra-time', { player: ada, factor: 1.5 });
  await host.in(thread()).command('contest start');
  expect(await status()).toMatch(/no contest in this channel.*Ada · 1.5 times as long/s);
  expect(await status({ player: ada })).toContain('Ada · 1.5 times as long');
  expect(await status({ player: bob })).toMatch(/^There is no contest(?!.*Ada)/s);

  await host.command('contest start');
  await (await host.command('contest cancel')).press('Yes');
  expect(await status()).toContain('Ada · 1.5 times as long');
});

test('a student’s own closing time is exact, and never before the class’s, whatever their factor', async () => {
  const { host, student } = await startClassWithDatabase();
  const player = student();
  const closes = (time) => host.command('contest extend', { player, closes: time });
  await host.command('contest start', LESSON);
  await host.command('contest extra-time', { player, factor: 2 });
  for (const time of ['15:10', '14:00', '14:30']) expect(momentsIn(await closes(time))).toEqual([at(time)]);
  expect((await closes('13:59')).text).toContain('cannot be before the class’s');
  await host.command('contest extra-time', { player, factor: 1 });
  expect(momentsIn(await host.command('contest status', { player }))).toEqual([at('14:30')]);
});

test('a student’s extension is for the contest that they missed, has a limit, and can be taken back', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  const player = student();
  const extend = async (options) => (await host.command('contest extend', { player, ...options })).text;
  await host.command('contest start', { ...LESSON, name: 'Missed' });
  await host.command('contest start', { name: 'Later', opens: '1 June 9:00' });
  discord.skip(DAY);
  expect(await extend({ closes: '1 March 15:00' })).toContain('in the past');
  for (const closes of ['2072-03-04', '1 April 13:00']) expect(await extend({ closes })).toContain('That is too late');
  expect(await extend({ duration: '30 days' })).toContain('can play **Missed**');
  expect(await extend({ duration: '1 day' })).toContain('That is too late');
  expect(await extend({ contest: 'Later', closes: '1 July 9:15' })).toContain('can play **Later**');

  expect(await extend({ closes: '1 March 14:00' })).toContain('has no time left in **Missed**');
  expect((await player.command('play')).text).toContain('**Later** has not opened');
});

test('the advice to give a student time leads to their contest, also when another is queued', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  const player = student();
  await host.command('contest start', { ...ONE_COMMUTE, name: 'Today' });
  await host.command('contest start', { name: 'Next week', 'opens-in': '7 days' });
  await player.command('play');
  discord.skip(DAY);
  const { text: advice } = await host.command('contest retry', { player, round: 1 });
  expect(advice).toContain('/contest extend');
  const named = /`contest[`:]|contest:/.test(advice) ? { contest: 'Today' } : {};
  const { text } = await host.command('contest extend', { player, duration: '10 min', ...named });
  expect(text).toContain('can play **Today**');
});

test('a private thread has the extra time that the reply promises', async () => {
  const { discord, host, student, thread } = await startClassWithDatabase();
  const [player, group] = [student(), thread('private-thread')];
  const { text } = await host.command('contest extra-time', { player, factor: 2 });
  await host.in(group).command('contest start', LESSON);
  discord.skip(HOUR + MINUTE);
  const isExcepted = /private|public/i.test(text);
  expect(deadlineOn(await player.in(group).command('play'))).toBe(at(isExcepted ? '14:00' : '15:00'));
});
