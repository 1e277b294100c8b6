import { findDueContests, findLiveContestsIn, noteChange, updateContest } from '../database/contests.js';
import { deleteSpentAttempts } from '../database/personal.js';
import { markWinners } from '../database/races.js';
import type { Db } from '../database/tables.js';
import { type Contest, findContest, isLive } from '../play/competition.js';
import type { Runtime } from '../runtime.js';

/** With the status that it has at this moment, which its row may not have caught up with. */
export function asOf(contest: Contest, at: number): Contest {
  if (!isLive(contest) || at < contest.opensAt) return contest;
  return { ...contest, status: at < contest.endsAt ? 'open' : 'finished' };
}

/** Takes hold of a contest until the write ends. */
export async function holdContest({ store }: Runtime, db: Db, id: string, at: number): Promise<Contest | undefined> {
  await store.lock(db, id);
  const contest = await findContest(db, id);
  return contest && asOf(contest, at);
}

/** A queued contest's card waits until the one before it has ended. */
export async function findPredecessor(db: Db, { channelId, opensAt }: Contest): Promise<Contest | undefined> {
  return (await findLiveContestsIn(db, channelId)).findLast((other) => other.opensAt < opensAt);
}

/** For when a contest has left its channel's queue. */
export async function cueNextCard(db: Db, { kind, channelId }: Contest): Promise<void> {
  const [next] = kind === 'contest' ? await findLiveContestsIn(db, channelId) : [];
  if (next && !next.cardId) await noteChange(db, next.id, 'card');
}

/** Stores a change, and has the card and the results show it. */
export async function changeContest(db: Db, contest: Contest, change: Partial<Contest>): Promise<Contest> {
  const changed = { ...contest, ...change };
  if (contest.kind === 'race' && change.status === 'finished') await markWinners(db, contest.id, changed.endsAt);
  await updateContest(db, contest.id, change);
  await noteChange(db, contest.id);
  if (isLive(changed)) return changed;
  await deleteSpentAttempts(db, contest.id);
  await cueNextCard(db, contest);
  return changed;
}

/** Opens and finishes the contests whose time has come, also while the bot was down. */
export async function advanceContests(runtime: Runtime, isOurs: (contest: Contest) => boolean): Promise<void> {
  const now = runtime.now();
  const advance = async (db: Db, id: string): Promise<void> => {
    await runtime.store.lock(db, id);
    const stored = await findContest(db, id);
    const { status } = stored ? asOf(stored, now) : {};
    if (stored && status !== stored.status) await changeContest(db, stored, { status });
  };
  const due = await runtime.store.read((db) => findDueContests(db, now));
  // A term's contests take turns, so that the last to end sees that the next card is due.
  await Promise.all(
    due
      .filter(isOurs)
      .map(({ id, termChannelId }) => runtime.store.write(termChannelId || id, (db) => advance(db, id))),
  );
}
