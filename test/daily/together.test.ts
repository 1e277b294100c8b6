import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { isPlaying } from '../../playground/simulated/board-reader.js';
import { winRound } from '../../playground/simulated/player.js';
import { DAY, HOUR } from '../../src/time.js';
import { startDiscord } from '../support/bot.js';
import { deleteData, finish, giveUp, puzzlesOf, startClass } from '../support/class.js';
import { newSqlite, onBothEngines } from '../support/engines.js';

const skim = async (person) => finish(await person.command('daily'), giveUp);
const streaksOf = async (person) => (await person.command('stats')).text.match(/Streak: .*/)[0];

onBothEngines('the daily', (newDatabase) => {
  test('is the same for everyone, in any place and process, and new each day', async () => {
    const { discord, student, crash, pass } = await startClass({ DATABASE_URL: await newDatabase() });
    const places = [{}, { kind: 'dm' }, { guildId: discord.guildIds[1] }, { kind: 'group' }];
    const [late, ...early] = places.map((place) => student('Ada', discord.addChannel(place)));
    await Promise.all(early.map(skim));
    const puzzles = await puzzlesOf(early[0]);
    expect(puzzles).toHaveLength(3);
    for (const player of early) {
      expect(await puzzlesOf(player)).toEqual(puzzles);
      await deleteData(player);
    }
    await crash();
    await skim(late);
    expect(await puzzlesOf(late)).toEqual(puzzles);
    expect((await early[0].command('daily')).text).toContain('no second attempt');

    await pass(DAY);
    await skim(late);
    expect((await puzzlesOf(late)).slice(3)).not.toEqual(puzzles);
  });
});

test('the date does not give the puzzles away', async () => {
  const dealOnNewBot = async () => {
    const ada = (await startClass()).student();
    await skim(ada);
    return puzzlesOf(ada);
  };
  expect(await dealOnNewBot()).not.toEqual(await dealOnNewBot());
});

test('rounds that release 1 had dealt stay as they are', async () => {
  const world = await startDiscord({ now: Date.parse('2027-03-01T18:00:00Z') });
  const [ada, bob, file] = [world.student('Ada'), world.student('Bob'), await newSqlite()];
  copyFileSync(new URL('../fixtures/release-1/wayfinder.db', import.meta.url), file);
  const old = new Sqlite(file);
  const thatDaily = "contest_id = 'daily-2027-03-01'";
  for (const table of ['entries', 'sessions']) old.exec(`update ${table} set user_id = '${ada.id}' where ${thatDaily}`);
  const dealt = old.prepare(`select puzzle from sessions where ${thatDaily} order by round`).pluck().all();
  old.close();
  expect(dealt).toHaveLength(3);

  await world.start({ DATABASE_URL: file });
  await skim(bob);
  expect((await ada.command('daily')).text).toContain('Rank 1 of 2 today');
  expect(await puzzlesOf(ada)).toEqual(dealt.map((puzzle) => JSON.parse(puzzle)));
});

test('a finished daily leads with the score and the streak, and ranks among those who have finished', async () => {
  const { discord, student, pass } = await startClass();
  const lead = ({ message }) =>
    message.embeds[0].description
      .split('\n')
      .slice(0, 2)
      .map((line) => line.replace(/(?<=today).*/, ''));
  const [ada, bob] = [student('Ada'), student('Bob', discord.addChannel({ kind: 'dm' }))];
  await winRound(await student('Unfinished').command('daily'));
  const adas = await skim(ada);
  expect(lead(adas)).toEqual(['**Score: 0 of 100 · 🔥 Streak: 1**', 'Rank 1 of 1 today']);
  expect(lead(await finish(await bob.command('daily')))).toEqual([
    '**Score: 100 of 100 · 🔥 Streak: 1**',
    'Rank 1 of 2 today',
  ]);
  const slow = await student('Cy').command('daily');
  await pass(HOUR);
  expect((await finish(slow, giveUp)).text).toContain('Rank 3 of 3 today');
  expect((await ada.command('daily')).text).toContain('Rank 2 of 3 today');

  const overnight = await student('Dee').command('daily');
  await pass(DAY);
  expect((await finish(overnight)).text).toMatch(/Rank [12] of 4 that day/);
  expect((await skim(ada)).text).toContain('Rank 1 of 1 today');
});

