import { expect, test } from 'vitest';
import { loadDailyResult, loadDailyToShare, markShared } from '../../src/daily/daily.js';
import { dailyId } from '../../src/daily/days.js';
import { range } from '../../src/games/range.js';
import { blankEntry, insertEntries } from '../../src/play/entry.js';
import { loadStats } from '../../src/records/stats.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures, settled } from '../support/features.js';

const DM = { guildId: undefined, channelId: '99' };

onBothEngines('the daily', (newDatabase) => {
  async function setUp() {
    const room = await openFeatures(await newDatabase());
    const ada = room.person('Ada');
    const daily = (player = ada, where = {}) => room.daily(player, where);
    async function finishDaily() {
      const { round } = await room.winAll(ada, (await daily()).round.competition);
      return { round, ...(await loadDailyResult(room.runtime, round.entry, room.runtime.now())) };
    }
    return { room, ada, daily, finishDaily };
  }

  test('is played once a day, wherever, and shared once in a channel', async () => {
    const { room, ada, daily, finishDaily } = await setUp();
    const { round } = await finishDaily();
    expect(round.summary.map(({ game, par }) => `${game} ${par}`)).toEqual(['commute 4', 'hunt 4', 'map 9']);
    expect((await daily(ada, DM)).session.ending).toBe('won');
    const toShare = (where) => settled(loadDailyToShare(room.runtime, room.actor(ada, where), round.competition.id));
    expect((await toShare()).refused).toBeUndefined();
    await markShared(room.runtime, room.actor(ada), round.competition.id);
    expect((await toShare()).refused).toBe('already-shared');
    expect((await toShare({ channelId: '11' })).refused).toBeUndefined();
  });

  test('builds a streak, which a missed day ends', async () => {
    const { room, ada, finishDaily } = await setUp();
    const streaks = [];
    for (const wait of [0, DAY, DAY, 2 * DAY + MINUTE]) {
      room.wait(wait);
      streaks.push((await finishDaily()).streak);
    }
    expect(streaks).toEqual([1, 2, 3, 1]);
    // Yesterday's daily is still open, and would carry the streak on.
    room.wait(2 * DAY + MINUTE);
    expect((await loadStats(room.runtime, ada.userId)).streaks).toEqual({ current: 1, best: 3 });
    room.wait(DAY);
    expect((await loadStats(room.runtime, ada.userId)).streaks).toEqual({ current: 0, best: 3 });
  });

  test('stays open through the next day, also for those who have not begun it', async () => {
    const { room, daily, finishDaily } = await setUp();
    room.wait(12 * HOUR - MINUTE);
    const { competition } = (await daily()).round;
    room.wait(2 * MINUTE);
    expect((await room.enter(room.person('Bob'), competition)).round.timeIsUp).toBe(false);
    expect((await finishDaily()).round.competition.id).toBe('daily-2027-03-01');
    expect(await finishDaily()).toMatchObject({ round: { competition: { id: 'daily-2027-03-02' } }, streak: 2 });
    room.wait(DAY);
    expect((await room.enter(room.person('Cy'), competition)).refused).toBe('daily-over');
  });

  test('played a day late fills the gap in a streak', async () => {
    const { room, ada, finishDaily } = await setUp();
    await finishDaily();
    room.wait(2 * DAY + HOUR);
    expect(await finishDaily()).toMatchObject({ streak: 1 });
    await room.winAll(ada, { id: 'daily-2027-03-02' });
    expect((await loadStats(room.runtime, ada.userId)).streaks).toEqual({ current: 3, best: 3 });
  });

  test('has a streak that is longer than a page of its entries', async () => {
    const { room, ada } = await setUp();
    const days = [...range(450), ...range(500, 455)].map((day) => room.runtime.now() - day * DAY);
    const entries = days.map((at) => ({ ...blankEntry(dailyId(at), ada), joinedAt: at, roundsDone: 3 }));
    await room.runtime.store.write('chore:test', (db) => insertEntries(db, entries));
    expect((await loadStats(room.runtime, ada.userId)).streaks).toEqual({ current: 450, best: 500 });
  });

  test('left yesterday does not stand in the way of today’s', async () => {
    const { room, daily } = await setUp();
    await daily();
    room.wait(DAY);
    expect(await daily()).toMatchObject({ round: { competition: { id: 'daily-2027-03-02' } } });
  });

  test('cannot be finished days later, to fill a streak in', async () => {
    const { room, daily } = await setUp();
    const board = await daily();
    room.wait(36 * HOUR);
    expect((await room.act(board, { kind: 'move', move: '1' })).session.moveCount).toBe(0);
  });
});
