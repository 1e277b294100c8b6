import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import { groupBy } from '../group-by.js';
import { bestFirst, type Ranked, ranked, type Score } from '../play/standings.js';
import { DAY } from '../time.js';
import { DAILY_ROUNDS, dailyId, mondayOf } from './days.js';

/** So that a week goes to whoever plays best, and not to whoever never misses a day. */
export const DAYS_THAT_COUNT = 5;

export interface DailyTotal extends Score {
  readonly userId: string;
  readonly name: string;
  /** How many dailies they finished, also those that do not count. */
  readonly days: number;
}

const byRank = bestFirst({ kind: 'daily', rounds: DAILY_ROUNDS });

/** Those who finished this moment's daily and are on a server's boards, best first. */
export function rankDay(db: Db, guildId: string, time: number): Promise<Ranked<DailyTotal>[]> {
  return rankDailies(db, guildId, [dailyId(time)]);
}

/** The same for this moment's week, from Monday to Sunday. */
export function rankWeek(db: Db, guildId: string, time: number): Promise<Ranked<DailyTotal>[]> {
  const ids = range(7).map((day) => dailyId(mondayOf(time) + day * DAY));
  return rankDailies(db, guildId, ids);
}

/** The names of those who share the first rank, unless nobody scored. */
export function winnersOf(table: readonly Ranked<DailyTotal>[]): string[] {
  return table.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => name);
}

/** Adds up each player's best days. A player has the name of their latest. */
async function rankDailies(db: Db, guildId: string, contestIds: readonly string[]): Promise<Ranked<DailyTotal>[]> {
  const rows = await db
    .selectFrom('dailyPlaces')
    .innerJoin('entries', (join) =>
      join.onRef('entries.contestId', '=', 'dailyPlaces.contestId').onRef('entries.userId', '=', 'dailyPlaces.userId'),
    )
    .select(['entries.userId', 'dailyPlaces.name', 'points', 'roundsDone', 'wonMoves', 'playedMs'])
    .where('dailyPlaces.contestId', 'in', contestIds)
    .where('guildId', '=', guildId)
    .orderBy('dailyPlaces.contestId')
    .orderBy('dailyPlaces.userId')
    .execute();
  const finished = rows.filter(({ roundsDone }) => roundsDone === DAILY_ROUNDS);
  const totals = [...groupBy(finished, ({ userId }) => userId)].map(([userId, days]): DailyTotal => {
    const best = days.toSorted(byRank).slice(0, DAYS_THAT_COUNT);
    const sumOf = (figure: keyof Score): number => best.reduce((sum, day) => sum + day[figure], 0);
    return {
      userId,
      name: days.at(-1)?.name ?? '',
      days: days.length,
      roundsDone: DAILY_ROUNDS,
      points: sumOf('points'),
      wonMoves: sumOf('wonMoves'),
      playedMs: sumOf('playedMs'),
    };
  });
  return ranked(totals, byRank);
}
