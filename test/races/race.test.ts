import { expect, test } from 'vitest';
import { ClientRefusal } from '../../playground/local-discord/index.js';
import { isPlaying } from '../../playground/simulated/board-reader.js';
import { winRound } from '../../playground/simulated/player.js';
import { range } from '../../src/games/range.js';
import { translatorFor } from '../../src/languages/list.js';
import { MINUTE, SECOND } from '../../src/time.js';
import { deleteData, download, finish, giveUp, ONE_COMMUTE, puzzlesOf, rowsOf, startClass } from '../support/class.js';
import { onBothEngines } from '../support/engines.js';

const play = (person, card) => person.look(card.message).press('Play');
const racesOf = async (person) => (await person.command('stats')).text.match(/Races entered: .*/)[0];

onBothEngines('a race', (newDatabase) => {
  const start = async (options) => startClass({ DATABASE_URL: await newDatabase() }, options);

  test('runs from its card to its results and one rematch', async () => {
    const { discord, channel, student, pass, read, shows, settle } = await start();
    const players = ['Ada', 'Bob', 'Cy', 'Dee'].map((name) => student(name));
    const [ada, bob, cy, dee] = players;
    const card = await ada.command('race');
    expect(card.isPrivate).toBe(false);
    expect(card.text).toContain('3 rounds: Commute, Hunt, Map · Easy');

    const adas = await play(ada, card);
    expect(adas.isPrivate).toBe(true);
    expect(adas.has('Hint')).toBe(false);
    expect((await play(ada, card)).text).toBe(adas.text);
    expect((await finish(adas)).text).toContain('Score: 100 of 100');
    expect(isPlaying(await play(ada, card))).toBe(false);
    await pass(MINUTE);
    await settle();
    expect(read(card.message)).not.toContain('Race results');

    const [bobs, cys, dees] = await Promise.all([bob, cy, dee].map((player) => play(player, card)));
    const between = await winRound(bobs);
    const running = await shows(card.message, /Bob · \*\*33.*1 of 3 played/);
    expect(running).not.toMatch(/miles|route|Explorer|Distance|row \d/);
    await finish(between, giveUp);
    await finish(await winRound(await (await winRound(cys)).press('Next round')), giveUp);
    await finish(dees, giveUp);
    await pass(10 * SECOND);
    const results = await shows(card.message, 'Race results');
    expect(results).toMatch(/🥇 Ada.*\n🥈 Cy.*\n🥉 Bob.*\n\*\*4\.\*\* Dee/);
    expect(results.match(/^Ada: .+\nCy: .+\nBob: .+$/gm)).toHaveLength(3);
    // Nobody could have known the shortest way to a hidden treasure.
    expect(results.match(/Fewest moves/g)).toHaveLength(2);
    const puzzles = await puzzlesOf(ada);
    for (const player of [bob, cy, dee]) expect(await puzzlesOf(player)).toEqual(puzzles);
    expect(await racesOf(ada)).toBe('Races entered: 1 · won: 1');
    expect(await racesOf(cy)).toBe('Races entered: 1 · won: 0');

    const answers = await Promise.all(players.map((player) => player.look(card.now().message).press('Rematch')));
    expect(discord.messagesIn(channel)).toHaveLength(2);
    const rematch = answers.find((answer) => !answer.isPrivate);
    expect(rematch.text).toContain('3 rounds: Commute, Hunt, Map · Easy');
    for (const answer of answers) expect(isPlaying(await answer.press('Play'))).toBe(true);
    await shows(rematch.message, /(?:0 of 3 played.*){4}/s);
    await finish(await play(ada, rematch), giveUp);
    expect((await puzzlesOf(ada)).slice(3)).not.toEqual(puzzles);
    expect(discord.calls.filter(({ path }) => path.startsWith(`/channels/${channel.id}`))).toEqual([]);
  });

  test('survives kill -9, and ends after 10 minutes', async () => {
    const { student, crash, shows } = await start({ ownProcess: true });
    const [ada, bob] = [student('Ada'), student('Bob')];
    const card = await ada.command('race', ONE_COMMUTE);
    const [adas, bobs] = [await play(ada, card), await play(bob, card)];
    await crash(MINUTE);
    expect((await play(bob, card)).text).toBe(bobs.text);
    await winRound(adas);
    await shows(card.message, 'Ada · **100**');

    await crash(9 * MINUTE);
    expect(await shows(card.message, 'Race results')).toContain('Bob: not solved');
    expect((await bobs.press('Bus')).text).toContain('Time is up');
    expect((await play(student('Cy'), card)).text).toContain('has ended');
  });

  test('holds 100, of whom the card shows 15', async () => {
    const { student, shows } = await start();
    const card = await student('Starter').command('race', ONE_COMMUTE);
    const boards = [];
    for (const wave of range(6))
      boards.push(...(await Promise.all(range(17).map((seat) => play(student(`Racer ${wave}${seat}`), card)))));
    expect(boards.filter(isPlaying)).toHaveLength(100);
    expect(boards.filter(({ text }) => text.includes('is full'))).toHaveLength(2);
    expect((await shows(card.message, 'and 85 more')).match(/Racer/g)).toHaveLength(15);
  });
});

