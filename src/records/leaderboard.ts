import { type SelectQueryBuilder, sql } from 'kysely';
import { currentTerm, inTerm } from '../contests/queries.js';
import { DAILY_ROUNDS, mondayOf } from '../daily/days.js';
import { currentStreak } from '../daily/streaks.js';
import { type DailyTotal, rankDay, rankWeek, winnersOf } from '../daily/tables.js';
import type { Db, Tables } from '../database/tables.js';
import type { BOARDS } from '../discord/custom-id.js';
import { IS_PLAYER, publicEntry } from '../play/entry.js';
import { type Ranked, ranked } from '../play/standings.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY } from '../time.js';

const PAGE_SIZE = 10;

export type BoardName = (typeof BOARDS)[number];

export interface LeaderboardRequest extends Pick<Actor, 'termChannelId'> {
  readonly guildId: string;
  /** Left out, it is the contests, or the daily if none has finished. */
  readonly board: BoardName | undefined;
  /** The start of the day whose daily or week is wanted. */
  readonly day: number;
  /** From 1. */
  readonly page: number;
}

export interface Leader {
  readonly userId: string;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  /** On the boards of dailies, where moves and time break ties. */
  readonly total?: Ranked<DailyTotal>;
  readonly streak?: number;
}

export interface Leaderboard {
  readonly board: BoardName;
  readonly day: number;
  readonly page: number;
  readonly pages: number;
  readonly leaders: readonly Leader[];
  /** Of everyone on the board, by user id. */
  readonly places: ReadonlyMap<string, Pick<Leader, 'rank' | 'score'>>;
  /** Only the week's board has these two. `champions` are last week's. */
  readonly champions: readonly string[];
  readonly yesterdaysWinners: readonly string[];
}

type Place = Omit<Leader, 'name'> & { readonly name?: string };

function selectCountedContests(db: Db, termChannelId: string): SelectQueryBuilder<Tables, 'contests', object> {
  return db
    .selectFrom('contests')
    .where(inTerm(currentTerm({ termChannelId })))
    .where('status', '=', 'finished')
    .where('anonymous', '=', 0);
}

/** Each player's scores in a term, added up as they stood at each class deadline, so that nobody's extra time shows. */
async function rankTerm(db: Db, termChannelId: string): Promise<Place[]> {
  // This divides by every number of rounds, so the sums are exact and equal scores tie.
  const COMMON_MULTIPLE = 2520;
  const entries = selectCountedContests(db, termChannelId)
    .innerJoin('entries', 'entries.contestId', 'contests.id')
    .where(IS_PLAYER);
  const unchanged = await entries
    .where('atDeadline', 'is', null)
    .select(['userId', sql<number>`sum(points * (${sql.lit(COMMON_MULTIPLE)} / rounds))`.as('sum')])
    .groupBy('userId')
    .execute();
  const sums = new Map(unchanged.map(({ userId, sum }) => [userId, sum]));
  const changed = await entries
    .where('atDeadline', 'is not', null)
    .select(['userId', 'rounds', 'points', 'joinedAt', 'atDeadline'])
    .execute();
  for (const { userId, rounds, points, joinedAt } of changed.map(publicEntry))
    if (joinedAt) sums.set(userId, (sums.get(userId) ?? 0) + points * (COMMON_MULTIPLE / rounds));

  const totals = [...sums.keys()]
    .sort()
    .map((userId) => ({ userId, score: (sums.get(userId) ?? 0) / COMMON_MULTIPLE }));
  return ranked(totals, (a, b) => b.score - a.score);
}

/** The name under which a player appears on the latest card of those that count. */
async function findLatestName(db: Db, termChannelId: string, userId: string): Promise<string> {
  const entries = await selectCountedContests(db, termChannelId)
    .innerJoin('entries', 'entries.contestId', 'contests.id')
    .select(['entries.name', 'joinedAt', 'atDeadline'])
    .where('userId', '=', userId)
    .where(IS_PLAYER)
    .orderBy('opensAt', 'desc')
    .execute();
  return entries.map(publicEntry).find(({ joinedAt }) => joinedAt)?.name ?? '';
}

async function rankDailies(db: Db, board: 'daily' | 'week', { guildId, day }: LeaderboardRequest): Promise<Place[]> {
  const totals = await (board === 'week' ? rankWeek : rankDay)(db, guildId, day);
  return totals.map((total) => ({
    userId: total.userId,
    rank: total.rank,
    name: total.name,
    score: total.points / DAILY_ROUNDS,
    total,
  }));
}

/** A job for the worker pool. It takes no user, so that one run can serve a crowd. */
export function loadLeaderboard({ store, now }: Runtime, request: LeaderboardRequest): Promise<Leaderboard> {
  const { termChannelId, guildId, day } = request;
  return store.read(async (db) => {
    const hasContests = (): Promise<unknown> =>
      selectCountedContests(db, termChannelId).select('id').limit(1).executeTakeFirst();
    const board = request.board ?? ((await hasContests()) ? 'contests' : 'daily');
    const all = board === 'contests' ? await rankTerm(db, termChannelId) : await rankDailies(db, board, request);
    const pages = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
    const page = Math.min(Math.max(1, request.page), pages);

    const leaders: Leader[] = [];
    for (const place of all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
      const name = place.name ?? (await findLatestName(db, termChannelId, place.userId));
      leaders.push({
        ...place,
        name,
        streak: board === 'daily' ? await currentStreak(db, place.userId, now()) : undefined,
      });
    }
    const isWeek = board === 'week';
    return {
      board,
      day,
      page,
      pages,
      leaders,
      places: new Map(all.map(({ userId, rank, score }) => [userId, { rank, score }])),
      champions: isWeek ? winnersOf(await rankWeek(db, guildId, mondayOf(day) - DAY)) : [],
      yesterdaysWinners: isWeek ? winnersOf(await rankDay(db, guildId, day - DAY)) : [],
    };
  });
}
