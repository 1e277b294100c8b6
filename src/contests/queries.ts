import { type RawBuilder, sql } from 'kysely';
import type { ContestRow, Db, EntryRow, ExtraTimeRow, Term } from '../database/tables.js';
import { nameKey } from '../names.js';
import { IS_LIVE } from '../play/competition.js';
import type { Actor } from '../runtime.js';

export const NOT_CANCELLED = sql<boolean>`status <> 'cancelled'`;

export const IN_CURRENT_TERM = sql<boolean>`term_ended_at = 0`;

export function currentTerm({ termChannelId }: Pick<Actor, 'termChannelId'>): Term {
  return { termChannelId, termEndedAt: 0 };
}

/** For the tables of contests and of ids. */
export function inTerm({ termChannelId, termEndedAt }: Term): RawBuilder<boolean> {
  return sql<boolean>`term_channel_id = ${termChannelId} and term_ended_at = ${termEndedAt}`;
}

/** An earlier term's names are free again. */
export function findContestByName(db: Db, channelId: string, name: string): Promise<ContestRow | undefined> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where('nameKey', '=', nameKey(name))
    .where(IN_CURRENT_TERM)
    .where(NOT_CANCELLED)
    .executeTakeFirst();
}

/** A channel's queue: the contests that have not ended, in the order of their times. */
export function findLiveContestsIn(db: Db, channelId: string): Promise<ContestRow[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where(IS_LIVE)
    .orderBy('opensAt')
    .execute();
}

/** The term's latest contests that have opened in a channel and were not cancelled, newest first. */
export function findLastOpened(db: Db, { channelId, at }: Actor, count: number): Promise<ContestRow[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where(NOT_CANCELLED)
    .where(IN_CURRENT_TERM)
    .where('opensAt', '<=', at)
    .orderBy('opensAt', 'desc')
    .orderBy('id', 'desc')
    .limit(count)
    .execute();
}

/** A term's contests that were not cancelled, oldest first. */
export function findTerm(db: Db, term: Term): Promise<ContestRow[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where(inTerm(term))
    .where(NOT_CANCELLED)
    .orderBy('opensAt')
    .orderBy('id')
    .execute();
}

export function findEntriesWithExtraTime(db: Db, contestId: string): Promise<EntryRow[]> {
  return db
    .selectFrom('entries')
    .selectAll()
    .where('contestId', '=', contestId)
    .where((eb) => eb('timeFactor', '>', 1).or('extraMs', '>', 0))
    .execute();
}

/** Standing extra time belongs to a channel and all its threads, private ones too. */
export function findExtraTimes(db: Db, { termChannelId, parentId }: Actor): Promise<ExtraTimeRow[]> {
  return db
    .selectFrom('extraTimes')
    .selectAll()
    .where('termChannelId', '=', parentId ?? termChannelId)
    .execute();
}

/** The term's own zone. Until it has one, that of a private thread's channel, or else the last that the server set. */
export async function findZone(db: Db, { termChannelId, parentId, guildId = '' }: Actor): Promise<string | undefined> {
  const ofTerm = (id: string) => db.selectFrom('termZones').select('zone').where('termChannelId', '=', id);
  const found =
    (await ofTerm(termChannelId).executeTakeFirst()) ??
    (parentId ? await ofTerm(parentId).executeTakeFirst() : undefined) ??
    (await db.selectFrom('timeZones').select('zone').where('guildId', '=', guildId).executeTakeFirst());
  return found?.zone;
}

/** A term keeps the zone that it first used, until one of its own hosts gives another. */
export async function saveZone(
  db: Db,
  { termChannelId, guildId = '' }: Actor,
  { zone, isZoneGiven }: { readonly zone: string | undefined; readonly isZoneGiven: boolean },
): Promise<void> {
  if (!zone) return;
  await db
    .insertInto('termZones')
    .values({ termChannelId, zone })
    .onConflict((conflict) =>
      isZoneGiven ? conflict.column('termChannelId').doUpdateSet({ zone }) : conflict.doNothing(),
    )
    .execute();
  if (!isZoneGiven) return;
  await db
    .insertInto('timeZones')
    .values({ guildId, zone })
    .onConflict((conflict) => conflict.column('guildId').doUpdateSet({ zone }))
    .execute();
}