test('a latecomer keeps a race open, and its starter can end it', async () => {
  const { student, pass, read, settle } = await startClass();
  const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => student(name));
  const card = await ada.command('race', { game: 'map', level: 'hard', rounds: 1 });
  await giveUp(await play(ada, card));
  await giveUp(await play(bob, card));
  const late = await play(cy, card);
  expect(late.text).toContain('Map · Hard');
  await pass(MINUTE);
  expect((await cy.look(card.message).press('End race')).text).toContain('Only whoever started');
  await settle();
  expect(read(card.message)).not.toContain('Race results');

  await winRound(late);
  const results = await card.press('End race');
  expect(results.message.id).toBe(card.message.id);
  expect(results.text).toMatch(/Race results\n🥇 Cy · \*\*100\*\* · 7 moves · 1 min/);
  expect((await results.press('Rematch')).text).toContain('1 round: Map · Hard');
  await expect(ada.command('race', { rounds: 6 })).rejects.toThrow(ClientRefusal);
});

test('a race runs wherever others can see it, and elsewhere says where to go', async () => {
  const { discord, student, thread, shows } = await startClass();
  const places = [
    thread(),
    discord.addChannel({ kind: 'group' }),
    discord.addChannel({ guildId: '900000000000000001' }),
    Object.assign(discord.addChannel({ botPermissions: 0n }), { accessible: false }),
  ];
  for (const where of places) {
    const card = await student('Ada', where).command('race', ONE_COMMUTE);
    await winRound(await play(student('Bob', where), card));
    await shows(card.message, 'Bob · **100**');
  }

  for (const where of [discord.addChannel({ kind: 'dm' }), discord.addChannel({ forcesPrivate: true })]) {
    const answer = await student('Ada', where).command('race');
    await expect.poll(() => answer.now().text).toMatch(/no one else can see.*group DM/i);
    expect(answer.now().buttons).toEqual([]);
  }
});

test('races run beside each other and a contest, and reach no export or leaderboard', async () => {
  const { host, student } = await startClass();
  const [ada, bob] = [student('Ada'), student('Bob')];
  const [first, second] = [await ada.command('race', ONE_COMMUTE), await ada.command('race', { game: 'map' })];
  expect((await ada.command('play')).text).toContain('There is no contest');
  await host.command('contest start', { ...ONE_COMMUTE, name: 'Quiz' });
  const round = await ada.command('play');
  for (const player of [ada, bob]) await winRound(await play(player, first));
  await first.press('End race');
  await giveUp(round);
  await host.command('contest end');
  expect((await winRound(await play(ada, second))).text).toContain('100 points');

  expect(rowsOf(await host.command('contest export', { contest: 'all' }))).toEqual([
    { discord_id: `'${ada.id}`, username: 'ada', name: 'Ada', student_id: '', Quiz: '0' },
  ]);
  expect(await host.suggest('contest start', 'like', '')).toMatchObject([{ name: 'Quiz' }]);
  expect((await ada.command('leaderboard')).text).toContain('**1 of 1**, with a score of 0');
  expect((await bob.command('stats')).text).toContain('Contests entered: 0');
});

