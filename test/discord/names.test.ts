import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { finish, giveUp, ONE_COMMUTE, rowsOf, startClass, TWO_COMMUTES } from '../support/class.js';

const isolated = (name) => `\u2068${name}\u2069`;

test('digits of any script count', async () => {
  const { host, student } = await startClass();
  const ada = student('Ada');
  const placed = await (await ada.command('map', { size: 9 })).type('Place X', '٤ ٣');
  expect(placed.text).toContain('row 4 column 3');
  const north = await placed.type('Type a move', 'n ۳');
  expect(north.text).toContain('row 1 column 3');
  const east = await north.type('Type a move', 'e ३');
  expect(east.text).toContain('row 1 column 6');
  expect((await east.type('Type a move', 's ๕')).text).toContain('row 6 column 6');

  expect((await host.command('contest start', { 'ask-id': 'login', duration: '۳۰ min' })).text).toContain('is open');
  expect((await (await ada.command('play')).submit('۴۰۱۲۳')).text).toContain('Your id: 40123');
});

test('a name that cannot be seen gives way to the username', async () => {
  const { host, student, posted, shows } = await startClass();
  await host.command('contest start', ONE_COMMUTE);
  const players = ['\u3164', '\u2800\u2800', '\u00ad', '\u200d', '\u3164 \u2800\u200d', '\u202e', '\uffa0\ufe0f'].map(
    (nick, index) => Object.assign(student(`Player${index}`), { nick }),
  );
  for (const player of players) await player.command('play');

  const card = await shows(await posted('🏁'), '7 playing');
  for (const { username } of players) expect(card).toContain(username);
  const exported = rowsOf(await host.command('contest export')).map(({ name }) => name);
  expect(exported.sort()).toEqual(players.map(({ username }) => username));
  expect((await players[0].command('commute')).text).toContain('player0’s game');
  expect((await host.command('contest remove', { player: players[1] })).text).toContain('**player1**');
});

test('a right-to-left name is set apart from the numbers around it, wherever it is shown', async () => {
  const { host, student, posted, shows } = await startClass();
  const ada = Object.assign(student('Ada'), { nick: '\u2069\u202eשרה 2' });
  const name = isolated('שרה 2');
  await host.command('contest start', ONE_COMMUTE);
  await winRound(await ada.command('play'));
  await shows(await posted('🏁'), `**1.** ${name} · **100**`);
  expect((await host.command('contest status')).text).toContain(name);
  await host.command('contest end');
  expect(host.look(await posted('Final results')).text).toContain(`${name} · **100**`);
  expect((await ada.command('leaderboard')).text).toContain(`**1.** ${name} · **100**`);
  expect(rowsOf(await host.command('contest export'))).toMatchObject([{ name: 'שרה 2' }]);

  const race = await ada.command('race', ONE_COMMUTE);
  await winRound(await race.press('Play'));
  const results = (await race.press('End race')).text;
  expect(results).toContain(`${name} · **100**`);
  expect(results).toContain(`${name}: `);

  expect((await (await finish(await ada.command('daily'), giveUp)).press('Share')).text).toContain(name);
  expect((await ada.command('leaderboard', { board: 'daily' })).text).toContain(`**1.** ${name} · **0**`);
});

test('a changed nickname shows from the next press, in a contest and in a race', async () => {
  const { host, student, posted, shows } = await startClass();
  const ada = student('Ada');
  await host.command('contest start', TWO_COMMUTES);
  const [card, race] = [await posted('🏁'), await ada.command('race', TWO_COMMUTES)];
  for (const message of [card, race.message]) {
    ada.nick = undefined;
    const board = await ada.look(message).press('Play');
    await shows(message, 'Ada');
    ada.nick = 'Countess';
    const between = await winRound(board);
    await shows(message, 'Countess');
    ada.nick = 'Lovelace';
    await between.press('My rank');
    await shows(message, 'Lovelace');
    ada.nick = 'Byron';
    await between.press('Review');
    await shows(message, 'Byron');
  }
});

test('a changed nickname shows on the daily’s leaderboard from the next press, also once it is finished', async () => {
  const { student } = await startClass();
  const ada = student('Ada');
  const last = await finish(await ada.command('daily'), giveUp);
  ada.nick = 'Countess';
  await last.press('Review');
  expect((await ada.command('leaderboard', { board: 'daily' })).text).toContain('Countess');
});
