import { sql } from 'kysely';
import { prepared } from '../database/prepared.js';
import type { ContestRow, Db, ExtraTimeRow, TimeZoneRow } from '../database/tables.js';
import { IS_LIVE } from '../play/competition.js';

const NOT_CANCELLED = sql<boolean>`status <> 'cancelled'`;

export function findContestByName(db: Db, channelId: string, nameKey: string): Promise<ContestRow | undefined> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where('nameKey', '=', nameKey)
    .where(NOT_CANCELLED)
    .executeTakeFirst();
}

/** In the order of their times. */
export function findLiveContestsIn(db: Db, channelId: string): Promise<ContestRow[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where(IS_LIVE)
    .orderBy('opensAt')
    .execute();
}

/** The latest to have opened, or a cancelled one if there is no other. */
export function findLatestContest(db: Db, channelId: string, at: number): Promise<ContestRow | undefined> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where((eb) => eb('opensAt', '<=', at).or('status', '=', 'cancelled'))
    .orderBy(NOT_CANCELLED, 'desc')
    .orderBy('opensAt', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The contests of a channel and its threads that were not cancelled, oldest first. */
export function findTerm(db: Db, termChannelId: string): Promise<ContestRow[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('termChannelId', '=', termChannelId)
    .where(NOT_CANCELLED)
    .orderBy('opensAt')
    .orderBy('id')
    .execute();
}

/** With those of the channels' threads, private ones too. */
export function findLiveContestsUnder(db: Db, channelIds: readonly string[]): Promise<ContestRow[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where(IS_LIVE)
    .where((eb) => eb('termChannelId', 'in', channelIds).or('parentId', 'in', channelIds))
    .execute();
}

const due = prepared((db, { now }: { now: number }) =>
  db
    .selectFrom('contests')
    .selectAll()
    .where(IS_LIVE)
    .where('kind', '=', 'contest')
    .where((eb) => eb.or([eb('endsAt', '<=', now), eb('status', '=', 'scheduled').and('opensAt', '<=', now)])),
);

/** Those whose status is behind the clock. */
export async function findDueContests(db: Db, now: number): Promise<ContestRow[]> {
  return (await due(db, { now })).rows;
}

// What hosts set once, for all the contests to come.

export async function findTimeZoneOf(db: Db, guildId: string): Promise<string | undefined> {
  return (await db.selectFrom('timeZones').select('zone').where('guildId', '=', guildId).executeTakeFirst())?.zone;
}

export async function rememberTimeZone(db: Db, row: TimeZoneRow): Promise<void> {
  await db
    .insertInto('timeZones')
    .values(row)
    .onConflict((conflict) => conflict.column('guildId').doUpdateSet({ zone: row.zone }))
    .execute();
}

export function findExtraTimes(db: Db, termChannelId: string): Promise<ExtraTimeRow[]> {
  return db.selectFrom('extraTimes').selectAll().where('termChannelId', '=', termChannelId).execute();
}

/** A factor of 1 leaves no row. */
export async function saveExtraTime(db: Db, row: ExtraTimeRow): Promise<void> {
  await db
    .deleteFrom('extraTimes')
    .where('termChannelId', '=', row.termChannelId)
    .where('userId', '=', row.userId)
    .execute();
  if (row.factor > 1) await db.insertInto('extraTimes').values(row).execute();
}
