import { sql } from 'kysely';
import { IS_LIVE } from '../play/competition.js';
import { prepared } from './prepared.js';
import type { ContestRow, Db } from './tables.js';

const NOT_CANCELLED = sql<boolean>`status <> 'cancelled'`;
const HAS_CHANGES = sql<boolean>`card_changes + results_changes > 0`;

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
    .where((eb) => eb.or([eb('endsAt', '<=', now), eb('status', '=', 'scheduled').and('opensAt', '<=', now)])),
);

/** Those whose status is behind the clock. */
export async function findDueContests(db: Db, now: number): Promise<ContestRow[]> {
  return (await due(db, { now })).rows;
}

const changed = prepared((db) => db.selectFrom('contests').selectAll().where(HAS_CHANGES));

export async function findChangedContests(db: Db): Promise<ContestRow[]> {
  return (await changed(db, {})).rows;
}

export async function insertContest(db: Db, contest: ContestRow): Promise<void> {
  await db.insertInto('contests').values(contest).execute();
}

export async function updateContest(db: Db, id: string, change: Partial<ContestRow>): Promise<void> {
  await db.updateTable('contests').set(change).where('id', '=', id).execute();
}

/** With all that its players have left behind. */
export async function deleteContest(db: Db, id: string): Promise<void> {
  for (const table of ['sessions', 'entries', 'spentAttempts', 'teamRemainders', 'races', 'sharedPuzzles'] as const) {
    await db.deleteFrom(table).where('contestId', '=', id).execute();
  }
  await db.deleteFrom('contests').where('id', '=', id).execute();
}

/**
 * Counts a change for the card, and for the final results once there are any. A write takes a contest's row after its
 * entries' rows, never before, so that two writes cannot wait for each other.
 */
export async function noteChange(db: Db, id: string, shownOn: 'card' | 'both' = 'both'): Promise<void> {
  const hasResults = sql<number>`case when kind = 'contest' and (status = 'finished' or results_id is not null) then 1 else 0 end`;
  await db
    .updateTable('contests')
    .set((eb) => ({
      cardChanges: eb('cardChanges', '+', 1),
      resultsChanges: eb('resultsChanges', '+', shownOn === 'both' ? hasResults : 0),
    }))
    .where('id', '=', id)
    .execute();
}

/** Takes off only the changes that were shown, so one made during the edit is still due. */
export async function noteShown(
  db: Db,
  id: string,
  counter: 'cardChanges' | 'resultsChanges',
  shown: number,
): Promise<void> {
  await db
    .updateTable('contests')
    .set((eb) => ({ [counter]: eb(counter, '-', shown) }))
    .where('id', '=', id)
    .where(counter, '>=', shown)
    .execute();
}

/** True the first time. */
export async function claimDebrief(db: Db, id: string): Promise<boolean> {
  const result = await db
    .updateTable('contests')
    .set({ debriefed: 1 })
    .where('id', '=', id)
    .where('debriefed', '=', 0)
    .executeTakeFirstOrThrow();
  return result.numUpdatedRows === 1n;
}
