import { holdContest } from '../contests/lifecycle.js';
import { noteChange } from '../database/contests.js';
import { findEntriesOf } from '../database/entries.js';
import {
  addTeamRemainder,
  deletePersonalRows,
  deleteScrubRequests,
  findLatestScrubRequest,
  insertSpentAttempt,
  requestScrub,
} from '../database/personal.js';
import { type Competition, dailyOf, type Entry, isDaily, isLive } from '../play/competition.js';
import { fingerprintOf, publicEntry } from '../rounds/entry.js';
import type { Runtime } from '../runtime.js';

/** The request is stored, so a crash or a running backup only puts the scrub off. */
export async function scrubErased({ store }: Runtime, force: boolean): Promise<void> {
  const latest = await store.read(findLatestScrubRequest);
  if (latest !== null && (await store.scrub(force)))
    await store.write('scrub', (db) => deleteScrubRequests(db, latest));
}

/** Erases a user. Only a fingerprint for each attempt that is still open stays, and each team's sum. */
export async function deleteData(runtime: Runtime, userId: string): Promise<void> {
  const now = runtime.now();
  await runtime.store.write(userId, async (db) => {
    // In one order, so that two deletions cannot wait for each other.
    const entries = (await findEntriesOf(db, userId)).sort((a, b) => a.contestId.localeCompare(b.contestId));
    const held: { competition: Competition; entry: Entry }[] = [];
    for (const entry of entries) {
      const { contestId } = entry;
      const competition = isDaily(contestId) ? dailyOf(contestId, now) : await holdContest(runtime, db, contestId, now);
      if (competition && competition.status !== 'cancelled') held.push({ competition, entry: publicEntry(entry) });
    }
    if (await deletePersonalRows(db, userId)) await requestScrub(db, now);
    for (const { competition, entry } of held) {
      const { contestId, joinedAt, removed, team } = entry;
      if (isLive(competition) && (joinedAt || removed))
        await insertSpentAttempt(db, { contestId, fingerprint: fingerprintOf(contestId, userId) });
      if (!joinedAt || removed || isDaily(contestId)) continue;
      if (team) await addTeamRemainder(db, entry);
      await noteChange(db, contestId, 'card');
    }
  });
  // The rows are gone either way. If this fails, the sweep tries again and logs why.
  await scrubErased(runtime, false).catch(() => {});
}
