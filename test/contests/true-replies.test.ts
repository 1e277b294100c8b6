import { expect, test } from 'vitest';
import { isPlaying } from '../../playground/simulated/board-reader.js';
import { winRound } from '../../playground/simulated/player.js';
import { range } from '../../src/games/range.js';
import { HOUR } from '../../src/time.js';
import { columnOf, deleteData, giveUp, ONE_COMMUTE, startClass, TWO_COMMUTES } from '../support/class.js';
import { onBothEngines } from '../support/engines.js';

const scores = async (host) => columnOf(await host.command('contest export'), 'score');

onBothEngines('retry', (newDatabase) => {
  test('asks before it erases points, and erases only those that it named', async () => {
    const { host, student, crash } = await startClass({ DATABASE_URL: await newDatabase() });
    const ada = student('Ada');
    const retry = (round) => host.command('contest retry', { player: ada, round });
    await host.command('contest start', { ...TWO_COMMUTES, name: 'Quiz', duration: '1h' });
    await giveUp(await (await winRound(await ada.command('play'))).press('Next round'));

    const unasked = await retry(2);
    expect(unasked.text).toContain('gets a fresh puzzle for round 2 of **Quiz**');
    expect(unasked.buttons).toEqual([]);
    const declined = await retry(1);
    expect(declined.text).toContain('has 100 points for round 1 of **Quiz**');
    await declined.press('Keep it');
    expect(await scores(host)).toEqual({ Ada: '50' });

    const [question, stale] = [await retry(1), await retry(1)];
    await crash();
    const answers = await Promise.all([question.press('Yes, erase it'), question.press('Yes, erase it')]);
    expect(answers.filter(({ text }) => text.includes('100 points for that round are erased'))).toHaveLength(1);
    expect(await scores(host)).toEqual({ Ada: '0' });

    await winRound(await ada.command('play'));
    expect((await stale.press('Yes, erase it')).text).toContain('nothing was erased');
    const beforeRemoval = await retry(1);
    await host.command('contest remove', { player: ada });
    expect((await beforeRemoval.press('Yes, erase it')).text).toContain('is removed');
    await host.command('contest remove', { player: ada, undo: true });
    expect(await scores(host)).toEqual({ Ada: '50' });
  });
});

test('retry says whose score the class would see fall, and only when it would', async () => {
  const { host, student } = await startClass();
  const ask = async (player) => (await host.command('contest retry', { player, round: 1 })).text;
  await host.command('contest start', { ...ONE_COMMUTE, teams: 2 });
  const players = range(11).map((index) => student(`Student ${index}`));
  for (const player of players) await winRound(await player.command('play'));
  const questions = await Promise.all(players.map(ask));
  expect(questions.filter((text) => text.includes('see their score fall on the live card'))).toHaveLength(10);
  expect(questions.filter((text) => text.includes('see their team’s score fall'))).toHaveLength(1);
  await host.command('contest end');
  expect(await ask(players[0])).toMatch(/^(?!.*card).*100 points/s);
});

test('extend and end speak of playing only for students who have something to play', async () => {
  const { host, student } = await startClass();
  const [done, playing, absent, removed, gone] = ['Ada', 'Bob', 'Cy', 'Dee', 'Eve'].map((name) => student(name));
  const extend = async (player) => (await host.command('contest extend', { player, duration: '1h' })).text;
  await host.command('contest start', ONE_COMMUTE);
  await winRound(await done.command('play'));
  for (const player of [playing, removed, gone]) await player.command('play');
  for (const player of [playing, absent, removed, gone]) expect(await extend(player)).toContain('can play');
  await host.command('contest remove', { player: removed });
  await deleteData(gone);

  expect(await extend(done)).toContain('has finished every round');
  expect(await extend(removed)).toContain('is removed');
  expect(await extend(gone)).toContain('deleted their data');
  expect((await host.command('contest end')).text).toContain('2 students have extra time');
  await (await host.command('contest end')).press('Yes');
  expect((await playing.command('play')).text).toContain('Time is up');
  expect((await absent.command('play')).text).toContain('has ended');

  await extend(playing);
  await winRound(await playing.command('play'));
  expect((await host.command('contest end')).text).not.toContain('extra time');
});

