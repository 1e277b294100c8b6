import { prepared } from './prepared.js';
import type { ContestRow, Db, EntryRow, IdKind, StudentIdRow } from './tables.js';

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

/** The finished contests of this channel in which the user has rounds to play and extra time for them. */
export function findOvertime(db: Db, userId: string, channelId: string, now: number): Promise<ContestRow[]> {
  return db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .selectAll('contests')
    .where('userId', '=', userId)
    .where('channelId', '=', channelId)
    .where('status', '=', 'finished')
    .where('removed', '=', 0)
    .whereRef('roundsDone', '<', 'rounds')
    .where((eb) => eb(eb('endsAt', '+', eb.ref('extraMs')), '>', now))
    .execute();
}

export async function insertEntry(db: Db, entry: EntryRow): Promise<void> {
  await db.insertInto('entries').values(entry).execute();
}

export async function updateEntry(db: Db, entry: EntryRow, change: Partial<EntryRow>): Promise<EntryRow> {
  await db
    .updateTable('entries')
    .set(change)
    .where('contestId', '=', entry.contestId)
    .where('userId', '=', entry.userId)
    .execute();
  return { ...entry, ...change };
}

/** Says how many players lost extra time by it. */
export async function capExtraTime(db: Db, contestId: string, extraMs: number): Promise<number> {
  const result = await db
    .updateTable('entries')
    .set({ extraMs })
    .where('contestId', '=', contestId)
    .where('extraMs', '>', extraMs)
    .executeTakeFirstOrThrow();
  return Number(result.numUpdatedRows);
}

export async function isAliasTaken(db: Db, contestId: string, alias: string): Promise<boolean> {
  const row = await db
    .selectFrom('entries')
    .select('alias')
    .where('contestId', '=', contestId)
    .where('alias', '=', alias)
    .executeTakeFirst();
  return row !== undefined;
}

export async function findStudentId(
  db: Db,
  userId: string,
  guildId: string,
  kind: IdKind,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('studentIds')
    .select('studentId')
    .where('userId', '=', userId)
    .where('guildId', '=', guildId)
    .where('kind', '=', kind)
    .executeTakeFirst();
  return row?.studentId;
}

export async function rememberStudentId(db: Db, row: StudentIdRow): Promise<void> {
  await db
    .insertInto('studentIds')
    .values(row)
    .onConflict((conflict) => conflict.columns(['userId', 'guildId', 'kind']).doUpdateSet({ studentId: row.studentId }))
    .execute();
}

/** Corrects a player's id in those contests of a term that asked for this kind. */
export async function correctStudentIds(
  db: Db,
  homeId: string,
  { userId, kind, studentId }: StudentIdRow,
): Promise<void> {
  const asked = db.selectFrom('contests').select('id').where('homeId', '=', homeId).where('askId', '=', kind);
  await db
    .updateTable('entries')
    .set({ studentId })
    .where('userId', '=', userId)
    .where('contestId', 'in', asked)
    .execute();
}

/** Every id given or set in a term's contests, oldest first. */
export function findTermIds(
  db: Db,
  homeId: string,
): Promise<{ userId: string; studentId: string; askId: IdKind | null }[]> {
  return db
    .selectFrom('contests')
    .innerJoin('entries', 'entries.contestId', 'contests.id')
    .select((eb) => ['userId', eb.ref('studentId').$notNull().as('studentId'), 'askId'])
    .where('homeId', '=', homeId)
    .where('studentId', 'is not', null)
    .orderBy('createdAt')
    .execute();
}
