import { DAILY_ROUNDS, dailyId } from '../contests/contest.js';
import { type Ranked, ranked } from '../contests/standings.js';
import { type Streaks, streaksOf } from '../daily/streaks.js';
import type { Origin, Runtime } from '../play/runtime.js';
import {
  countContestsEntered,
  findDailyTotals,
  findGameRecords,
  findLatestName,
  findTermTotals,
  type GameRecord,
  type Total,
} from '../store/records.js';
import type { Db } from '../store/tables.js';

export type { GameRecord };

export const BOARDS = ['contests', 'daily'] as const;
export type BoardName = (typeof BOARDS)[number];

const PAGE_SIZE = 10;

export interface Stats {
  readonly records: readonly GameRecord[];
  readonly streaks: Streaks;
  readonly contests: number;
}

export interface Leader extends Ranked<Total> {
  readonly streak?: number;
}

export interface Leaderboard {
  readonly board: BoardName;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly players: number;
  readonly leaders: readonly Leader[];
  readonly own: Ranked<Pick<Total, 'score'>> | undefined;
}

export function loadStats({ store, now }: Runtime, userId: string): Promise<Stats> {
  return store.read(async (db) => ({
    records: await findGameRecords(db, userId),
    streaks: await streaksOf(db, userId, now()),
    contests: await countContestsEntered(db, userId),
  }));
}

async function pageOf<Row extends Omit<Total, 'name'>>(
  totals: readonly Row[],
  wanted: number,
  userId: string,
  describe: (row: Ranked<Row>) => Promise<Leader>,
): Promise<Omit<Leaderboard, 'board'>> {
  const rows = ranked(totals, (a, b) => a.score === b.score);
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const page = Math.min(Math.max(1, wanted), pages);
  const leaders: Leader[] = [];
  for (const row of rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) leaders.push(await describe(row));
  return { page, pages, players: rows.length, leaders, own: rows.find((row) => row.userId === userId) };
}

export function loadLeaderboard(
  runtime: Runtime,
  origin: Origin,
  guildId: string,
  board: BoardName,
  page: number,
): Promise<Leaderboard> {
  const { userId, homeId } = origin;
  const now = runtime.now();
  const daily = async (db: Db): Promise<Omit<Leaderboard, 'board'>> =>
    pageOf(await findDailyTotals(db, dailyId(now), guildId, DAILY_ROUNDS), page, userId, async (row) => ({
      ...row,
      streak: (await streaksOf(db, row.userId, now)).current,
    }));
  const contests = async (db: Db): Promise<Omit<Leaderboard, 'board'>> =>
    pageOf(await findTermTotals(db, homeId), page, userId, async (row) => ({
      ...row,
      name: await findLatestName(db, homeId, row.userId),
    }));
  return runtime.store.read(async (db) => ({ board, ...(await { daily, contests }[board](db)) }));
}
