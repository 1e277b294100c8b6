import type { Db } from '../database/tables.js';
import { type Contest, IS_LIVE, isLive } from '../play/competition.js';
import { changeEntry, entryFor, findEntry, hasSpentAttempt } from '../play/entry.js';
import type { Actor, Person, Runtime } from '../runtime.js';
import { lockContest, termLock } from './lifecycle.js';

// Standing extra time: a factor that a student has in every contest of a channel and its threads, until the term ends.

/** A factor of 1 leaves no row. */
async function saveFactor(db: Db, termChannelId: string, player: Person, factor: number): Promise<void> {
  await db
    .deleteFrom('extraTimes')
    .where('termChannelId', '=', termChannelId)
    .where('userId', '=', player.userId)
    .execute();
  if (factor > 1)
    await db
      .insertInto('extraTimes')
      .values({ ...player, termChannelId, factor })
      .execute();
}

/** With those of the channels' threads, private ones too, in the order in which contests are locked. */
async function findLiveIdsUnder(db: Db, channelIds: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('contests')
    .select('id')
    .where(IS_LIVE)
    .where((eb) => eb('termChannelId', 'in', channelIds).or('parentId', 'in', channelIds))
    .execute();
  return rows.map(({ id }) => id).sort();
}

/**
 * Multiplies a student's time in the contests of a channel and all its threads that have not ended, and in those to
 * come. Returns the former, without those of other private threads.
 */
export function setTimeFactor(runtime: Runtime, host: Actor, player: Person, factor: number): Promise<Contest[]> {
  const { termChannelId, parentId = termChannelId, at } = host;
  const { userId } = player;
  const visible = [termChannelId, parentId];
  return runtime.store.write(`user:${userId}`, async (db) => {
    await runtime.store.lock(db, termLock(host));
    await saveFactor(db, parentId, player, factor);
    const changed: Contest[] = [];
    for (const id of await findLiveIdsUnder(db, visible)) {
      const contest = await lockContest(runtime, db, id, at);
      if (!contest || !isLive(contest) || (await hasSpentAttempt(db, id, userId))) continue;
      const entry = factor > 1 ? await entryFor(db, contest, player, at) : await findEntry(db, id, userId);
      if (entry) await changeEntry(db, { competition: contest, entry }, { timeFactor: factor });
      if (visible.includes(contest.termChannelId)) changed.push(contest);
    }
    return changed.sort((a, b) => a.opensAt - b.opensAt);
  });
}

/** Ends it for everyone in the channel. A contest that is under way in a private thread keeps what it began with. */
export async function endStandingTimes(db: Db, { termChannelId, at }: Actor): Promise<void> {
  await db.deleteFrom('extraTimes').where('termChannelId', '=', termChannelId).execute();
  const queued = db
    .selectFrom('contests')
    .select('id')
    .where(IS_LIVE)
    .where('parentId', '=', termChannelId)
    .where('opensAt', '>', at);
  await db.updateTable('entries').set({ timeFactor: 1 }).where('contestId', 'in', queued).execute();
}
