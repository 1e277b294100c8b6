import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { DAY } from '../../src/time.js';
import { columnOf, giveUp, ONE_COMMUTE, rowsOf, startClass, tableOf } from '../support/class.js';

const BY_LOGIN = { ...ONE_COMMUTE, 'ask-id': 'login' };
const join = async (student, id) => (await student.command('play')).submit(id);
const idsIn = async (host, contest) =>
  columnOf(await host.command('contest export', contest ? { contest } : {}), 'student_id');

test('without the gradebook, a file holds one contest, with no empty cell and no guessed worth', async () => {
  const { host, student } = await startClass();
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 1' });
  await winRound(await join(student('Ada'), 'ada'));
  await giveUp(await join(student('Bob'), 'bob'));
  await join(student('Ill'), 'ill');
  await host.command('contest end');

  for (const format of ['canvas', 'moodle']) {
    const term = await host.command('contest export', { contest: 'all', format, points: 5 });
    expect([term.files, term.text]).toEqual([[], expect.stringMatching(/`roster`.*one contest at a time/)]);
    const unpriced = await host.command('contest export', { format });
    expect([unpriced.files, unpriced.text]).toEqual([[], expect.stringContaining('`points:10`')]);
  }
  const single = await host.command('contest export', { format: 'moodle', points: 5 });
  expect(tableOf(single)).toEqual([
    ['Username', 'Week 1'],
    ['ada', '5'],
    ['bob', '0'],
  ]);
  expect(single.text).toContain('replaces their marks');
  expect(single.text).toContain('**Week 1** is out of 5.');
  expect(single.text).toContain('made no move (1):** Ill');
  expect(columnOf(await host.command('contest export'), 'score')).toEqual({ Ada: '100', Bob: '0', Ill: '0' });
});

test('a student whose extra time has yet to be used is named', async () => {
  const { host, student } = await startClass();
  await host.command('contest start', BY_LOGIN);
  await host.command('contest end');
  await host.command('contest extend', { player: student('Bob'), duration: '2 days' });
  expect((await host.command('contest export', { contest: 'all' })).text).toContain(
    'their result may change (1):** Bob (Contest 2031-03-03)',
  );
});

test('Canvas cannot take a nickname for a classmate, nor a title for an assignment’s id', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  ada.nick = 'Grace Hopper';
  await host.command('contest start', { ...BY_LOGIN, name: 'Quiz (2)' });
  await winRound(await join(ada, 'Ada7'));
  await winRound(await join(student('Bob'), 'bob'));

  const canvas = await host.command('contest export', { format: 'canvas', points: 20 });
  expect(rowsOf(canvas).map((row) => row.Student)).toEqual(
    expect.arrayContaining(['Grace Hopper (Ada7)', 'Bob (bob)']),
  );
  expect(canvas.text).toMatch(/capitals.*\(1\):\*\* Ada7$/m);
  expect(tableOf(canvas)[0].slice(5)).toEqual(['Quiz [2]']);
  expect(canvas.text).toContain('is out of 20');
});

test('a cancelled contest that asked for emails leaves a term its logins', async () => {
  const { host, student } = await startClass();
  const [ada, bob] = [student('Ada'), student('Bob')];
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 1' });
  await join(ada, 'ada');
  await join(bob, 'bob');
  await host.command('contest end');
  await host.command('contest start', { name: 'Mistake', 'ask-id': 'email' });
  await join(ada, 'ada@example.edu');
  await (await host.command('contest cancel')).press('Yes, cancel it');

  expect(await idsIn(host, 'all')).toEqual({ Ada: 'ada', Bob: 'bob' });
  await host.command('contest student-id', { player: bob, id: 'bob@example.edu' });
  expect(await idsIn(host, 'all')).toEqual({ Ada: 'ada', Bob: 'bob@example.edu' });
});

