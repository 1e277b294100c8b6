import { expect, test } from 'vitest';
import { claimShare, loadDailyResult } from '../../src/daily/daily.js';
import { range } from '../../src/games/range.js';
import { loadStats } from '../../src/records/stats.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

const DM = { guildId: undefined, channelId: '99' };

onBothEngines('the daily', (newDatabase) => {
  async function setUp() {
    const room = await openFeatures(await newDatabase());
    const ada = room.person('Ada');
    const daily = (player = ada, where = {}) => room.daily(player, where);
    async function finishDaily() {
      const { round } = await room.winAll(ada, (await daily()).round.competition);
      return { round, ...(await loadDailyResult(room.runtime, round, room.runtime.now())) };
    }
    return { room, ada, daily, finishDaily };
  }

  test('is played once a day, wherever, and shared once in a channel', async () => {
    const { room, ada, daily, finishDaily } = await setUp();
    const { round } = await finishDaily();
    expect(round.summary.map(({ game, par }) => `${game} ${par}`)).toEqual(['commute 4', 'hunt 4', 'map 5']);
    expect((await daily(ada, DM)).session.ending).toBe('won');
    const shares = await Promise.all(
      range(2).map(() => claimShare(room.runtime, room.actor(ada), round.competition.id)),
    );
    expect(shares.map(({ refused }) => refused)).toEqual([undefined, 'already-shared']);
  });

  test('builds a streak, which a missed day ends', async () => {
    const { room, ada, finishDaily } = await setUp();
    const streaks = [];
    for (const wait of [0, DAY, DAY, 2 * DAY + MINUTE]) {
      room.wait(wait);
      streaks.push((await finishDaily()).streak);
    }
    expect(streaks).toEqual([1, 2, 3, 1]);
    room.wait(2 * DAY + MINUTE);
    expect((await loadStats(room.runtime, ada.userId)).streaks).toEqual({ current: 0, best: 3 });
  });

  test('begun before midnight is finished after it, but not begun after it', async () => {
    const { room, daily, finishDaily } = await setUp();
    room.wait(12 * HOUR - MINUTE);
    const { competition } = (await daily()).round;
    room.wait(2 * MINUTE);
    expect((await room.enter(room.person('Bob'), competition)).refused).toBe('daily-over');
    expect((await finishDaily()).round.competition.id).toBe('daily-2027-03-01');
    expect(await finishDaily()).toMatchObject({ round: { competition: { id: 'daily-2027-03-02' } }, streak: 2 });
  });

  test('left yesterday does not stand in the way of today’s', async () => {
    const { room, daily } = await setUp();
    await daily();
    room.wait(DAY);
    expect(await daily()).toMatchObject({
      round: { competition: { id: 'daily-2027-03-02' } },
      other: { id: 'daily-2027-03-01' },
    });
  });

  test('cannot be finished days later, to fill a streak in', async () => {
    const { room, daily } = await setUp();
    const board = await daily();
    room.wait(36 * HOUR);
    expect((await room.act(board, { kind: 'move', move: '1' })).session.moveCount).toBe(0);
  });
});
