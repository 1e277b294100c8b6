import { sql } from 'kysely';
import { dailyId } from '../daily/days.js';
import { deleteEventsBefore } from '../database/events.js';
import type { Db } from '../database/tables.js';
import { IS_LIVE } from '../play/competition.js';
import { FINGERPRINT_KEPT_DAYS } from '../play/entry.js';
import { deleteIdleGames, IDLE_DAYS } from '../play/start.js';
import { deleteEmptyRaces } from '../races/race.js';
import type { Runtime } from '../runtime.js';
import { DAY, HOUR } from '../time.js';
import { scrubErased } from './privacy.js';

/** In the server's own time zone. A large file is rewritten only then. */
const QUIET_HOUR = 3;
/** Small enough that a sweep never keeps a move waiting. */
const BATCH_SIZE = 200;

/** Deletes the rows that only a playable competition needs, for up to `limit` closed ones, and returns how many those were. */
async function deleteOnceClosed(
  db: Db,
  table: 'spentAttempts' | 'sharedPuzzles',
  now: number,
  limit: number,
): Promise<number> {
  const since = now - FINGERPRINT_KEPT_DAYS * DAY;
  const isNeeded = sql<boolean>`${IS_LIVE} or kind = 'contest' and (ends_at > ${since} or extended_until > ${since})`;
  const closed = await db
    .selectFrom(table)
    .select('contestId')
    .distinct()
    // The ids of contests and races, which are numbers, sort before those of all dailies.
    .where('contestId', '<', dailyId(now - DAY))
    .where(sql<boolean>`not exists (select 1 from contests where id = contest_id and (${isNeeded}))`)
    .limit(limit)
    .execute();
  const ids = closed.map(({ contestId }) => contestId);
  if (ids.length > 0) await db.deleteFrom(table).where('contestId', 'in', ids).execute();
  return ids.length;
}

/** Deletes what nothing reads any more. A player's finished games and results are never among it. */
export async function sweep(runtime: Runtime): Promise<void> {
  const { store } = runtime;
  const now = runtime.now();
  const steps: ((db: Db) => Promise<number>)[] = [
    (db) => deleteIdleGames(db, now - IDLE_DAYS * DAY, BATCH_SIZE),
    // An hour is left for Rematch on its card.
    (db) => deleteEmptyRaces(db, now - HOUR, BATCH_SIZE),
    (db) => deleteOnceClosed(db, 'spentAttempts', now, BATCH_SIZE),
    // Each player's round has its own copy of the puzzle.
    (db) => deleteOnceClosed(db, 'sharedPuzzles', now, BATCH_SIZE),
  ];
  for (const step of steps) while ((await store.write('chore:sweep', step)) === BATCH_SIZE);
  await store.write('chore:sweep', (db) => deleteEventsBefore(db, now - DAY));
  await scrubErased(runtime, new Date(now).getHours() === QUIET_HOUR);
}