test('a host’s correction reaches every export of a term that asked for both kinds of id', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 1' });
  await join(ada, 'typo@example.edu');
  await host.command('contest end');
  await host.command('contest start', { name: 'Week 2', 'ask-id': 'email' });
  await join(ada, 'typo@example.edu');

  const corrected = await host.command('contest student-id', { player: ada, id: 'ada@example.edu' });
  expect(corrected.text).toContain('for the whole term');
  expect(await idsIn(host, 'Week 2')).toEqual({ Ada: 'ada@example.edu' });
  expect(await idsIn(host, 'Week 1')).toEqual({ Ada: 'ada@example.edu' });
});

test('in a term that asked for both kinds of id, a contest says which kind a host sets', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 1' });
  await join(ada, 'typo');
  await host.command('contest end');
  await host.command('contest start', { name: 'Week 2', 'ask-id': 'email' });
  await join(ada, 'ada@home.example');

  await host.command('contest student-id', { player: ada, id: 'ada@uni.example', contest: 'Week 1' });
  expect(await idsIn(host, 'Week 1')).toEqual({ Ada: 'ada@uni.example' });
  expect(await idsIn(host, 'Week 2')).toEqual({ Ada: 'ada@home.example' });
});

test('one player in a contest that asked for emails does not empty the ids of a term of logins', async () => {
  const { host, student, thread } = await startClass();
  const [ada, bob, lab] = [student('Ada'), student('Bob'), thread()];
  await host.command('contest start', { ...BY_LOGIN, name: 'Week 1' });
  await join(ada, 'ada');
  await join(bob, 'bob');
  await host.in(lab).command('contest start', { name: 'Make-up', 'ask-id': 'email' });
  await join(ada.in(lab), 'ada@example.edu');
  expect(await idsIn(host, 'all')).toMatchObject({ Bob: 'bob' });
});

test('an id is one fact for a channel and its threads, whoever corrects it and wherever', async () => {
  const { discord, host, student, thread, pass } = await startClass();
  const [ada, otherClass] = [student('Ada'), discord.addChannel()];
  const threads = [thread(), thread(), thread()];
  const expectEverywhere = async (id) => {
    for (const where of threads) expect(await idsIn(host.in(where))).toEqual({ Ada: id });
    expect(await idsIn(host, 'all')).toEqual({ Ada: id });
  };
  await host.in(threads[0]).command('contest start', ONE_COMMUTE);
  await winRound(await ada.in(threads[0]).command('play'));
  await host.in(threads[1]).command('contest start', BY_LOGIN);
  await winRound(await join(ada.in(threads[1]), 'typo'));
  await host.in(otherClass).command('contest start', BY_LOGIN);
  await ada.in(otherClass).command('play');
  await pass(7 * DAY);
  await host.in(threads[2]).command('contest start', BY_LOGIN);
  const board = await ada.in(threads[2]).command('play');
  await expectEverywhere('typo');

  await board.type('Correct my id', '۴۰۱۲۳');
  await expectEverywhere('40123');
  await host.command('contest student-id', { player: ada, id: 'ada' });
  await expectEverywhere('ada');
  await host.in(threads[0]).command('contest student-id', { player: ada, id: '४२' });
  await expectEverywhere('42');
  expect(await idsIn(host.in(otherClass))).toEqual({ Ada: 'typo' });
});

test('a csv ends with the alias, and its name is recognisable and its own', async () => {
  const { host, student } = await startClass();
  await host.command('contest start', { ...ONE_COMMUTE, name: 'Übung 3', anonymous: true });
  const [, alias] = (await student('Ada').command('play')).text.match(/Alias: (.*)/);
  const exported = await host.command('contest export');
  expect(tableOf(exported).map((row) => row.at(-1))).toEqual(['alias', alias]);
  expect(exported.files[0].name).toBe('ubung-3.csv');

  const fileNames = [exported.files[0].name];
  for (const name of ['第一周', '第二周', '试', '是', 'Ubung 3', 'Ubung 3 2', '???', '!!!']) {
    await host.command('contest start', { name, 'opens-in': `${fileNames.length} days` });
    fileNames.push((await host.command('contest export', { contest: name })).files[0].name);
  }
  expect(fileNames.slice(1, 3)).toEqual(['diyizhou.csv', 'dierzhou.csv']);
  expect([...new Set(fileNames)]).toEqual(fileNames);
});
