import type { LockKey } from '../database/store.js';
import type { Db } from '../database/tables.js';
import { asOf, type Contest, changeContest, findContest, markCardStale } from '../play/competition.js';
import type { Actor, Runtime } from '../runtime.js';
import { findDueContests, findLiveContestsIn } from './queries.js';

/** One lock for a channel and all its threads, private ones too, since they share standing extra time. */
export function termLock({ termChannelId, parentId }: Pick<Actor | Contest, 'termChannelId' | 'parentId'>): LockKey {
  return `term:${parentId ?? termChannelId}`;
}

/** Locks a contest until the transaction ends. */
export async function lockContest({ store }: Runtime, db: Db, id: string, at: number): Promise<Contest | undefined> {
  await store.lock(db, `contest:${id}`);
  const contest = await findContest(db, id);
  return contest && asOf(contest, at);
}

/** A queued contest's card waits until the one before it has ended. */
export async function findPredecessor(db: Db, { channelId, opensAt }: Contest): Promise<Contest | undefined> {
  return (await findLiveContestsIn(db, channelId)).findLast((other) => other.opensAt < opensAt);
}

/** For when a contest has left its channel's queue. */
export async function cueNextCard(db: Db, { channelId }: Contest): Promise<void> {
  const [next] = await findLiveContestsIn(db, channelId);
  if (next && !next.cardId) await markCardStale(db, next.id, 'card');
}

/** Finishes or cancels a contest, which makes way for the next one's card. */
export async function closeContest(db: Db, contest: Contest, change: Partial<Contest>): Promise<Contest> {
  const closed = await changeContest(db, contest, change);
  await cueNextCard(db, contest);
  return closed;
}

/** Opens and finishes the contests whose time has come, also while the bot was down. */
export async function advanceContests(runtime: Runtime, isOurs: (contest: Contest) => boolean): Promise<void> {
  const now = runtime.now();
  const advance = async (db: Db, id: string): Promise<void> => {
    await runtime.store.lock(db, `contest:${id}`);
    const stored = await findContest(db, id);
    const { status } = stored ? asOf(stored, now) : {};
    if (stored && status !== stored.status)
      await (status === 'open' ? changeContest : closeContest)(db, stored, { status });
  };
  const due = await runtime.store.read((db) => findDueContests(db, now));
  // A term's contests take turns, so that the last to end sees that the next card is due.
  await Promise.all(
    due.filter(isOurs).map((contest) => runtime.store.write(termLock(contest), (db) => advance(db, contest.id))),
  );
}
