import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { loadDebrief } from '../../src/contests/debrief.js';
import { endContest } from '../../src/contests/host.js';
import { advanceContests } from '../../src/contests/lifecycle.js';
import { editContest } from '../../src/contests/plan.js';
import { confirmRetry, retryRound } from '../../src/contests/students.js';
import { ENGLISH } from '../../src/languages/list.js';
import { closeForReview } from '../../src/play/round.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { deleteData } from '../../src/records/privacy.js';
import { sweep } from '../../src/records/sweep.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time.js';
import { columnOf, giveUp, ONE_COMMUTE, TWO_COMMUTES } from '../support/class.js';
import { startClassWithDatabase } from '../support/class-database.js';
import { newSqlite, onBothEngines } from '../support/engines.js';
import { openFeatures, settled } from '../support/features.js';

/** A bot that starts sets its clock back to Discord's at once, but forward only at the first interaction. */
const startInThePast = () => startClassWithDatabase(newSqlite, {}, { now: Date.parse('2020-06-01T12:00:00Z') });
const tick = ({ runtime }) => advanceContests(runtime, () => true);

test('status says that a contest ended in an outage, and one command gives the class its time back', async () => {
  const { host, student, crash, posted, read, pass, settle } = await startInThePast();
  const [ada, bob] = [student(), student('Bob')];
  await host.command('contest start', {
    ...ONE_COMMUTE,
    name: 'Week 1',
    duration: '6 days',
    timezone: 'UTC',
    repeat: 2,
  });
  await giveUp(await bob.command('play'));
  await crash(7 * DAY + HOUR);
  await pass(0);
  const results = await posted('Final results');
  const before = read(results);
  expect((await host.command('contest status')).text).toMatch(
    /^\*\*Week 2.*Ended while the bot was off: \*\*Week 1\*\*/s,
  );

  const given = await host.command('contest extend', { contest: 'Week 1', duration: '1 day' });
  expect(given.text).toContain('Every student can now play **Week 1**');
  expect((await host.command('contest status')).text).not.toContain('bot was off');
  const board = await ada.command('play');
  expect([board.text, board.buttons[0]]).toEqual([expect.stringContaining('Week 1'), 'Go to Week 2']);
  await winRound(board);
  expect((await bob.command('play')).text).toContain('Week 2');
  expect(columnOf(await host.command('contest export', { contest: 'Week 1' }), 'score')).toEqual({
    Ada: '100',
    Bob: '0',
  });
  await settle();
  expect(read(results)).toBe(before);
  expect((await host.command('contest status', { contest: 'Week 1' })).text).toMatch(/Extra time for everyone until/);
});

test('a contest that ends while the bot is on is not said to have ended in an outage', async () => {
  const { host, pass, posted } = await startInThePast();
  await host.command('contest start');
  await pass(HOUR);
  await posted('Final results');
  expect((await host.command('contest status')).text).not.toContain('bot was off');
});