test('Share works once in each channel, spoils nothing, and invites others to play', async () => {
  const { discord, channel, student, thread, crash } = await startClass();
  const [ada, bob] = [student('Ada'), student('Bob')];
  const last = await finish(await ada.command('daily'));
  const answers = await Promise.all([last.press('Share'), last.press('Share')]);
  expect(answers.filter(({ text }) => text.includes('already'))).toHaveLength(1);
  const [post, ...more] = discord.messagesIn(channel);
  expect(more).toEqual([]);
  expect(post.content).toMatch(
    /^.*Ada\n(?:\S+ 🟩+ \d moves?, par \d(?: · \*\*\d under par\*\*)?\n){3}Score: 100 · \d+ s · 🔥 Streak: 1$/u,
  );

  await crash();
  expect((await last.press('Share')).text).toContain('already');
  for (const where of [thread(), discord.addChannel({ kind: 'group' })])
    expect((await (await ada.in(where).command('daily')).press('Share')).isPrivate).toBe(false);

  const bobs = await bob.look(post).press('Play');
  expect(bobs.isPrivate).toBe(true);
  expect(isPlaying(bobs)).toBe(true);
  expect((await ada.look(post).press('Play')).text).toContain('Score: 100 of 100');
  expect(discord.messagesIn(channel)).toEqual([post]);
});

test('a share that Discord refused, or showed to nobody, is not used up', async () => {
  const { discord, channel, student } = await startClass();
  const last = await skim(student('Ada'));
  for (const refusal of [
    { status: 400, code: 200000 },
    { status: 403, code: 50013 },
  ]) {
    discord.intercept = () => {
      discord.intercept = undefined;
      return refusal;
    };
    expect((await last.press('Share')).text).toContain('nothing was shared');
  }
  channel.forcesPrivate = true;
  const hidden = await last.press('Share');
  await expect.poll(() => hidden.now().text).toContain('nothing was shared');
  channel.forcesPrivate = false;
  expect((await last.press('Share')).isPrivate).toBe(false);
});

test('a share that failed in an outage is not called shared', async () => {
  const { discord, channel, student } = await startClass();
  const last = await skim(student('Ada'));
  let failures = 0;
  // The library tries four times. The apology that follows gets through.
  discord.intercept = () => (failures++ < 4 ? { status: 503 } : undefined);
  await last.press('Share');
  expect(discord.messagesIn(channel)).toEqual([]);
  expect((await last.press('Share')).text).not.toContain('You have shared');
});

test('a streak lives on within 48 hours or on the next day, and cannot be mended once its daily has closed', async () => {
  const { student, pass } = await startClass({}, { now: Date.parse('2031-03-03T18:00:00-05:00') });
  const ada = student('Ada');
  await skim(ada);
  await pass(26 * HOUR);
  expect(await streaksOf(ada)).toBe('Streak: 1 · Best streak: 1');
  expect((await skim(ada)).text).toContain('Streak: 2');
  await pass(47.5 * HOUR);
  const begunInTime = await ada.command('daily');
  await pass(2 * HOUR);
  expect((await finish(begunInTime, giveUp)).text).toContain('Streak: 3');

  await pass(DAY);
  const secondRound = await (await giveUp(await ada.command('daily'))).press('Next round');
  const lastRound = await (await giveUp(secondRound)).press('Next round');
  const question = await lastRound.press('Give up');
  await pass(2 * DAY);
  expect(await streaksOf(ada)).toBe('Streak: 0 · Best streak: 3');
  expect((await skim(ada)).text).toContain('Streak: 1');

  const expired = await question.press('Yes, give up');
  expect(expired.text).toContain('Time is up');
  expect((await expired.press('Review')).text).toContain('Map review');
  await expired.pressId(
    expired.message.components.at(-2).components[0].custom_id.replace('review', 'close-and-review'),
  );
  expect(await streaksOf(ada)).toBe('Streak: 1 · Best streak: 3');
});

