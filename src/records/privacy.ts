import { sql } from 'kysely';
import { DAILY_PREFIX, dailyId } from '../daily/days.js';
import type { Db, EntryRow } from '../database/tables.js';
import { markCardStale } from '../play/competition.js';
import { fingerprintOf, needsFingerprint, type Participant, publicEntry } from '../play/entry.js';
import { KINDS } from '../play/kinds.js';
import { findCompetition } from '../play/round.js';
import type { Runtime } from '../runtime.js';
import { DAY } from '../time.js';

/** Every table with a user's id in it, but for the races that they started. Entries go first, so that no round outlives one. */
const PERSONAL_TABLES = ['entries', 'sessions', 'studentIds', 'termIds', 'dailyPlaces', 'extraTimes'] as const;

/** The entry is in a race that has ended, and whose card can no longer be edited. */
const IN_PAST_RACE = sql<boolean>`exists (select 1 from races join contests on contests.id = races.contest_id
  where races.contest_id = entries.contest_id and status = 'finished' and token is null)`;

/** Returns whether there were any. */
async function deletePersonalRows(db: Db, userId: string): Promise<boolean> {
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

async function addTeamRemainder(db: Db, { contestId, team, points }: EntryRow): Promise<void> {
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

/** For the transaction that erases personal rows. The request is stored, so a crash or a backup only puts the scrub off. */
export async function requestScrub(db: Db, erasedAt: number): Promise<void> {
  await db
    .insertInto('pendingScrubs')
    .values({ erasedAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Clears what erased rows have left in the files. */
export async function scrubErased({ store }: Runtime, force: boolean): Promise<void> {
  const { latest } = await store.read((db) =>
    db
      .selectFrom('pendingScrubs')
      .select((eb) => eb.fn.max<number | null>('erasedAt').as('latest'))
      .executeTakeFirstOrThrow(),
  );
  if (latest && (await store.scrub(force)))
    await store.write('chore:scrub', (db) => db.deleteFrom('pendingScrubs').where('erasedAt', '<=', latest).execute());
}

/** Erases a user. Only a fingerprint for each attempt that could be repeated stays, and each team's sum. */
export async function deleteData(runtime: Runtime, userId: string): Promise<void> {
  const { store } = runtime;
  const now = runtime.now();
  await store.write(`user:${userId}`, async (db) => {
    // Past dailies and races need nothing more than the deletion, and a history can hold thousands.
    const entries = await db
      .selectFrom('entries')
      .selectAll()
      .where('userId', '=', userId)
      .where((eb) => eb('contestId', '<', DAILY_PREFIX).or('contestId', '>=', dailyId(now - DAY)))
      .where((eb) => eb.not(IN_PAST_RACE))
      .execute();
    const locked: Participant[] = [];
    for (const entry of entries.sort((a, b) => (a.contestId < b.contestId ? -1 : 1))) {
      await store.lock(db, `contest:${entry.contestId}`);
      const competition = await findCompetition(db, entry.contestId, now);
      if (competition && competition.status !== 'cancelled') locked.push({ competition, entry });
    }
    if (await deletePersonalRows(db, userId)) await requestScrub(db, now);
    for (const { competition, entry } of locked) {
      const { contestId, joinedAt, removed, team } = entry;
      const attempt = { contestId, fingerprint: fingerprintOf(contestId, userId) };
      if (needsFingerprint(competition, now) && (joinedAt || removed))
        await db
          .insertInto('spentAttempts')
          .values(attempt)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      const shown = publicEntry(entry);
      if (!shown.joinedAt || removed || !KINDS[competition.kind].hasCard) continue;
      if (team) await addTeamRemainder(db, shown);
      await markCardStale(db, contestId, 'card');
    }
  });
  // The rows are gone either way. If this fails, the sweep tries again and logs why.
  await scrubErased(runtime, false).catch(() => {});
}
