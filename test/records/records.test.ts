import { describe, expect, test } from 'vitest';
import { cancelContest, endContest } from '../../src/contests/host.js';
import { claimShare, playDaily } from '../../src/daily/daily.js';
import { range } from '../../src/games/index.js';
import { startGame } from '../../src/play/start.js';
import { loadLeaderboard, loadStats } from '../../src/records/leaderboard.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { classroom } from '../support/classroom.js';
import { onBothEngines } from '../support/engines.js';

const DM = { guildId: undefined, channelId: '99' };

onBothEngines('records', (newDatabase) => {
  async function setUp() {
    const room = await classroom(await newDatabase());
    const ada = room.person('Ada');
    const daily = (player = ada, where = {}) => playDaily(room.runtime, room.origin(player, where));
    const finishDaily = async () => room.winAll(ada, (await daily()).arrival.round.terms);
    const board = (name, page = 1, guildId = '1') =>
      loadLeaderboard(room.runtime, room.origin(ada), guildId, name, page);
    return { room, ada, daily, finishDaily, board };
  }

  describe('the daily', () => {
    test('is played once a day, wherever, and shared once', async () => {
      const { room, ada, daily, finishDaily } = await setUp();
      const { round } = await finishDaily();
      expect(round.wrapUp.rounds.map(({ game, par }) => `${game} ${par}`)).toEqual(['commute 4', 'hunt 4', 'map 5']);
      expect((await daily(ada, DM)).arrival.session.ending).toBe('won');
      const shares = await Promise.all(range(2).map(() => claimShare(room.runtime, room.origin(ada), round.terms.id)));
      expect(shares.map(({ refused }) => refused)).toEqual([undefined, 'already-shared']);
    });

    test('builds a streak, which a missed day ends', async () => {
      const { room, ada, finishDaily } = await setUp();
      const streaks = [];
      for (const days of [0, 1, 1, 2]) {
        room.wait(days * DAY);
        streaks.push((await finishDaily()).round.wrapUp.streak);
      }
      expect(streaks).toEqual([1, 2, 3, 1]);
      room.wait(2 * DAY);
      expect((await loadStats(room.runtime, ada.userId)).streaks).toEqual({ current: 0, best: 3 });
    });

    test('begun before midnight is finished after it, but not begun after it', async () => {
      const { room, daily, finishDaily } = await setUp();
      room.wait(12 * HOUR - MINUTE);
      const { terms } = (await daily()).arrival.round;
      room.wait(2 * MINUTE);
      expect((await room.enter(room.person('Bob'), terms)).refused).toBe('daily-over');
      expect((await finishDaily()).round.terms.id).toBe('daily-2027-03-01');
      expect((await finishDaily()).round).toMatchObject({ terms: { id: 'daily-2027-03-02' }, wrapUp: { streak: 2 } });
    });

    test('left yesterday does not stand in the way of today’s', async () => {
      const { room, daily } = await setUp();
      await daily();
      room.wait(DAY);
      expect(await daily()).toMatchObject({
        arrival: { round: { terms: { id: 'daily-2027-03-02' } } },
        other: { id: 'daily-2027-03-01' },
      });
    });

    test('cannot be finished days later, to fill a streak in', async () => {
      const { room, daily } = await setUp();
      const { arrival } = await daily();
      room.wait(36 * HOUR);
      expect((await room.act(arrival, { kind: 'move', move: '1' })).session.moveCount).toBe(0);
    });

    test('is on the leaderboard of the server where it was played', async () => {
      const { room, daily, finishDaily, board } = await setUp();
      await finishDaily();
      const bob = room.person('Bob');
      const { terms } = (await daily(bob, DM)).arrival.round;
      for (const _ of range(3)) await room.win(await room.enter(bob, terms, { advance: true }, DM));
      await daily(bob);
      expect((await board('daily')).leaders).toMatchObject([{ rank: 1, name: 'Ada', score: 100, streak: 1 }]);
      expect((await board('daily', 1, '2')).leaders).toEqual([]);
    });
  });

  test('stats count finished games, but no hinted one', async () => {
    const { room, ada } = await setUp();
    const start = () =>
      startGame(room.runtime, room.origin(ada), { game: 'commute', level: 'classic', replaces: () => true });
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
      await close?.(room.runtime, room.order({}, where));
    }
    await hold([ada, ...others], { rounds: 3 });
    await hold(others, {}, endContest, { channelId: '12' });
    await hold([ada], { anonymous: true });
    await hold([ada], {}, cancelContest);
    await hold([ada], {}, null);
    const last = await board('contests', 9);
    expect(last).toMatchObject({ page: 2, pages: 2, players: 12, own: { rank: 12, score: expect.closeTo(33.33) } });
    expect(last.leaders).toMatchObject([
      { rank: 1, score: expect.closeTo(133.33) },
      { rank: 12, name: 'Ada' },
    ]);
  });
});
