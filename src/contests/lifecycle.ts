import { prepared } from '../database/prepared.js';
import type { LockKey } from '../database/store.js';
import type { Db } from '../database/tables.js';
import { asOf, type Contest, changeContest, findContest, IS_LIVE, isLive, markCardStale } from '../play/competition.js';
import type { Actor, Runtime } from '../runtime.js';
import { findLiveContestsIn } from './queries.js';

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

/** The contest just before this one in its channel's queue. */
export async function findPredecessor(db: Db, { channelId, opensAt }: Contest): Promise<Contest | undefined> {
  return (await findLiveContestsIn(db, channelId)).findLast((other) => other.opensAt < opensAt);
}

/** Only the first in a channel's queue has a card. When the queue has changed, this has cards posted or removed. */
export async function refreshQueueCards(db: Db, channelId: string): Promise<void> {
  const queue = await findLiveContestsIn(db, channelId);
  for (const { id } of queue.filter(({ cardId }, index) => index === 0 || cardId)) await markCardStale(db, id, 'card');
}

/** Finishes or cancels a contest, which makes way for the next one's card. */
export async function closeContest(db: Db, contest: Contest, change: Partial<Contest>): Promise<Contest> {
  const closed = await changeContest(db, contest, change);
  await refreshQueueCards(db, contest.channelId);
  return closed;
}

const due = prepared((db, { now }: { now: number }) =>
  db
    .selectFrom('contests')
    .selectAll()
    .where(IS_LIVE)
    .where('kind', '=', 'contest')
    .where((eb) => eb.or([eb('endsAt', '<=', now), eb('status', '=', 'scheduled').and('opensAt', '<=', now)]))
    .orderBy('opensAt'),
);

/** Opens and finishes the contests whose time has come, also while the bot was down. */
export async function advanceContests(
  runtime: Runtime,
  isOurs: (contest: Contest) => boolean,
  wasOfflineAt: (time: number) => boolean = () => false,
): Promise<void> {
  const now = runtime.now();
  const advance = async (db: Db, id: string): Promise<void> => {
    await runtime.store.lock(db, `contest:${id}`);
    const stored = await findContest(db, id);
    if (!stored || !isLive(stored)) return;
    const { status } = asOf(stored, now);
    if (status === 'finished')
      await closeContest(db, stored, { status, endedOffline: wasOfflineAt(stored.endsAt) ? 1 : 0 });
    else if (status !== stored.status) await changeContest(db, stored, { status });
  };
  const { rows } = await runtime.store.read((db) => due(db, { now }));
  // A term's contests take turns, earliest first, so that one's results are due before the next one's card.
  await Promise.all(
    rows.filter(isOurs).map((contest) => runtime.store.write(termLock(contest), (db) => advance(db, contest.id))),
  );
}