onBothEngines('time for a whole class after the end', (newDatabase) => {
  test('is the later of two deadlines, counts no wait as play, and gives no second attempt', async () => {
    const room = await openFeatures(await newDatabase());
    const [ada, bob, cy, dee, eve, fay] = room.people('Ada', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay');
    const contest = await room.open();
    const [adas, cys] = [await room.enter(ada, contest), await room.enter(cy, contest)];
    await room.extend('3 days', { player: bob });
    await room.enter(fay, contest);
    await deleteData(room.runtime, fay.userId);
    room.wait(DAY);
    await tick(room);
    await sweep(room.runtime);
    await closeForReview(room.runtime, room.actor(cy), cys.session.id);
    expect(await room.extend('1h')).toMatchObject({ kind: 'time-for-all', withReviewedRound: 1 });

    await room.win(await room.enter(ada, contest));
    expect((await room.rows())[0]).toMatchObject({ name: 'Ada', score: '100', seconds: '900' });
    expect((await room.act(adas, { kind: 'look' })).session.ending).toBe('won');
    await room.enter(dee, contest);
    await deleteData(room.runtime, dee.userId);
    await sweep(room.runtime);
    for (const player of [dee, fay]) expect((await room.enter(player, contest)).refused).toBe('attempt-spent');
    const { standings } = await loadScoreboard(room.runtime, contest.id);
    expect(standings.map(({ name, points }) => `${name} ${points}`).sort()).toEqual(['Ada 0', 'Cy 0']);

    room.wait(HOUR);
    expect((await room.enter(eve, contest)).refused).toBe('ended');
    await room.extend('1h', { player: fay });
    for (const player of [bob, fay]) expect((await room.enter(player, contest)).round.timeIsUp).toBe(false);
  });
});

test('an end that was typed just before the opening ends nothing', async () => {
  const room = await openFeatures(await newSqlite());
  const contest = await room.open({ opensIn: '1 min' });
  room.wait(MINUTE - SECOND);
  const typed = room.command();
  room.wait(2 * SECOND);
  await tick(room);
  expect(await settled(endContest(room.runtime, typed))).toEqual({ refused: 'end-before-opening' });
  expect((await room.enter(room.person('Ada'), contest)).round.timeIsUp).toBe(false);
});

test('an extension that was typed just before the end reopens the contest, and takes its results back', async () => {
  const { discord, host, student, pass, eventually, wall } = await startClassWithDatabase();
  await host.command('contest start', { ...ONE_COMMUTE, duration: '10 min' });
  const madeAt = discord.now + 9 * MINUTE;
  await pass(10 * MINUTE + SECOND);
  await eventually(() => wall().length).toBe(2);
  const extended = await host.command('contest extend', { duration: '5 min' }, { madeAt });
  expect(extended.text).toContain('now ends');
  await winRound(await student().command('play'));
  await pass(5 * SECOND);
  await eventually(() => wall().length).toBe(1);
  await pass(5 * MINUTE);
  await eventually(() => wall().at(-1)).toMatch(/Final results.*Ada/s);
});

test('end and extend say that they move students’ own deadlines, and that a retry is left unplayed', async () => {
  const { host, student } = await startClassWithDatabase();
  const [ada, bob] = [student(), student('Bob')];
  await host.command('contest start', TWO_COMMUTES);
  expect((await host.command('contest extend', { duration: '1 min' })).text).not.toContain('own deadline');
  await host.command('contest extend', { player: ada, duration: '1h' });
  expect((await host.command('contest extend', { duration: '1 min' })).text).toContain(
    '1 student with extra time has a later',
  );
  await giveUp(await bob.command('play'));
  await host.command('contest retry', { player: bob, round: 1 });
  const { text } = await host.command('contest end');
  expect(text).toMatch(/deadlines moved earlier.*1 student has a retry that is not finished/s);
  expect(text).not.toMatch(/Ada|Bob/);
});

test('a retry after the deadline leaves the debrief as it was', async () => {
  const room = await openFeatures(await newSqlite());
  const ada = room.person('Ada');
  const contest = await room.open({ game: 'mixed', rounds: 3 });
  await room.winAll(ada, contest);
  room.wait(DAY);
  const debrief = async () => (await loadDebrief(room.runtime, room.command())).games;
  const before = await debrief();
  expect(before).toHaveLength(3);
  await room.extend('1h', { player: ada });
  for (const round of [1, 3, 1]) {
    const question = await retryRound(room.runtime, room.command({ player: ada }), round);
    await confirmRetry(room.runtime, room.command().host, question.round.id);
    expect(await debrief()).toEqual(before);
    await room.winAll(ada, contest);
  }
  expect(await debrief()).toEqual(before);
});

test('Debrief takes the place of the status, with its names', async () => {
  const { host, student } = await startClassWithDatabase();
  await host.command('contest start', ONE_COMMUTE);
  await winRound(await student().command('play'));
  await host.command('contest end');
  const status = await host.command('contest status');
  await status.press('Debrief');
  expect([status.text.includes('Ada'), status.now().text.includes('Ada')]).toEqual([true, false]);
  expect(status.now().text).toContain('Debrief');
});

const inChicago = (at) => new Date(at).toLocaleString('sv', { timeZone: 'America/Chicago' }).slice(5, 16);
const timesOf = ({ opensAt, endsAt }) => `${inChicago(opensAt)} to ${inChicago(endsAt)}`;

test.each([
  ['12 March 23:59', '03-14 03:30 to 03-19 23:59'],
  ['7 March 09:00', '03-14 03:30 to 03-14 09:00'],
  ['7 March 03:00', '03-14 03:30 to 03-14 04:00'],
])('a week that opens in the missing hour, after one that closes on %s, runs from %s', async (closes, expected) => {
  const room = await openFeatures(await newSqlite());
  await room.open({ name: 'Week 1', opens: '7 March 02:30', closes, timezone: 'Chicago', repeat: 2 });
  const second = await room.runtime.store.read((db) =>
    db.selectFrom('contests').selectAll().where('name', '=', 'Week 2').executeTakeFirst(),
  );
  expect(timesOf(second)).toBe(expected);
});

test('in an edit, a date alone keeps the hour, and 0 teams are none', async () => {
  const room = await openFeatures(await newSqlite());
  await room.open({ opens: '8 March 9:00', closes: '12 March 17:00', timezone: 'Chicago', teams: 2 });
  const edit = (options) => settled(editContest(room.runtime, room.command(), options, ENGLISH.language));
  expect(timesOf((await edit({ opens: '22 March' })).contest)).toBe('03-22 09:00 to 03-26 17:00');
  expect(timesOf((await edit({ closes: '25 March' })).contest)).toBe('03-22 09:00 to 03-25 17:00');
  expect(await edit({ teams: 1 })).toEqual({ refused: 'one-team' });
  expect((await edit({ teams: 0 })).contest.teams).toBe(0);
});
