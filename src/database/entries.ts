import { sql } from 'kysely';
import { prepared } from './prepared.js';
import type { ContestRow, Db, EntryRow, TeamRemainderRow } from './tables.js';

export type EntryKey = Pick<EntryRow, 'contestId' | 'userId'>;

const byKey = prepared((db, { contestId, userId }: EntryKey) =>
  db.selectFrom('entries').selectAll().where('contestId', '=', contestId).where('userId', '=', userId),
);

export async function findEntry(db: Db, key: EntryKey): Promise<EntryRow | undefined> {
  return (await byKey(db, key)).rows[0];
}

export function findEntriesOf(db: Db, userId: string): Promise<EntryRow[]> {
  return db.selectFrom('entries').selectAll().where('userId', '=', userId).execute();
}

export function findEntriesIn(db: Db, contestId: string, userIds?: readonly string[]): Promise<EntryRow[]> {
  const all = db.selectFrom('entries').selectAll().where('contestId', '=', contestId);
  return (userIds ? all.where('userId', 'in', userIds) : all).execute();
}

/** The contests of this channel in which the user has an entry with rounds to play, and may have time for them. */
export function findUnfinishedContests(db: Db, userId: string, channelId: string, now: number): Promise<ContestRow[]> {
  return db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .selectAll('contests')
    .where('userId', '=', userId)
    .where('channelId', '=', channelId)
    .where('status', '<>', 'cancelled')
    .whereRef('roundsDone', '<', 'rounds')
    .where(sql<boolean>`opens_at + (ends_at - opens_at) * time_factor + extra_ms > ${now}`)
    .execute();
}

export async function insertEntries(db: Db, entries: readonly EntryRow[]): Promise<void> {
  if (entries.length > 0) await db.insertInto('entries').values(entries).execute();
}

export async function updateEntry<Row extends EntryKey>(db: Db, entry: Row, change: Partial<EntryRow>): Promise<Row> {
  await db
    .updateTable('entries')
    .set(change)
    .where('contestId', '=', entry.contestId)
    .where('userId', '=', entry.userId)
    .execute();
  return { ...entry, ...change };
}

export async function forgetPublicCopies(db: Db, contestId: string): Promise<void> {
  await db
    .updateTable('entries')
    .set({ atDeadline: null })
    .where('contestId', '=', contestId)
    .where('atDeadline', 'is not', null)
    .execute();
}

export async function findAliases(db: Db, contestId: string): Promise<(string | null)[]> {
  const rows = await db.selectFrom('entries').select('alias').where('contestId', '=', contestId).execute();
  return rows.map(({ alias }) => alias);
}

/** Written with literals, to match the partial index. */
export const IS_PLAYER = sql<boolean>`joined_at is not null and removed = 0`;

/** Just what ranks the players, since a lecture hall may ask at once. */
export function findScores(
  db: Db,
  contestId: string,
): Promise<Pick<EntryRow, 'userId' | 'joinedAt' | 'points' | 'playedMs' | 'clockFrom' | 'atDeadline'>[]> {
  return db
    .selectFrom('entries')
    .select(['userId', 'joinedAt', 'points', 'playedMs', 'clockFrom', 'atDeadline'])
    .where('contestId', '=', contestId)
    .where(IS_PLAYER)
    .execute();
}

/** Reads the index alone. A contest without teams has one team, 0. */
export function findTeamSizes(db: Db, contestId: string): Promise<{ team: number; members: number }[]> {
  return db
    .selectFrom('entries')
    .select((eb) => ['team', eb.fn.countAll<number>().as('members')])
    .where('contestId', '=', contestId)
    .where(IS_PLAYER)
    .groupBy('team')
    .execute();
}

export function findTeamRemainders(db: Db, contestId: string): Promise<TeamRemainderRow[]> {
  return db.selectFrom('teamRemainders').selectAll().where('contestId', '=', contestId).execute();
}
