import { claimEvent } from '../database/events.js';
import type { Db } from '../database/tables.js';
import { asOf, type Contest, isLive } from '../play/competition.js';
import { canPlayOn, changeEntry, isLate } from '../play/entry.js';
import type { Actor, Runtime } from '../runtime.js';
import { HOUR } from '../time.js';
import { UserError } from '../user-error.js';
import { chooseContest, type HostCommand } from './choose.js';
import { closeContest, lockContest, termLock } from './lifecycle.js';
import { findEntriesWithExtraTime, findLastOpened } from './queries.js';

/** Runs a host's command once, in a transaction that locks its contest, and first the student if `userId` names one. */
export function withLockedContest<Value>(
  runtime: Runtime,
  command: HostCommand & { readonly userId?: string | undefined },
  work: (db: Db, contest: Contest) => Promise<Value>,
): Promise<Value> {
  const { userId } = command;
  return runtime.store.write(userId ? `user:${userId}` : termLock(command.host), async (db) => {
    if (!(await claimEvent(db, command.host.id, runtime.now()))) throw new UserError('repeated');
    const { id, name } = await chooseContest(db, command, 'latest');
    const contest = await lockContest(runtime, db, id, command.host.at);
    if (!contest || contest.status === 'cancelled') throw new UserError('cancelled', { name });
    return work(db, contest);
  });
}

export interface Ended {
  readonly contest: Contest;
  /** The students who have extra time, and rounds to play in it. */
  readonly names: readonly string[];
  /** The first `end` is for the class. A second asks about those students, and a yes ends their time too. */
  readonly outcome: 'class-ended' | 'question' | 'all-ended';
  /** The contest that has opened since the first `end`, and was passed over. */
  readonly next?: Contest | undefined;
}

/** A queued contest may open between the first `end` and the second. Ending that one by mistake cannot be undone. */
async function findOvertaken(db: Db, host: Actor): Promise<{ ended: Contest; next: Contest } | undefined> {
  const { at } = host;
  const [next, ended] = await findLastOpened(db, host, 2);
  if (!next || !ended || !isLive(asOf(next, at)) || next.createdAt >= ended.endsAt) return undefined;
  const endedAsPlanned = ended.endsAt === ended.opensAt + ended.lengthMs;
  if (endedAsPlanned || at - ended.endsAt > HOUR) return undefined;
  const entries = await findEntriesWithExtraTime(db, ended.id);
  return entries.some((entry) => canPlayOn(ended, entry, at)) ? { ended, next } : undefined;
}

export async function endContest(runtime: Runtime, command: HostCommand, isConfirmed = false): Promise<Ended> {
  const { host, contest: named } = command;
  const { at } = host;
  const overtaken = named === undefined ? await runtime.store.read((db) => findOvertaken(db, host)) : undefined;
  return withLockedContest(runtime, { host, contest: named ?? overtaken?.ended.id }, async (db, found) => {
    if (found.status === 'scheduled') throw new UserError('end-before-opening', { name: found.name });
    // A student's deadline is counted from the class's, so an extension keeps its length and a factor its ratio.
    const contest = isLive(found) ? await closeContest(db, found, { status: 'finished', endsAt: at }) : found;
    const withTimeLeft = (await findEntriesWithExtraTime(db, contest.id)).filter(
      (entry) => !isLate(contest, entry, at),
    );
    const names = withTimeLeft.filter((entry) => canPlayOn(contest, entry, at)).map(({ name }) => name);
    if (isLive(found)) return { contest, names, outcome: 'class-ended' };
    if (names.length === 0) throw new UserError('ended', { name: contest.name });
    if (!isConfirmed) return { contest, names, outcome: 'question', next: overtaken?.next };

    const cutShort = { timeFactor: 1, extraMs: Math.max(0, at - contest.endsAt) };
    for (const entry of withTimeLeft) await changeEntry(db, { competition: contest, entry }, at, cutShort);
    return { contest, names, outcome: 'all-ended' };
  });
}

export function cancelContest(runtime: Runtime, command: HostCommand): Promise<Contest> {
  return withLockedContest(runtime, command, async (db, contest) => {
    await db.deleteFrom('teamRemainders').where('contestId', '=', contest.id).execute();
    return closeContest(db, contest, { status: 'cancelled' });
  });
}
