import { type Refusal, refusal } from '../play/refusal.js';
import type { Actor, Runtime } from '../play/runtime.js';
import { DAILY_ROUNDS, dailyId, dailyOf, isDaily } from '../rounds/competition.js';
import type { Destination } from '../rounds/enter.js';
import { describeRound, type Round } from '../rounds/referee.js';
import { findEntry, updateEntry } from '../store/entries.js';
import { DAY, HOUR } from '../time.js';
import { streaksOf } from './streaks.js';

/** Begun this recently, yesterday's daily is the one that the player means. */
const STILL_AT_IT_MS = 3 * HOUR;

export interface DailyResult {
  readonly streak: number;
}

export async function whichDaily({ store }: Runtime, { userId, at }: Actor): Promise<Destination> {
  const yesterdays = await store.read((db) => findEntry(db, { contestId: dailyId(at - DAY), userId }));
  if (!yesterdays || yesterdays.roundsDone === DAILY_ROUNDS) return { contestId: dailyId(at) };
  const { contestId, joinedAt } = yesterdays;
  return at - (joinedAt ?? 0) < STILL_AT_IT_MS
    ? { contestId }
    : { contestId: dailyId(at), other: dailyOf(contestId, at) };
}

export function loadDailyResult({ store }: Runtime, { entry }: Round, at: number): Promise<DailyResult> {
  return store.read(async (db) => ({ streak: (await streaksOf(db, entry.userId, at)).current }));
}

/** Marks a finished daily as shared, before it is posted, so that it is posted at most once. */
export function claimShare({ store }: Runtime, { userId, at }: Actor, contestId: string): Promise<Round | Refusal> {
  return store.write(userId, async (db) => {
    const entry = isDaily(contestId) ? await findEntry(db, { contestId, userId }) : undefined;
    if (entry?.roundsDone !== DAILY_ROUNDS) return refusal('unknown-session');
    if (entry.shared) return refusal('already-shared');
    return describeRound(
      db,
      { competition: dailyOf(contestId, at), entry: await updateEntry(db, entry, { shared: 1 }) },
      at,
    );
  });
}

/** For a share that Discord is known to have turned down. */
export async function releaseShare({ store }: Runtime, { userId }: Actor, contestId: string): Promise<void> {
  await store.write(userId, (db) => updateEntry(db, { contestId, userId }, { shared: 0 }));
}
