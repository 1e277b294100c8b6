import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { DAY } from '../../src/time.js';
import { columnOf, download, giveUp, ONE_COMMUTE, rowsOf } from '../support/class.js';
import { startClassWithDatabase } from '../support/class-database.js';
import { newSqlite, onBothEngines } from '../support/engines.js';

/** Holds a contest that asks for logins, in which one student plays. */
async function hold(host, player, name, id, play = winRound) {
  await host.command('contest start', { ...ONE_COMMUTE, name, 'ask-id': 'login' });
  const first = await player.command('play');
  await play(first.modal ? await first.submit(id) : first);
  await host.command('contest end');
}

onBothEngines('a new term', (newDatabase) => {
  test('gives a student who takes the course again no mark from last time, and keeps the old results', async () => {
    const { host, student, thread, pass } = await startClassWithDatabase(newDatabase);
    const [ada, bob, section] = [student(), student('Bob'), thread()];
    await host.command('contest extra-time', { player: bob, factor: 1.5 });
    await hold(host, ada, 'Week 1', 'ada1');
    await hold(host.in(section), bob.in(section), 'Week 2', 'bob2');
    await pass(200 * DAY);
    for (const where of [host, host.in(section)])
      expect((await where.command('contest start', { name: 'week 1' })).text).toContain('/contest new-term');

    const begun = await host.in(section).command('contest new-term');
    expect(rowsOf(begun)).toMatchObject([
      { student_id: 'ada1', 'Week 1': '100' },
      { student_id: 'bob2', 'Week 2': '100' },
    ]);
    expect((await host.command('contest status')).text).toContain('There is no contest');
    expect((await host.command('leaderboard', { board: 'contests' })).text).toContain('no scores');

    // Extra time that was given for the new term survives the command's repetition.
    await host.command('contest extra-time', { player: ada, factor: 2 });
    const again = await host.command('contest new-term');
    expect([again.text, again.buttons, rowsOf(again)]).toEqual([begun.text, begun.buttons, rowsOf(begun)]);
    expect((await host.command('contest status')).text).toMatch(/contest\nAda · 2 times as long$/);

    // A new student may have the login of one who has left.
    await hold(host, ada, 'Week 1', 'ada1', giveUp);
    await host.command('contest student-id', { player: ada, id: 'bob2' });
    const now = await host.command('contest export', { contest: 'all' });
    expect(rowsOf(now)).toEqual([expect.objectContaining({ student_id: 'bob2', 'Week 1': '0' })]);
    expect(now.text).not.toContain('same student');

    const [, earlier] = await host.suggest('contest export', 'contest', 'Week 1');
    expect(earlier.name).toMatch(/^Week 1 \(2027-03-01/);
    for (const contest of [earlier.value, earlier.name])
      expect(rowsOf(await host.command('contest export', { contest }))).toMatchObject([
        { student_id: 'ada1', score: '100' },
      ]);
    expect((await host.command('contest extend', { contest: earlier.value, duration: '1h' })).text).toContain(
      'earlier term',
    );
  });

  test('can erase the earlier ones, with the ids that the server remembers only for them', async () => {
    const { discord, host, student, rows } = await startClassWithDatabase(newDatabase);
    const [ada, bob, physics] = [student(), student('Bob'), discord.addChannel()];
    await hold(host, ada, 'Spring quiz', 'ada1');
    await hold(host, bob, 'Spring exam', 'bob2');
    await hold(host.in(physics), bob.in(physics), 'Physics', 'bob2');
    const question = await (await host.command('contest new-term')).press('Delete earlier terms');
    expect(question.text).toContain('2 contests');
    // This term ends after the question, so the answer does not cover it.
    await hold(host, bob, 'Summer quiz', 'bob2');
    await host.command('contest new-term');

    await question.press('Yes, delete');
    expect(await download(ada)).not.toMatch(/Spring|ada1/);
    expect(JSON.parse(await download(ada)).games).toEqual([]);
    expect((await rows('contests')).map(({ name }) => name).sort()).toEqual(['Physics', 'Summer quiz']);
    expect(await rows('studentIds')).toMatchObject([{ studentId: 'bob2' }]);
  });
});

test('an erased term leaves no trace in the files', async () => {
  const path = await newSqlite();
  const { host, student } = await startClassWithDatabase(() => path);
  await hold(host, student(), 'Quiz', 'traceable7');
  const files = () =>
    readdirSync(dirname(path))
      .map((name) => readFileSync(join(dirname(path), name), 'latin1'))
      .join();
  await (await (await host.command('contest new-term')).press('Delete')).press('Yes, delete');
  expect(files()).not.toContain('traceable7');
});

test('a term does not end while a contest is open or queued, or someone can still play one', async () => {
  const { host, student, thread } = await startClassWithDatabase();
  const section = host.in(thread());
  const refusal = async () => (await host.command('contest new-term')).text;
  await section.command('contest start', { name: 'Later', 'opens-in': '1 day' });
  expect(await refusal()).toContain(`**Later** in <#${section.channel.id}> is still open or queued`);
  await (await section.command('contest cancel')).press('Yes');

  await host.command('contest start', { name: 'Quiz' });
  await host.command('contest end');
  for (const whom of [{ player: student() }, {}]) {
    await host.command('contest extend', { duration: '1h', ...whom });
    expect(await refusal()).toContain('can still play **Quiz**');
    await (await host.command('contest end')).press('Yes');
  }
  expect(await refusal()).toContain('A new term has begun');
});

test('a private thread is a term of its own, but loses the channel’s extra time with the channel’s term', async () => {
  const { host, student, thread, rows } = await startClassWithDatabase();
  const [ada, tutorial] = [student(), thread('private-thread')];
  await host.command('contest extra-time', { player: ada, factor: 2 });
  await hold(host.in(tutorial), ada.in(tutorial), 'First', 'ada1');
  expect((await host.in(tutorial).command('contest new-term')).text).toContain('so it stays');
  expect(await rows('extraTimes')).toHaveLength(1);

  await hold(host.in(tutorial), ada.in(tutorial), 'Second', 'ada1');
  await host.in(tutorial).command('contest start', { name: 'Third', 'opens-in': '1 day' });
  expect((await host.command('contest new-term')).text).toContain('has ended, also for the channel’s private threads');
  expect((await host.in(tutorial).command('contest status', { contest: 'Third', player: ada })).text).not.toContain(
    'extra time',
  );
  expect(columnOf(await host.in(tutorial).command('contest export', { contest: 'all' }), 'Second')).toEqual({
    Ada: '100',
  });
});

test('a channel whose contests are all in private threads ends its extra time once for each of their terms', async () => {
  const { host, student, thread, rows } = await startClassWithDatabase();
  const [ada, tutorial] = [student(), thread('private-thread')];
  for (const name of ['Spring', 'Autumn']) {
    await host.command('contest new-term');
    expect(await rows('extraTimes')).toEqual([]);
    await host.command('contest extra-time', { player: ada, factor: 2 });
    await host.command('contest new-term');
    expect(await rows('extraTimes')).toHaveLength(1);
    await hold(host.in(tutorial), ada.in(tutorial), name, 'ada1');
  }
});

test('sections may share a name, but an edit cannot move one into another class’s time', async () => {
  const { host, thread } = await startClassWithDatabase();
  const section = host.in(thread());
  await host.command('contest start', { name: 'Week 1' });
  expect((await section.command('contest start', { name: 'Week 1', 'opens-in': '29 days' })).text).toContain('opens');
  expect((await section.command('contest edit', { 'opens-in': '32 days' })).text).toContain('/contest new-term');
  await section.command('contest edit', { 'opens-in': '32 days', name: 'Week 5' });
  expect((await section.command('contest edit', { name: 'Week 1' })).text).toContain('/contest new-term');
});

test('an id that a host has corrected is asked for again in a channel that has used it too', async () => {
  const { discord, host, student } = await startClassWithDatabase();
  const [bob, physics] = [student('Bob'), discord.addChannel()];
  await hold(host, bob, 'Quiz', 'ada1');
  await hold(host.in(physics), bob.in(physics), 'Week 1');
  await host.command('contest student-id', { player: bob, id: 'bob2' });
  expect((await host.in(physics).command('contest export')).text).toMatch(/Check these ids.* Bob \(ada1\)/);
  await hold(host.in(physics), bob.in(physics), 'Week 2', 'bob2');
  const term = await host.in(physics).command('contest export', { contest: 'all' });
  expect(rowsOf(term)).toMatchObject([{ student_id: 'bob2', 'Week 1': '100', 'Week 2': '100' }]);
  expect(term.text).toMatch(/\*\*Week 1\*\* · <t:\d+:D>\n\*\*Week 2\*\* · <t:\d+:D>/);
});
