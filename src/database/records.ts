import { type SelectQueryBuilder, sql } from 'kysely';
import type { Level } from '../games/game.js';
import type { GameName } from '../games/list.js';
import { IS_PLAYER } from './entries.js';
import type { DailyPlaceRow, Db, Tables } from './tables.js';

export interface GameRecord {
  readonly game: GameName;
  readonly level: Level;
  /** The classic Map has none, and no winner. */
  readonly par: number | null;
  readonly played: number;
  readonly won: number;
  readonly atPar: number;
  /** The fewest moves in a win. */
  readonly best: number | null;
}

export interface Total {
  readonly userId: string;
  readonly name: string;
  readonly score: number;
}

/** Finished games, without those that were hinted, repeated, replaced before a move, or part of a cancelled contest. */
function gamesThatCount(db: Db, userId: string): SelectQueryBuilder<Tables, 'sessions', object> {
  const cancelled = db
    .selectFrom('contests')
    .select('id')
    .where('status', '=', 'cancelled')
    .where(sql<boolean>`id = sessions.contest_id`);
  return db
    .selectFrom('sessions')
    .where('userId', '=', userId)
    .where('ending', 'is not', null)
    .where('hinted', '=', 0)
    .where('repeated', '=', 0)
    .where((eb) => eb('ending', '<>', 'replaced').or('moveCount', '>', 0))
    .where((eb) => eb.not(eb.exists(cancelled)));
}

/** Newest first. */
export async function findRecentPoints(db: Db, userId: string, game: GameName, limit: number): Promise<number[]> {
  const rows = await gamesThatCount(db, userId)
    .select('points')
    .where('game', '=', game)
    .where('par', 'is not', null)
    .orderBy('startedAt', 'desc')
    .limit(limit)
    .execute();
  return rows.map(({ points }) => points ?? 0);
}

/** How many finished games of each kind were hinted or repeated. */
export function countPracticeGames(db: Db, userId: string): Promise<{ game: GameName; count: number }[]> {
  return db
    .selectFrom('sessions')
    .select((eb) => ['game', eb.fn.countAll<number>().as('count')])
    .where('userId', '=', userId)
    .where('ending', '<>', 'replaced')
    .where((eb) => eb('hinted', '=', 1).or('repeated', '=', 1))
    .groupBy('game')
    .execute();
}

export function findGameRecords(db: Db, userId: string): Promise<GameRecord[]> {
  return gamesThatCount(db, userId)
    .select((eb) => [
      'sessions.game',
      'sessions.level',
      eb.fn.max<number | null>('par').as('par'),
      eb.fn.countAll<number>().as('played'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').as('won'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').filterWhereRef('moveCount', '<=', 'par').as('atPar'),
      eb.fn.min<number | null>('moveCount').filterWhere('ending', '=', 'won').as('best'),
    ])
    .groupBy(['sessions.game', 'sessions.level'])
    .execute();
}

export async function countContestsEntered(db: Db, userId: string): Promise<number> {
  const { entered } = await db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .select((eb) => eb.fn.countAll<number>().as('entered'))
    .where('userId', '=', userId)
    .where(IS_PLAYER)
    .where('kind', '=', 'contest')
    .where('status', '<>', 'cancelled')
    .executeTakeFirstOrThrow();
  return entered;
}

/** Each player's scores in a term's finished contests that were not anonymous, added up. Best first. */
export function findTermTotals(db: Db, termChannelId: string): Promise<Omit<Total, 'name'>[]> {
  // 2520 divides by every number of rounds, so the sum is exact and equal scores tie.
  const score = sql<number>`sum(points * (2520 / rounds)) / 2520.0`;
  return db
    .selectFrom('contests')
    .innerJoin('entries', 'entries.contestId', 'contests.id')
    .select(['userId', score.as('score')])
    .where('termChannelId', '=', termChannelId)
    .where('status', '=', 'finished')
    .where('anonymous', '=', 0)
    .where(IS_PLAYER)
    .groupBy('userId')
    .orderBy('score', 'desc')
    .orderBy('userId')
    .execute();
}

/** The name under which a player last joined a contest of this term that showed names. */
export async function findLatestName(db: Db, termChannelId: string, userId: string): Promise<string> {
  const row = await db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .select('entries.name')
    .where('userId', '=', userId)
    .where('termChannelId', '=', termChannelId)
    .where('anonymous', '=', 0)
    .where(IS_PLAYER)
    .orderBy('opensAt', 'desc')
    .executeTakeFirst();
  return row?.name ?? '';
}

/** Those who played a daily in this server and have finished it. Best first. */
export function findDailyTotals(db: Db, contestId: string, guildId: string, rounds: number): Promise<Total[]> {
  return db
    .selectFrom('dailyPlaces')
    .innerJoin('entries', (join) =>
      join.onRef('entries.contestId', '=', 'dailyPlaces.contestId').onRef('entries.userId', '=', 'dailyPlaces.userId'),
    )
    .select(['entries.userId', 'dailyPlaces.name', sql<number>`points * 1.0 / rounds_done`.as('score')])
    .where('dailyPlaces.contestId', '=', contestId)
    .where('guildId', '=', guildId)
    .where('roundsDone', '=', rounds)
    .orderBy('points', 'desc')
    .orderBy('playedMs')
    .orderBy('entries.userId')
    .execute();
}

export async function noteDailyPlace(db: Db, place: DailyPlaceRow): Promise<void> {
  await db
    .insertInto('dailyPlaces')
    .values(place)
    .onConflict((conflict) => conflict.columns(['contestId', 'guildId', 'userId']).doUpdateSet({ name: place.name }))
    .execute();
}

export async function renameDailyPlace(db: Db, { name, ...place }: DailyPlaceRow): Promise<void> {
  await db
    .updateTable('dailyPlaces')
    .set({ name })
    .where((eb) => eb.and(place))
    .execute();
}

/** How many have finished a daily, wherever they played, and how many of them have more points than these. */
export function countDailyFinishers(
  db: Db,
  contestId: string,
  rounds: number,
  points: number,
): Promise<{ players: number; ahead: number }> {
  return db
    .selectFrom('entries')
    .select((eb) => [
      eb.fn.countAll<number>().as('players'),
      eb.fn.countAll<number>().filterWhere('points', '>', points).as('ahead'),
    ])
    .where('contestId', '=', contestId)
    .where('roundsDone', '=', rounds)
    .executeTakeFirstOrThrow();
}
