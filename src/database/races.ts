import { type RawBuilder, sql } from 'kysely';
import { IS_LIVE } from '../play/competition.js';
import type { Db, RaceRow } from './tables.js';

export async function insertRace(db: Db, race: RaceRow): Promise<void> {
  await db.insertInto('races').values(race).execute();
}

export function findRace(db: Db, contestId: string): Promise<RaceRow | undefined> {
  return db.selectFrom('races').selectAll().where('contestId', '=', contestId).executeTakeFirst();
}

export async function updateRace(db: Db, contestId: string, change: Partial<RaceRow>): Promise<void> {
  await db.updateTable('races').set(change).where('contestId', '=', contestId).execute();
}

const NO_TOKEN = { token: null, tokenUntil: null };

/** Leaves a newer token alone. */
export async function deleteToken(db: Db, contestId: string, token: string): Promise<void> {
  await db.updateTable('races').set(NO_TOKEN).where('contestId', '=', contestId).where('token', '=', token).execute();
}

export async function deleteTokensBefore(db: Db, time: number): Promise<void> {
  await db.updateTable('races').set(NO_TOKEN).where('tokenUntil', '<', time).execute();
}

/** The running races of two or more players who had all finished by the given time. */
export function findSettledRaces(db: Db, by: number): Promise<{ id: string; guildId: string; lastAt: number }[]> {
  return db
    .selectFrom('contests')
    .select([
      'id',
      'guildId',
      sql<number>`(select max(finished_at) from sessions where contest_id = contests.id)`.as('lastAt'),
    ])
    .where(IS_LIVE)
    .where('kind', '=', 'race')
    .where(
      sql<boolean>`(select count(*) >= 2 and min(rounds_done) = contests.rounds from entries where contest_id = contests.id)`,
    )
    .execute()
    .then((races) => races.filter(({ lastAt }) => lastAt <= by));
}

/** A race is won by whoever shares its first rank, with points, against at least one other. */
export async function markWinners(db: Db, contestId: string, endsAt: number): Promise<void> {
  const timeOf = (entry: string): RawBuilder<number> =>
    sql`${sql.ref(`${entry}.playedMs`)} + coalesce(${endsAt} - ${sql.ref(`${entry}.clockFrom`)}, 0)`;
  const others = sql`select 1 from entries other where other.contest_id = ${contestId} and other.user_id <> entries.user_id`;
  const isAhead = sql`other.points > entries.points or (other.points = entries.points and ${timeOf('other')} < ${timeOf('entries')})`;
  await db
    .updateTable('entries')
    .set({ won: 1 })
    .where('contestId', '=', contestId)
    .where(sql<boolean>`points > 0 and exists (${others}) and not exists (${others} and (${isAhead}))`)
    .execute();
}

export function countRaces(db: Db, userId: string): Promise<{ entered: number; won: number }> {
  return db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .select(({ fn }) => [
      fn.countAll<number>().as('entered'),
      fn.countAll<number>().filterWhere('won', '=', 1).as('won'),
    ])
    .where('userId', '=', userId)
    .where('kind', '=', 'race')
    .executeTakeFirstOrThrow();
}
