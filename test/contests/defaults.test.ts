import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { DAY, HOUR } from '../../src/time.js';
import { columnOf, finish, ONE_COMMUTE, rowsOf, startClass, TWO_COMMUTES, tableOf } from '../support/class.js';

/** Week 1 has ended, with Ada in it. Weeks 2 and 3 are still to come. */
async function betweenWeeks(options = {}) {
  const world = await startClass();
  const { host, student, pass } = world;
  const ada = student('Ada');
  await host.command('contest start', { ...ONE_COMMUTE, name: 'Week 1', duration: '1h' });
  await host.command('contest start', { ...options, name: 'Week 3', 'opens-in': '14 days', duration: '1 day' });
  await host.command('contest start', { ...options, name: 'Week 2', 'opens-in': '7 days', duration: '1 day' });
  await winRound(await ada.command('play'));
  await pass(DAY);
  return { ...world, ada };
}

test('a command takes the latest contest that has opened, and between two, those that plan take the next', async () => {
  const { discord, channel, host, ada, pass, settle } = await betweenWeeks();
  const expectDefaults = async (back, ahead) => {
    expect((await host.command('contest export')).text).toContain(back);
    expect((await host.command('contest retry', { player: ada, round: 1 })).text).toContain(back);
    expect((await host.command('contest remove', { player: ada })).text).toContain(back);
    expect((await host.command('contest remove', { player: ada, undo: true })).text).toContain(back);
    expect((await host.command('contest cancel')).text).toContain(ahead);
    expect((await host.command('contest extend', { duration: '1 min' })).text).toContain(ahead);
    expect((await host.command('contest extend', { player: ada, duration: '1 min' })).text).toContain(back);
    expect((await ada.command('play')).text).toContain(ahead);
  };
  await expectDefaults('Week 1', 'Week 2');

  expect((await host.command('contest end')).text).toContain('**Week 1** has ended');
  const early = await host.command('contest end', { contest: 'Week 2' });
  expect(early.text).toMatch(/Week 2.*has not opened.*\/contest cancel/);
  expect((await host.command('contest debrief', { contest: 'Week 2' })).text).toMatch(/Week 2.*has not opened/);
  await settle();
  const results = discord.messagesIn(channel).filter(({ embeds }) => embeds[0]?.title.includes('Final results'));
  expect(results).toHaveLength(1);
  expect(tableOf(await host.command('contest export', { contest: 'all' }))[0].slice(4)).toEqual(['Week 1']);

  await pass(6 * DAY + HOUR);
  await expectDefaults('Week 2', 'Week 2');
  await pass(10 * DAY);
  await expectDefaults('Week 3', 'Week 3');
});

test('student-id reaches the earlier contests', async () => {
  const { host, ada } = await betweenWeeks();
  await host.command('contest student-id', { player: ada, id: 'ada' });
  expect(columnOf(await host.command('contest export'), 'student_id')).toEqual({ Ada: 'ada' });
});

test('advice to extend a past contest says to name it, when extend would take another', async () => {
  const { host, ada } = await betweenWeeks();
  const retried = await (await host.command('contest retry', { player: ada, round: 1 })).press('Yes, erase it');
  const advice = retried.text.split('\n').find((line) => line.includes('/contest extend'));
  expect(advice).toMatch(/Week 1|`contest`/);
});

test('a cancelled contest is passed over', async () => {
  const { host, ada, pass } = await betweenWeeks();
  await pass(6 * DAY + HOUR);
  await (await host.command('contest cancel')).press('Yes, cancel it');
  expect(rowsOf(await host.command('contest export'))).toMatchObject([{ name: 'Ada', score: '100' }]);
  expect((await ada.command('play')).text).toMatch(/Week 3.*has not opened/);
});

test('/play returns to an unfinished contest, and starts no other clock unasked', async () => {
  const { host, student, pass } = await startClass();
  const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => student(name));
  const entered = async () => rowsOf(await host.command('contest export')).map(({ name }) => name);
  await host.command('contest start', { ...TWO_COMMUTES, name: 'Week 1', duration: '1h' });
  await winRound(await ada.command('play'));
  await bob.command('play');
  await cy.command('play');
  for (const player of [ada, bob, cy]) await host.command('contest extend', { player, duration: '10 days' });
  await host.command('contest remove', { player: cy });
  await host.command('contest start', { ...TWO_COMMUTES, name: 'Week 2', 'opens-in': '7 days', duration: '7 days' });
  await pass(DAY);
  const early = await bob.command('play');
  expect(early.text).toContain('Week 1');
  expect(early.has('Go to')).toBe(false);

  await pass(7 * DAY);
  const [adas, bobs] = [await ada.command('play'), await bob.command('play')];
  for (const board of [adas, bobs]) {
    expect(board.text).toContain('Week 1');
    expect(board.buttons).toContain('Go to Week 2');
  }
  expect(await entered()).toEqual([]);

  expect((await bobs.press('Go to Week 2')).text).toContain('Week 2');
  expect(await entered()).toEqual(['Bob']);
  expect((await bob.command('play')).text).toContain('Week 1');
  await finish(adas);
  expect((await ada.command('play')).text).toContain('Week 2');
  expect((await cy.command('play')).text).toContain('Week 2');
  await pass(3 * DAY);
  expect((await bob.command('play')).text).toContain('Week 2');
});

test('a student with a make-up is offered the live lesson also after typing their id', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  await host.command('contest start', { ...ONE_COMMUTE, name: 'Week 1', 'ask-id': 'login' });
  await host.command('contest end');
  await host.command('contest extend', { player: ada, duration: '2 days' });
  await host.command('contest start', { like: 'Week 1', name: 'Week 2' });
  const board = await (await (await ada.command('play')).submit('not a login')).type('Try again', 'ada');
  expect(board.text).toContain('Week 1');
  expect((await board.press('Go to Week 2')).text).toContain('Week 2');
});

test('every suggestion’s label works as its value', async () => {
  const { host, thread } = await startClass();
  await host.in(thread()).command('contest start', { name: 'Lab', rounds: 7 });
  for (const [day, name] of ['2031', 'Week *1*', 'ＡＬＬ in', 'מבחן 🎉'].entries())
    await host.command('contest start', { name, 'opens-in': `${day} days`, rounds: day + 1 });

  for (const locale of ['de', 'zh-CN', 'en-US']) {
    host.locale = locale;
    const suggestions = await host.suggest('contest export', 'contest', '');
    expect(suggestions).toHaveLength(5);
    for (const { name, value } of suggestions) {
      const byLabel = await host.command('contest export', { contest: name });
      expect(byLabel.files[0].name).toBe((await host.command('contest export', { contest: value })).files[0].name);
    }
  }

  const formats = [];
  for (const [week, { name }] of (await host.suggest('contest start', 'like', '')).entries()) {
    const started = await host.command('contest start', { like: name, 'opens-in': `${week + 1} weeks` });
    formats.push(started.text.match(/(\d) rounds?:/)[1]);
  }
  expect(formats.sort()).toEqual(['1', '2', '3', '4', '7']);

  const [zone] = await host.suggest('contest start', 'timezone', 'new york');
  const zoned = await host.command('contest start', { opens: '20 April 9:00', timezone: zone.name });
  expect(zoned.text).toContain(`<t:${Date.parse('2031-04-20T13:00:00Z') / 1000}:f>`);
});
