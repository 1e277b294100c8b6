import { expect, test } from 'vitest';
import { cancelContest, endContest } from '../../src/contests/host.js';
import { range } from '../../src/games/range.js';
import { startGame } from '../../src/play/start.js';
import { loadStats } from '../../src/records/stats.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

const DM = { guildId: undefined, channelId: '99' };

onBothEngines('records', (newDatabase) => {
  async function setUp() {
    const room = await openFeatures(await newDatabase());
    const ada = room.person('Ada');
    const daily = (player = ada, where = {}) => room.daily(player, where);
    const finishDaily = async () => room.winAll(ada, (await daily()).round.competition);
    const board = room.leaderboard;
    return { room, ada, daily, finishDaily, board };
  }

  test('a daily is on the leaderboard of the server where it was played', async () => {
    const { room, daily, finishDaily, board } = await setUp();
    await finishDaily();
    const bob = room.person('Bob');
    const { competition } = (await daily(bob, DM)).round;
    for (const _ of range(3)) await room.win(await room.enter(bob, competition, { advance: true }, DM), DM);
    await daily(bob);
    expect((await board('daily')).leaders).toMatchObject([{ rank: 1, name: 'Ada', score: 100, streak: 1 }]);
    expect((await board('daily', 1, '2')).leaders).toEqual([]);
  });

  test('stats count finished games, but no hinted one', async () => {
    const { room, ada } = await setUp();
    const start = () =>
      startGame(room.runtime, room.actor(ada), { game: 'commute', level: 'classic', replaces: () => true });
    await start();
    await room.win(await start());
    await room.win(await room.act(await start(), { kind: 'move', move: '2' }));
    await room.win(await room.act(await start(), { kind: 'hint' }));
    await room.act(await room.act(await start(), { kind: 'move', move: '3' }), { kind: 'move', move: '3' });
    await room.enter(ada, await room.open());
    expect(await loadStats(room.runtime, ada.userId)).toMatchObject({
      records: [{ game: 'commute', level: 'classic', played: 3, won: 2, atPar: 1, best: 3 }],
      contests: 1,
    });
  });

  test('the leaderboard adds up finished contests with names, in pages', async () => {
    const { room, ada, board } = await setUp();
    const others = range(11).map((n) => room.person(`P${n}`));
    async function hold(players, options, close = endContest, where = {}) {
      const contest = await room.open(options, where);
      for (const player of players) await room.win(await room.enter(player, contest));
      await close?.(room.runtime, room.command({}, where));
    }
    await hold([ada, ...others], { rounds: 3 });
    await hold(others, {}, endContest, { channelId: '12' });
    await hold([ada], { anonymous: true });
    await hold([ada], {}, cancelContest);
    await hold([ada], {}, null);
    const last = await board('contests', 9);
    expect(last).toMatchObject({ page: 2, pages: 2, places: { size: 12 } });
    expect(last.places.get(ada.userId)).toEqual({ rank: 12, score: expect.closeTo(33.33) });
    expect(last.leaders).toMatchObject([
      { rank: 1, score: expect.closeTo(133.33) },
      { rank: 12, name: 'Ada' },
    ]);
  });
});