test('/privacy covers races, and deleting gives no second attempt', async () => {
  const { student, shows } = await startClass();
  const ada = student('Ada');
  const card = await ada.command('race', ONE_COMMUTE);
  await winRound(await play(ada, card));
  await shows(card.message, 'Ada');
  expect((await ada.command('help')).text).toContain('/race');
  expect((await ada.command('privacy')).text).toContain('Races');
  expect(JSON.parse(await download(ada))).toMatchObject({ entries: [{ points: 100 }], racesStarted: [{}] });

  const deleted = await deleteData(ada);
  await shows(card.message, /^(?!.*Ada)/s);
  expect(JSON.parse(await download(ada))).toMatchObject({ entries: [], racesStarted: [], games: [] });
  expect((await play(ada, card)).text).toContain('no second attempt');
  expect(deleted.text).toMatch(/fingerprint.*race/);
});

test('who won a race does not change when a rival deletes their data', async () => {
  const { student, pass } = await startClass();
  const [ada, bob, cy] = ['Ada', 'Bob', 'Cy'].map((name) => student(name));
  for (const ranking of [
    [cy, bob, ada],
    [ada, cy],
  ]) {
    const card = await ada.command('race', ONE_COMMUTE);
    const boards = await Promise.all(ranking.map((player) => play(player, card)));
    for (const board of boards) {
      await winRound(board);
      await pass(MINUTE);
    }
    await card.press('End race');
  }
  const records = async () => ({ ada: await racesOf(ada), bob: await racesOf(bob) });
  const before = await records();
  expect(before).toEqual({ ada: 'Races entered: 2 · won: 1', bob: 'Races entered: 1 · won: 0' });
  await deleteData(cy);
  expect(await records()).toEqual(before);
});

test('ending a race on others asks first, and tells them that it was ended', async () => {
  const { student, read, shows, settle } = await startClass();
  const [ada, bob] = [student('Ada'), student('Bob')];
  const card = await ada.command('race', ONE_COMMUTE);
  const bobs = await play(bob, card);
  const question = await card.press('End race');
  expect(question.text).toContain('Still playing: Bob');
  await settle();
  expect(read(card.message)).not.toContain('Race results');
  expect((await question.press('Yes, end it')).text).toContain('Race results');
  await shows(card.message, 'Race results');
  const told = await bobs.press('Bus');
  expect(told.text).toContain('The race was ended');
  expect(told.text).not.toContain('Time is up');
});

test('a finisher sees who is awaited, and can end a race in which nobody has moved for a minute', async () => {
  const { student, pass } = await startClass();
  const [ada, bob] = [student('Ada'), student('Bob')];
  const card = await ada.command('race', ONE_COMMUTE);
  await play(ada, card);
  const last = await winRound(await play(bob, card));
  const waiting = await last.press('Results');
  expect(waiting.isPrivate).toBe(true);
  expect(waiting.text).toMatch(/Still playing: Ada\nThe race ends when/);
  expect(waiting.text).not.toContain('route');
  expect((await waiting.press('End race')).text).toContain('less than a minute ago');
  await pass(MINUTE);
  const results = await (await waiting.press('End race')).press('Yes, end it');
  expect(results.text).toMatch(/Your rank: 1 of 2.*🥇 Bob/s);
  expect((await results.press('My rounds')).has('Review')).toBe(true);
});

test('Results are in the presser’s language', async () => {
  const { discord, channel, student } = await startClass();
  const card = await (await student('Ada').command('race')).press('End race');
  const german = discord.addPerson({ name: 'Emmy', channel, locale: 'de' });
  expect((await german.look(card.message).press('Results')).text).toContain(translatorFor('de')('race.results'));
});

test('Rematch on any older card leads to the race that is running', async () => {
  const { discord, channel, student } = await startClass();
  const first = await (await student('Ada').command('race')).press('End race');
  const second = await (await first.press('Rematch')).press('End race');
  const third = await (await first.press('Rematch')).press('End race');
  await second.press('Rematch');
  for (const older of [first, second, third]) expect((await older.press('Rematch')).text).toContain('started already');
  expect(discord.messagesIn(channel)).toHaveLength(4);
});

test('races and rematches count toward the 30 starts of a minute', async () => {
  const ada = (await startClass()).student('Ada');
  const ended = await (await ada.command('race')).press('End race');
  for (const _ of range(28)) await ada.command('race');
  await ada.command('hunt');
  for (const refused of [await ada.command('race'), await ended.press('Rematch'), await ada.command('map')])
    expect(refused.text).toContain('You can start 30 games and races a minute');
});
