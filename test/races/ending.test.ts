import { expect, test } from 'vitest';
import { winRound } from '../../playground/simulated/player.js';
import { ENGLISH } from '../../src/languages/list.js';
import { press } from '../../src/play/press.js';
import { loadScoreboard } from '../../src/play/standings.js';
import { endDueRaces, startRace } from '../../src/races/race.js';
import { MINUTE, SECOND } from '../../src/time.js';
import { giveUp, ONE_COMMUTE, startClass, TWO_COMMUTES } from '../support/class.js';
import { onBothEngines } from '../support/engines.js';
import { bestMove, openFeatures, settled } from '../support/features.js';

onBothEngines('a winning move that is made just before a race ends', (newDatabase) => {
  test.each(['after', 'during'])('leaves one winner if it arrives %s the ending', async (when) => {
    const room = await openFeatures(await newDatabase());
    const { runtime } = room;
    const [ada, bob] = room.people('Ada', 'Bob');
    const race = await startRace(runtime, room.actor(ada), { ...TWO_COMMUTES, level: 'easy' }, ENGLISH);
    await room.win(await room.enter(bob, race));
    room.wait(SECOND);
    let board = await room.enter(ada, race);
    room.wait(SECOND);
    await room.win(board);
    board = await room.enter(ada, race, { advance: true });
    while (board.session.moveCount < 2)
      board = await room.act(board, { kind: 'move', move: bestMove(board.session.state) });

    const actor = room.actor(ada);
    room.wait(10 * MINUTE);
    const ending = endDueRaces(runtime, () => true);
    if (when === 'after') await ending;
    const move = { kind: 'move', revision: 2, move: bestMove(board.session.state) };
    await Promise.all([settled(press(runtime, actor, board.session.id, move)), ending]);
    const { standings } = await loadScoreboard(runtime, race.id);
    expect(standings.map(({ rank, won }) => [rank, won])).toEqual([
      [1, 1],
      [2, 0],
    ]);
    if (when === 'after') expect(standings[0].name).toBe('Bob');
  });
});

test('a lone finisher is told of End race, Not now leads back to the standings, and results show each round’s points', async () => {
  const { student } = await startClass();
  const [ada, bob] = [student(), student('Bob')];
  const card = await ada.command('race', ONE_COMMUTE);
  const alone = await (await winRound(await card.press('Play'))).press('Results');
  expect(alone.text).toContain('**End race** ends it sooner');
  const bobs = await bob.look(card.message).press('Play');
  const back = await (await alone.press('End race')).press('Not now');
  expect(back.text).toContain('Standings so far');
  await giveUp(bobs);
  expect((await back.press('End race')).text).toMatch(
    /Ada: [\d, ]+ · 100 points\nBob: not solved · 0 points\nFewest moves: /,
  );
});

test('a race is named in each reader’s language', async () => {
  const { student } = await startClass();
  const [ada, uwe] = [student(), student('Uwe')];
  uwe.locale = 'de';
  const card = await uwe.command('race', TWO_COMMUTES);
  const board = await winRound(await ada.look(card.message).press('Spielen'));
  expect((await board.press('My rank')).text).toMatch(/^Race$/m);
  await (await card.press('Rennen beenden')).press('Ja');
  expect((await student('Cy').look(card.message).press('Spielen')).text).toBe('**Race** has ended.');
});
