import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { ContestRow, Db, EntryRow, SessionRow, Tables, TeamRemainderRow } from './tables.js';

type Timed = Pick<ContestRow, 'id' | 'endsAt'>;

export interface Standing extends EntryRow {
  /** Playing time, with that of a round still open. */
  readonly totalMs: number;
}

export interface TeamTotal {
  readonly team: number;
  readonly members: number;
  readonly points: number;
}

export interface RoundTally {
  readonly round: number;
  readonly solved: number;
  readonly atPar: number;
}

export type RoundResult = Pick<SessionRow, 'userId' | 'round' | 'points' | 'moveCount'>;

/** Written with literals, to match the partial index. */
export const IS_PLAYER = sql<boolean>`joined_at is not null and removed = 0`;

function players(db: Db, contestId: string): SelectQueryBuilder<Tables, 'entries', object> {
  return db.selectFrom('entries').where('entries.contestId', '=', contestId).where(IS_PLAYER);
}

/** An open round's clock runs until now, or until the player's own deadline if that came first. */
function totalMs({ endsAt }: Timed, now: number): RawBuilder<number> {
  const deadline = sql`(cast(${endsAt} as bigint) + extra_ms)`;
  const stop = sql`(case when ${deadline} < ${now} then ${deadline} else ${now} end)`;
  return sql<number>`(played_ms + case when ${stop} > clock_from then ${stop} - clock_from else 0 end)`;
}

/** Best first: most points, then least time. */
export function findStandings(db: Db, contest: Timed, now: number, limit?: number): Promise<Standing[]> {
  const ranked = players(db, contest.id)
    .selectAll()
    .select(totalMs(contest, now).as('totalMs'))
    .orderBy('points', 'desc')
    .orderBy('totalMs')
    .orderBy('joinedAt');
  return (limit === undefined ? ranked : ranked.limit(limit)).execute();
}

export async function findRank(
  db: Db,
  contest: Timed,
  userId: string,
  now: number,
): Promise<{ rank: number; totalMs: number } | undefined> {
  const time = totalMs(contest, now);
  const own = await players(db, contest.id)
    .select(['points', time.as('totalMs')])
    .where('userId', '=', userId)
    .executeTakeFirst();
  if (!own) return undefined;
  const { ahead } = await players(db, contest.id)
    .select((eb) => eb.fn.countAll<number>().as('ahead'))
    .where((eb) => eb.or([eb('points', '>', own.points), eb('points', '=', own.points).and(time, '<', own.totalMs)]))
    .executeTakeFirstOrThrow();
  return { rank: ahead + 1, totalMs: own.totalMs };
}

export function countPlayers(
  db: Db,
  contest: Pick<ContestRow, 'id' | 'rounds'>,
): Promise<{ joined: number; finished: number }> {
  return players(db, contest.id)
    .select((eb) => [
      eb.fn.countAll<number>().as('joined'),
      eb.fn.countAll<number>().filterWhere('roundsDone', '=', contest.rounds).as('finished'),
    ])
    .executeTakeFirstOrThrow();
}

/** Reads the index alone, since every join asks. A contest without teams has one team, 0. */
export function findTeamSizes(db: Db, contestId: string): Promise<Omit<TeamTotal, 'points'>[]> {
  return players(db, contestId)
    .select((eb) => ['team', eb.fn.countAll<number>().as('members')])
    .groupBy('team')
    .execute();
}

export function findTeamTotals(db: Db, contestId: string): Promise<TeamTotal[]> {
  return players(db, contestId)
    .select((eb) => ['team', eb.fn.countAll<number>().as('members'), eb.fn.sum<number>('points').as('points')])
    .groupBy('team')
    .execute();
}

export function findTeamRemainders(db: Db, contestId: string): Promise<TeamRemainderRow[]> {
  return db.selectFrom('teamRemainders').selectAll().where('contestId', '=', contestId).execute();
}

export function findRoundTallies(db: Db, contestId: string): Promise<RoundTally[]> {
  return db
    .selectFrom('sessions')
    .select((eb) => [
      eb.ref('round').$notNull().as('round'),
      eb.fn.countAll<number>().as('solved'),
      eb.fn.countAll<number>().filterWhereRef('moveCount', '<=', 'par').as('atPar'),
    ])
    .where('contestId', '=', contestId)
    .where('ending', '=', 'won')
    .where(
      'userId',
      'not in',
      db.selectFrom('entries').select('userId').where('contestId', '=', contestId).where('removed', '=', 1),
    )
    .groupBy('round')
    .execute();
}

export function findRoundResults(db: Db, contestId: string): Promise<RoundResult[]> {
  return db
    .selectFrom('sessions')
    .select(['userId', 'round', 'points', 'moveCount'])
    .where('contestId', '=', contestId)
    .execute();
}
