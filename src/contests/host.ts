import { claimEvent } from '../database/events.js';
import type { Db } from '../database/tables.js';
import { type Contest, isLive } from '../play/competition.js';
import { canPlayOn, changeEntry, deadlineOf, findEntries } from '../play/entry.js';
import type { Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { chooseContest, type Fallback, type HostCommand } from './choose.js';
import { closeContest, lockContest, termLock } from './lifecycle.js';

/** Runs a host's command once, in a transaction that locks its contest, and first the student if it is about one. */
export function withLockedContest<Value>(
  runtime: Runtime,
  command: HostCommand,
  { fallback = 'upcoming', userId }: { fallback?: Fallback; userId?: string | undefined },
  work: (db: Db, contest: Contest) => Promise<Value>,
): Promise<Value> {
  return runtime.store.write(userId ? `user:${userId}` : termLock(command.host), async (db) => {
    if (!(await claimEvent(db, command.host.id, runtime.now()))) throw new UserError('repeated');
    const { id, name } = await chooseContest(db, command, fallback);
    const contest = await lockContest(runtime, db, id, command.host.at);
    if (!contest || contest.status === 'cancelled') throw new UserError('cancelled', { name });
    return work(db, contest);
  });
}

export interface Ended {
  readonly contest: Contest;
  /** How many students had extra time, and rounds to play in it. */
  readonly cutShort: number;
}

/** Ends it for everyone, those with extra time too. */
export function endContest(runtime: Runtime, command: HostCommand): Promise<Ended> {
  const { at } = command.host;
  return withLockedContest(runtime, command, {}, async (db, contest) => {
    const { name } = contest;
    if (contest.status === 'scheduled') throw new UserError('end-before-opening', { name });
    const endsAt = Math.min(contest.endsAt, at);
    const extended = (await findEntries(db, contest.id)).filter(
      (entry) => deadlineOf(contest, entry) > Math.max(contest.endsAt, at),
    );
    const cutShort = extended.filter((entry) => canPlayOn(contest, entry, at)).length;
    if (!isLive(contest) && cutShort === 0) throw new UserError('ended', { name });
    for (const entry of extended)
      await changeEntry(db, { competition: contest, entry }, at, { timeFactor: 1, extraMs: at - endsAt });
    return {
      contest: isLive(contest) ? await closeContest(db, contest, { status: 'finished', endsAt }) : contest,
      cutShort,
    };
  });
}

export function cancelContest(runtime: Runtime, command: HostCommand): Promise<Contest> {
  return withLockedContest(runtime, command, {}, async (db, contest) => {
    await db.deleteFrom('teamRemainders').where('contestId', '=', contest.id).execute();
    return closeContest(db, contest, { status: 'cancelled' });
  });
}
