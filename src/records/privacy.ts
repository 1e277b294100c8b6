import { dailyTerms, isDaily, isLive } from '../contests/contest.js';
import { spentAttempt } from '../contests/entry.js';
import { holdContest } from '../contests/lifecycle.js';
import type { Runtime } from '../play/runtime.js';
import { movesOf } from '../play/session.js';
import { findContest, noteChange } from '../store/contests.js';
import { findEntriesOf } from '../store/entries.js';
import {
  addTeamRemainder,
  deletePersonalRows,
  deleteScrubRequests,
  findLatestScrubRequest,
  findPersonalRows,
  insertSpentAttempt,
  requestScrub,
} from '../store/personal.js';
import type { SessionRow } from '../store/tables.js';

function describeSession(row: SessionRow): object {
  const { puzzle, moves: _joined, ...session } = row;
  // The puzzle of a hunt holds its treasure, and the download must be no way to cheat.
  const secret = session.game === 'hunt' && !session.ending;
  return {
    ...session,
    moves: movesOf(row),
    puzzle: secret ? 'hidden until the game ends' : JSON.parse(puzzle),
  };
}

function readableTimes(key: string, value: unknown): unknown {
  return typeof value === 'number' && /At$|^clockFrom$/.test(key) ? new Date(value).toISOString() : value;
}

/** Everything stored about a user, as JSON. */
export function downloadData({ store }: Runtime, userId: string): Promise<string> {
  return store.read(async (db) => {
    const { sessions, entries, studentIds, dailyPlaces } = await findPersonalRows(db, userId);
    const named: object[] = [];
    for (const entry of entries) {
      const contest = isDaily(entry.contestId) ? undefined : await findContest(db, entry.contestId);
      named.push({ contestName: contest?.name, ...entry });
    }
    const data = { userId, games: sessions.map(describeSession), entries: named, studentIds, dailyPlaces };
    return JSON.stringify(data, readableTimes, 2);
  });
}

/** The request is stored, so a crash or a running backup only puts the scrub off. */
export async function scrubErased({ store }: Runtime, atAnyCost: boolean): Promise<void> {
  const latest = await store.read(findLatestScrubRequest);
  if (latest !== null && (await store.scrub(atAnyCost)))
    await store.write('scrub', (db) => deleteScrubRequests(db, latest));
}

/** Erases a user. Only a fingerprint for each attempt that is still open stays, and each team's sum. */
export async function deleteData(runtime: Runtime, userId: string): Promise<void> {
  const now = runtime.now();
  await runtime.store.write(userId, async (db) => {
    // In one order, so that two deletions cannot wait for each other.
    const entries = (await findEntriesOf(db, userId)).sort((a, b) => a.contestId.localeCompare(b.contestId));
    for (const entry of entries) {
      const { contestId } = entry;
      const terms = isDaily(contestId) ? dailyTerms(contestId, now) : await holdContest(runtime, db, contestId, now);
      if (!terms || terms.status === 'cancelled') continue;
      if (isLive(terms) && (entry.joinedAt || entry.removed))
        await insertSpentAttempt(db, spentAttempt(contestId, userId));
      if (entry.team && !entry.removed) await addTeamRemainder(db, entry);
      if (!isDaily(contestId)) await noteChange(db, contestId, 'card');
    }
    if (await deletePersonalRows(db, userId)) await requestScrub(db, now);
  });
  // The rows are gone either way. If this fails, the sweep tries again and logs why.
  await scrubErased(runtime, false).catch(() => {});
}