test('a share leads to its own day, and puts someone who played in a DM on the server’s boards', async () => {
  const { discord, channel, student, pass } = await startClass();
  const [ada, bob] = [student('Ada'), student('Bob')];
  const inDm = await finish(await ada.in(discord.addChannel({ kind: 'dm' })).command('daily'));
  expect((await inDm.press('Share')).text).toContain('Use `/daily` in a server’s channel');
  const here = await ada.command('daily');
  expect((await bob.command('leaderboard')).text).toContain('Nobody has finished this daily');
  await here.press('Share');
  await expect.poll(async () => (await bob.command('leaderboard')).text).toContain('Ada');

  const [post] = discord.messagesIn(channel);
  await pass(DAY);
  const late = await finish(await bob.look(post).press('Play'), giveUp);
  expect(await puzzlesOf(bob)).toEqual(await puzzlesOf(ada));
  expect(late.text).not.toContain('The next daily opens');
  expect((await late.press('Today’s daily')).text).toContain('Daily 2031-03-04');
  await pass(DAY);
  expect((await student('Cy').look(post).press('Play')).text).toContain('That daily is over');
});

test('a daily finished in a DM can be shared in a server after midnight', async () => {
  const { discord, student, pass } = await startClass();
  const ada = student('Ada');
  const inDm = ada.in(discord.addChannel({ kind: 'dm' }));
  await finish(await inDm.command('daily'));
  await pass(13 * HOUR);
  const todays = await ada.command('daily');
  expect(todays.text).toContain('Daily 2031-03-04');
  expect((await (await todays.press('Yesterday’s daily')).press('Share')).text).toContain('daily 2031-03-03');
  await expect
    .poll(async () => (await ada.command('leaderboard', { board: 'week' })).text)
    .toContain('winner: **Ada**');
});

test('a share that nothing got through for is posted by the next press', async () => {
  const { discord, channel, student, bot } = await startClass();
  const last = await skim(student('Ada'));
  discord.intercept = () => ({ status: 503 });
  last.press('Share').catch(() => {});
  await bot.prints('could not be answered');
  discord.intercept = undefined;
  await last.press('Share');
  expect(discord.messagesIn(channel)).toHaveLength(1);
});

test('the week runs from Monday, names last week’s champion and yesterday’s winner, and is posted once', async () => {
  const { discord, channel, student, pass } = await startClass();
  const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => student(name));
  await pass(6 * DAY);
  await finish(await cy.command('daily'));
  await pass(DAY);
  await finish(await ada.command('daily'));
  await pass(5 * DAY);
  await finish(await bob.command('daily'));
  await skim(ada);
  await pass(DAY);
  await finish(await ada.command('daily'));

  const week = await bob.command('leaderboard', { board: 'week' });
  expect(week.text).toMatch(/1\.\*\* Ada · \*\*200\*\* · 3 days · \d+ moves.*\n.*2\.\*\* Bob · \*\*100\*\*/);
  expect(week.text).toContain('Yesterday’s winner: **Bob**');
  expect(week.text).toContain('Your rank: **2 of 2**');
  await Promise.all([week.press('Post'), week.press('Post')]);
  const posts = discord.messagesIn(channel).map((message) => cy.look(message).text);
  expect(posts).toHaveLength(1);
  expect(posts[0]).toMatch(/Ada.*Bob/s);
  expect(posts[0]).toContain('Last week’s champion: **Cy**');
  expect(posts[0]).not.toMatch(/\.\*\* Cy|Your rank/);
});