test('a cancellation is announced once, before the results or after them', async () => {
  const { discord, host, student, thread, posted, read, shows, settle } = await startClass();
  for (const hasEnded of [false, true]) {
    const where = thread();
    await host.in(where).command('contest start', ONE_COMMUTE);
    await winRound(await student('Ada', where).command('play'));
    if (hasEnded) await host.in(where).command('contest end');
    const results = hasEnded && (await posted('Final results', where));
    const question = await host.in(where).command('contest cancel');
    await Promise.all([question.press('Yes, cancel it'), question.press('Yes, cancel it')]);
    if (results) await shows(results, 'withdrawn');
    await shows(discord.messagesIn(where)[0], 'cancelled');
    await settle();

    const texts = discord.messagesIn(where).map(read);
    expect(texts).toHaveLength(hasEnded ? 2 : 1);
    expect(texts.filter((text) => text.includes('cancelled'))).toHaveLength(1);
    expect(texts.join()).not.toContain('Ada');
  }
});

test('a deleted player’s old boards do not blame idle days', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  await host.command('contest start', TWO_COMMUTES);
  const [free, daily, round] = [await ada.command('commute'), await ada.command('daily'), await ada.command('play')];
  const between = await winRound(round);
  await deleteData(ada);
  const presses = [free.press('Bus'), daily.press('Bus'), between.press('Next round'), between.press('Review')];
  for (const { text } of await Promise.all(presses)) {
    expect(text).toContain('no longer stored');
    expect(text).not.toMatch(/idle|30/);
  }
});

test('undoing a removal does not say that a player is back who cannot play', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  await host.command('contest start', ONE_COMMUTE);
  await ada.command('play');
  await deleteData(ada);
  await host.command('contest remove', { player: ada });
  const undone = await host.command('contest remove', { player: ada, undo: true });
  expect((await ada.command('play')).text).toContain('no second attempt');
  expect(undone.text).not.toContain('is back');
});

test('a text box that is sent twice counts once, and needs no apology', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  const sendTwice = async (box, text, expected) => {
    const answers = [...(await Promise.all([box.submit(text), box.submit(text)])), await box.submit(text)];
    for (const answer of answers) {
      expect(answer.text).toContain(expected);
      expect(answer.text).not.toContain('⚠️');
    }
    return answers[0];
  };
  const placed = await sendTwice(
    await (await ada.command('map', { size: 9 })).press('Place X'),
    '4 3',
    'row 4 column 3',
  );
  await sendTwice(await placed.press('Type a move'), 'North 2', 'row 2 column 3');
  await host.command('contest start', { game: 'hunt', 'ask-id': 'login' });
  const round = await sendTwice(await ada.command('play'), 'ada', 'Your id: ada');
  await sendTwice(await round.press('Type a move'), 'n 3', 'Explorer: (5, 8)');
});

test('a student whose time ran out is told so, and is warned before a Review closes the round', async () => {
  const { host, student, pass } = await startClass();
  const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => student(name));
  await host.command('contest start', { ...TWO_COMMUTES, duration: '1h' });
  const between = await winRound(await ada.command('play'));
  await bob.command('play');
  await cy.command('play');
  await pass(HOUR);
  expect((await between.press('Next round')).text).toContain('Time is up');
  expect((await ada.command('play')).text).toContain('Time is up');
  expect((await between.press('Review')).text).toContain('Fewest moves');

  const warning = await (await bob.command('play')).press('Review');
  expect(warning.text).toContain('closes this round for good');
  expect(warning.text).not.toContain('Fewest moves');
  await host.command('contest extend', { player: bob, duration: '1h' });
  const reprieved = await warning.press('Yes, review it');
  expect(isPlaying(reprieved)).toBe(true);
  expect((await winRound(reprieved)).text).toContain('100 points');

  const review = await (await (await cy.command('play')).press('Review')).press('Yes, review it');
  expect(review.text).toContain('Fewest moves');
  expect((await host.command('contest extend', { player: cy, duration: '1h' })).text).toMatch(/round 1.*stays at 0/);
  expect((await (await cy.command('play')).press('Next round')).text).toContain('Round 2 of 2');
});

test('giving up after the deadline does nothing, so extra time still reopens the round', async () => {
  const { host, student, pass } = await startClass();
  await host.command('contest start', { ...ONE_COMMUTE, duration: '1h' });
  const ada = student('Ada');
  const question = await (await ada.command('play')).press('Give up');
  await pass(HOUR);
  expect((await question.press('Yes, give up')).text).toContain('Time is up');
  await host.command('contest extend', { player: ada, duration: '1h' });
  expect((await winRound(await ada.command('play'))).text).toContain('100 points');
});
