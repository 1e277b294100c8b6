import { findEntry, updateEntry } from '../database/entries.js';
import { countDailyFinishers } from '../database/records.js';
import type { Db } from '../database/tables.js';
import { DAILY_ROUNDS, dailyId, dailyOf, type Entry, isDaily } from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import type { Destination } from '../rounds/enter.js';
import { describeRound, type Round } from '../rounds/referee.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, HOUR } from '../time.js';
import { streaksOf } from './streaks.js';

/** Begun this recently, yesterday's daily is the one that the player means. */
const STILL_AT_IT_MS = 3 * HOUR;

export interface DailyResult {
  readonly streak: number;
  /** Among all who have finished that daily, if the player has. Equal scores share a rank. */
  readonly rank: { readonly rank: number; readonly players: number } | undefined;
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
  return store.read(async (db) => {
    const { players, ahead } = await countDailyFinishers(db, entry.contestId, DAILY_ROUNDS, entry.points);
    const rank = entry.roundsDone === DAILY_ROUNDS ? { rank: ahead + 1, players } : undefined;
    return { streak: (await streaksOf(db, entry.userId, at)).current, rank };
  });
}

function sharedChannels({ sharedIn }: Entry): string[] {
  return sharedIn.split(',').filter(Boolean);
}

function setShared(db: Db, entry: Entry, channels: readonly string[]): Promise<Entry> {
  return updateEntry(db, entry, { shared: channels.length > 0 ? 1 : 0, sharedIn: channels.join(',') });
}

/** Marks a finished daily as shared in this channel, before it is posted, so that it is posted there at most once. */
export function claimShare(
  { store }: Runtime,
  { userId, channelId, at }: Actor,
  contestId: string,
): Promise<Round | Refusal> {
  return store.write(userId, async (db) => {
    const entry = isDaily(contestId) ? await findEntry(db, { contestId, userId }) : undefined;
    if (entry?.roundsDone !== DAILY_ROUNDS) return refusal('unknown-session');
    if (sharedChannels(entry).includes(channelId)) return refusal('already-shared');
    const shared = await setShared(db, entry, [...sharedChannels(entry), channelId]);
    return describeRound(db, { competition: dailyOf(contestId, at), entry: shared }, at);
  });
}

/** For a share that Discord is known to have turned down. */
export function releaseShare({ store }: Runtime, { userId, channelId }: Actor, contestId: string): Promise<void> {
  return store.write(userId, async (db) => {
    const entry = await findEntry(db, { contestId, userId });
    if (entry)
      await setShared(
        db,
        entry,
        sharedChannels(entry).filter((id) => id !== channelId),
      );
  });
}
