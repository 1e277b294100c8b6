import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { columnOf, deleteData, download, giveUp, ONE_COMMUTE, tableOf } from '../support/class.js';
import { startClassWithDatabase } from '../support/class-database.js';
import { onBothEngines } from '../support/engines.js';

const BY_LOGIN = { ...ONE_COMMUTE, 'ask-id': 'login' };
const NOTICE = 'Another account has given the same id';
const join = async (student, id) => (await student.command('play')).submit(id);

/** Ada wins Week 1 as `00417`, and Week 2 is open. */
async function setUp(newDatabase) {
  const world = await startClassWithDatabase(newDatabase);
  const { host, student } = world;
  const [ada, eve] = [student('Ada'), student('Eve')];
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 1' });
  await winRound(await join(ada, '00417'));
  await host.command('contest end');
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 2' });
  const imported = async (contest) =>
    tableOf(await host.command('contest export', { contest, format: 'moodle', points: 10 })).slice(1);
  const setId = (player, id) => host.command('contest student-id', { player, id });
  return { ...world, ada, eve, imported, setId };
}

onBothEngines('an id that two accounts gave', (newDatabase) => {
  test('is in no import until the host gives one of them another', async () => {
    const { host, eve, imported, setId } = await setUp(newDatabase);
    const board = await join(eve, '#417@uni.example');
    expect(board.text).toContain(NOTICE);
    expect(board.text).not.toContain('Ada');
    await giveUp(board);
    expect([await imported('Week 1'), await imported('Week 2')]).toEqual([[], []]);
    expect((await host.command('contest export')).text).toContain('Eve (417@uni.example), Ada (00417)');

    await setId(eve, 'eve');
    expect([await imported('Week 1'), await imported('Week 2')]).toEqual([[['00417', '10']], [['eve', '0']]]);
  });

  test('is told to its holders alone, when a class joins at once with ids that are known', async () => {
    const { host, student, ada, eve } = await setUp(newDatabase);
    const bob = student('Bob');
    await Promise.all([join(eve, '417'), join(bob, 'bob')]);
    await host.command('contest end');
    await host.command('contest start', { ...BY_LOGIN, name: 'Week 3' });
    const boards = await Promise.all([ada, bob, eve].map((player) => player.command('play')));
    expect(boards.map(({ text }) => [text.match(/Your id: (\w+)/)[1], text.includes(NOTICE)])).toEqual([
      ['00417', true],
      ['bob', false],
      ['417', true],
    ]);
  });

  test('becomes one row with the better results once the host confirms, until a third gives it', async () => {
    const { host, student, ada, eve, imported, setId } = await setUp(newDatabase);
    await giveUp(await ada.command('play'));
    await winRound(await join(eve, '417'));
    const question = await setId(eve, '417');
    expect(await imported('Week 2')).toEqual([]);
    expect((await question.press('Yes, same student')).text).toContain('now one student');
    expect(await imported('Week 2')).toEqual([['00417', '10']]);
    const term = tableOf(await host.command('contest export', { contest: 'all' }));
    expect(term.slice(1).map((row) => row.slice(-2))).toEqual([['100', '100']]);
    expect((await eve.command('play')).text).not.toContain(NOTICE);

    const third = student('Third');
    expect((await join(third, '417')).text).toContain(NOTICE);
    expect(await imported('Week 2')).toEqual([]);
    await setId(third, 'third');
    await setId(eve, 'eve');
    expect(await imported('Week 2')).toEqual([
      ['eve', '10'],
      ['00417', '0'],
    ]);
  });
});

test('an id still counts after its contest is cancelled or its player removed, and not after they delete it', async () => {
  const { host, eve, imported } = await setUp();
  await join(eve, '417');
  await host.command('contest remove', { player: eve });
  expect(await imported('Week 1')).toEqual([]);
  await (await host.command('contest cancel')).press('Yes, cancel it');
  expect(await imported('Week 1')).toEqual([]);
  expect(JSON.parse(await download(eve)).termIds).toMatchObject([{ studentId: '417' }]);
  await deleteData(eve);
  expect(await imported('Week 1')).toEqual([['00417', '10']]);
});

test('two swapped ids are corrected one after the other, and no mark is written in between', async () => {
  const { ada, eve, setId, imported } = await setUp();
  await join(eve, 'eve');
  const declined = await (await setId(ada, 'eve')).press('No');
  expect(declined.text).toContain('They stay two students');
  expect(await imported('Week 1')).toEqual([]);
  expect((await setId(eve, '00417')).buttons).toEqual([]);
  expect(await imported('Week 1')).toEqual([['eve', '10']]);
});

test('a question joins no accounts by itself, and lapses when an id changes', async () => {
  const { host, ada, eve, pass, setId } = await setUp();
  const board = await join(eve, 'eve');
  const question = await setId(ada, 'eve');
  await pass(1000);
  await board.type('Correct my id', 'bob');
  expect((await question.press('Yes, same student')).text).toContain('has changed since');
  expect(columnOf(await host.command('contest export', { contest: 'all' }), 'student_id')).toEqual({
    Ada: 'eve',
    Eve: 'bob',
  });
});

test('a student who changes an id that has results is named, and cannot change one that a host set', async () => {
  const { host, ada, setId } = await setUp();
  const board = await (await ada.command('play')).type('Correct my id', 'bob');
  expect((await host.command('contest export')).text).toContain('Ada (now bob, before 00417)');
  await setId(ada, 'ada');
  expect((await board.type('Correct my id', 'bob')).text).toContain('Only a host can change your id');
  const exported = await host.command('contest export');
  expect(columnOf(exported, 'student_id')).toEqual({ Ada: 'ada' });
  expect(exported.text).not.toContain('before');
});

test('another channel’s host changes an id neither in this term nor in a new one, which asks again', async () => {
  const { discord, host, ada } = await setUp();
  const [theirs, later] = [discord.addChannel(), discord.addChannel()];
  for (const where of [theirs, later]) await host.in(where).command('contest start', BY_LOGIN);
  await host.in(theirs).command('contest student-id', { player: ada, id: 'other' });
  await ada.in(theirs).command('play');
  await join(ada.in(later), '00417');
  await ada.command('play');
  const idFor = async (teacher) => columnOf(await teacher.command('contest export'), 'student_id').Ada;
  expect([await idFor(host), await idFor(host.in(later)), await idFor(host.in(theirs))]).toEqual([
    "'00417",
    "'00417",
    'other',
  ]);
});
