import { expect, test } from 'vitest';
import { loadDailyResult } from '../../src/daily/daily.js';
import { shareView } from '../../src/daily/messages.js';
import { ENGLISH } from '../../src/languages/list.js';
import { boardView } from '../../src/play/board.js';
import { MEDALS, standingLines } from '../../src/play/scoreboard.js';
import { bestFirst, ranked } from '../../src/play/standings.js';
import { statsView } from '../../src/records/messages.js';
import { loadStats } from '../../src/records/stats.js';
import { MINUTE } from '../../src/time.js';
import { onBothEngines } from '../support/engines.js';
import { openFeatures } from '../support/features.js';

const score = (figures) => ({ points: 200, roundsDone: 3, wonMoves: 8, playedMs: 30_000, ...figures });

test.each(['race', 'daily'])('a %s goes by points, then who finished, then moves, then time', (kind) => {
  const order = [
    score({ points: 201, roundsDone: 2, wonMoves: 99, playedMs: 99_000 }),
    score({ wonMoves: 7, playedMs: 90_000 }),
    score({ playedMs: 29_999 }),
    score(),
    score({ roundsDone: 2, wonMoves: 1, playedMs: 1 }),
  ];
  expect(order.toReversed().sort(bestFirst({ kind, rounds: 3 }))).toEqual(order);
});

test('a contest goes by points, then time', () => {
  const order = [score({ points: 201 }), score({ roundsDone: 2, wonMoves: 99, playedMs: 1 }), score()];
  expect(order.toReversed().sort(bestFirst({ kind: 'contest', rounds: 3 }))).toEqual(order);
});

test.each([
  [
    [30_000, 31_000],
    ['30 s', '31 s'],
  ],
  [
    [30_100, 30_400],
    ['30.1 s', '30.4 s'],
  ],
  [
    [3_600_001, 3_600_002],
    ['1 h 0 min 0.001 s', '1 h 0 min 0.002 s'],
  ],
  [
    [30_123, 30_123],
    ['30 s', '30 s'],
  ],
])('playing times of %j are shown as %j, so that different medals never look the same', (times, shown) => {
  const race = { kind: 'race', rounds: 3, status: 'finished' };
  const standings = ranked(
    times.map((playedMs) => score({ playedMs, name: 'Ada' })),
    bestFirst(race),
  );
  expect(standingLines(ENGLISH, race, standings, MEDALS).map((line) => line.split(' · ').at(-1))).toEqual(shown);
});

onBothEngines('a win under par', (newDatabase) => {
  test('is named on the board, in the share and in the stats, and wins the daily', async () => {
    const room = await openFeatures(await newDatabase());
    const [ada, bob] = room.people('Ada', 'Bob');
    const daily = (await room.daily(ada)).round.competition;
    const atPar = await room.winAll(ada, daily);

    await room.win(await room.enter(bob, daily));
    let board = await room.enter(bob, daily, { advance: true });
    room.wait(MINUTE);
    const { explorer, puzzle } = board.session.state;
    const [east, north] = [puzzle.treasure.x - explorer.x, puzzle.treasure.y - explorer.y];
    for (const move of [`${east > 0 ? 'e' : 'w'} ${Math.abs(east)}`, `${north > 0 ? 'n' : 's'} ${Math.abs(north)}`])
      board = await room.act(board, { kind: 'move', move });
    const underPar = `**${4 - board.session.moveCount} under par**`;
    expect(boardView(ENGLISH, board, 'Bob').embed.description).toContain(underPar);
    const { round } = await room.winAll(bob, daily);

    expect(shareView(ENGLISH, round, 1, 'Bob').content).toContain(underPar);
    expect(JSON.stringify(statsView(ENGLISH, await loadStats(room.runtime, bob.userId)))).toContain(
      `Your last win was ${underPar}`,
    );
    expect((await room.leaderboard('daily')).leaders).toMatchObject([
      { rank: 1, name: 'Bob', score: 100 },
      { rank: 2, name: 'Ada', score: 100 },
    ]);
    const rankOf = async ({ entry }) => (await loadDailyResult(room.runtime, entry, room.runtime.now())).rank.rank;
    expect([await rankOf(round), await rankOf(atPar.round)]).toEqual([1, 2]);
  });
});
