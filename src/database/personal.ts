import type { Db, EntryRow, SessionRow, SpentAttemptRow } from './tables.js';

/** Every table with a user's id in it, but for the races that they started. */
const PERSONAL_TABLES = ['sessions', 'entries', 'studentIds', 'dailyPlaces', 'extraTimes'] as const;

/** All but their games, which can be many. */
export async function findPersonalRows(db: Db, userId: string): Promise<Record<string, readonly object[]>> {
  return {
    entries: await db
      .selectFrom('entries')
      .leftJoin('contests', 'contests.id', 'entries.contestId')
      .select('contests.name as contestName')
      .selectAll('entries')
      .where('userId', '=', userId)
      .execute(),
    studentIds: await db.selectFrom('studentIds').selectAll().where('userId', '=', userId).execute(),
    dailyPlaces: await db.selectFrom('dailyPlaces').selectAll().where('userId', '=', userId).execute(),
    extraTimes: await db.selectFrom('extraTimes').selectAll().where('userId', '=', userId).execute(),
    racesStarted: await db.selectFrom('races').select('contestId').where('starterId', '=', userId).execute(),
  };
}

/** Oldest first, from just after `last`. */
export function findGamesAfter(
  db: Db,
  userId: string,
  last: SessionRow | undefined,
  limit: number,
): Promise<SessionRow[]> {
  const page = db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('startedAt')
    .orderBy('id')
    .limit(limit);
  if (!last) return page.execute();
  return page
    .where('startedAt', '>=', last.startedAt)
    .where((eb) => eb('startedAt', '>', last.startedAt).or('id', '>', last.id))
    .execute();
}

/** Says whether there were any. */
export async function deletePersonalRows(db: Db, userId: string): Promise<boolean> {
  const starts = await db
    .updateTable('races')
    .set({ starterId: null })
    .where('starterId', '=', userId)
    .executeTakeFirstOrThrow();
  let deleted = starts.numUpdatedRows;
  for (const table of PERSONAL_TABLES) {
    deleted += (await db.deleteFrom(table).where('userId', '=', userId).executeTakeFirstOrThrow()).numDeletedRows;
  }
  return deleted > 0n;
}

export async function insertSpentAttempt(db: Db, attempt: SpentAttemptRow): Promise<void> {
  await db
    .insertInto('spentAttempts')
    .values(attempt)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function findSpentAttempts(db: Db, contestId: string): Promise<Set<string>> {
  const rows = await db.selectFrom('spentAttempts').select('fingerprint').where('contestId', '=', contestId).execute();
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

export async function findContestsWithSpentAttempts(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('spentAttempts').select('contestId').distinct().execute();
  return rows.map((row) => row.contestId);
}

export async function deleteSpentAttempts(db: Db, contestId: string): Promise<void> {
  await db.deleteFrom('spentAttempts').where('contestId', '=', contestId).execute();
}

export async function addTeamRemainder(db: Db, { contestId, team, points }: EntryRow): Promise<void> {
  await db
    .insertInto('teamRemainders')
    .values({ contestId, team, members: 1, points })
    .onConflict((conflict) =>
      conflict.columns(['contestId', 'team']).doUpdateSet((eb) => ({
        members: eb('teamRemainders.members', '+', 1),
        points: eb('teamRemainders.points', '+', points),
      })),
    )
    .execute();
}

export async function deleteTeamRemainders(db: Db, contestId: string): Promise<void> {
  await db.deleteFrom('teamRemainders').where('contestId', '=', contestId).execute();
}

export async function requestScrub(db: Db, erasedAt: number): Promise<void> {
  await db
    .insertInto('pendingScrubs')
    .values({ erasedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function findLatestScrubRequest(db: Db): Promise<number | null> {
  const { latest } = await db
    .selectFrom('pendingScrubs')
    .select((eb) => eb.fn.max<number | null>('erasedAt').as('latest'))
    .executeTakeFirstOrThrow();
  return latest;
}

export async function deleteScrubRequests(db: Db, upTo: number): Promise<void> {
  await db.deleteFrom('pendingScrubs').where('erasedAt', '<=', upTo).execute();
}
