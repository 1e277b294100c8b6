import type { Runtime } from '../play/runtime.js';
import { findContest, findDueContests, noteChange, updateContest } from '../store/contests.js';
import { deleteSpentAttempts } from '../store/personal.js';
import type { Db } from '../store/tables.js';
import { type Contest, isLive } from './contest.js';

/** Stores a change, and has the card and the results show it. */
export async function changeContest(db: Db, contest: Contest, change: Partial<Contest>): Promise<Contest> {
  const changed = { ...contest, ...change };
  await updateContest(db, contest.id, change);
  await noteChange(db, contest.id);
  if (!isLive(changed)) await deleteSpentAttempts(db, contest.id);
  return changed;
}

/** Takes hold of a contest until the write ends, and brings its status up to the given time. */
export async function holdContest({ store }: Runtime, db: Db, id: string, at: number): Promise<Contest | undefined> {
  await store.lock(db, id);
  const contest = await findContest(db, id);
  if (!contest || !isLive(contest)) return contest;
  if (at >= contest.endsAt) return changeContest(db, contest, { status: 'finished' });
  return contest.status === 'scheduled' && at >= contest.opensAt
    ? changeContest(db, contest, { status: 'open' })
    : contest;
}

/** Opens and finishes the contests whose time has come, also while the bot was down. */
export async function advanceContests(runtime: Runtime, isOurs: (contest: Contest) => boolean): Promise<void> {
  const now = runtime.now();
  const due = await runtime.store.read((db) => findDueContests(db, now));
  await Promise.all(
    due.filter(isOurs).map(({ id }) => runtime.store.write(id, (db) => holdContest(runtime, db, id, now))),
  );
}
