import { DAILY_ROUNDS, dailyId, dailyTerms, isDaily } from '../contests/contest.js';
import { arrive, type Choice } from '../contests/play.js';
import type { Refused } from '../contests/refusal.js';
import { describeRound, type Round } from '../contests/round.js';
import type { Origin, Runtime } from '../play/runtime.js';
import { findEntry, updateEntry } from '../store/entries.js';
import { DAY, HOUR } from '../time.js';

/** Begun this recently, yesterday's daily is the one that the player means. */
const STILL_AT_IT_MS = 3 * HOUR;

export function playDaily(runtime: Runtime, origin: Origin): Promise<Choice> {
  const { userId } = origin;
  return runtime.store.write(userId, async (db) => {
    const now = runtime.now();
    const yesterdays = await findEntry(db, { contestId: dailyId(now - DAY), userId });
    const unfinished = yesterdays && yesterdays.roundsDone < DAILY_ROUNDS ? yesterdays : undefined;
    const carriesOn = unfinished && origin.at - (unfinished.joinedAt ?? 0) < STILL_AT_IT_MS;
    const terms = dailyTerms(carriesOn ? unfinished.contestId : dailyId(now), now);
    return {
      arrival: await arrive(runtime, db, terms, origin),
      other: unfinished && !carriesOn ? dailyTerms(unfinished.contestId, now) : undefined,
    };
  });
}

/** Marks a finished daily as shared, before it is posted, so that it is posted at most once. */
export function claimShare(runtime: Runtime, origin: Origin, contestId: string): Promise<Round | Refused> {
  return runtime.store.write(origin.userId, async (db): Promise<Round | Refused> => {
    const entry = isDaily(contestId) ? await findEntry(db, { contestId, userId: origin.userId }) : undefined;
    if (entry?.roundsDone !== DAILY_ROUNDS) return { refused: 'unknown-session' };
    if (entry.shared) return { refused: 'already-shared' };
    const shared = await updateEntry(db, entry, { shared: 1 });
    return describeRound(db, dailyTerms(contestId, runtime.now()), shared, origin.at);
  });
}

/** For a share that Discord is known to have turned down. */
export async function releaseShare({ store }: Runtime, { entry }: Round): Promise<void> {
  await store.write(entry.userId, (db) => updateEntry(db, entry, { shared: 0 }));
}
