import { claimEvent } from '../database/events.js';
import type { Db } from '../database/tables.js';
import { asOf, type Contest, classDeadlineOf, isLive, updateContest } from '../play/competition.js';
import { canPlayOn, changeEntry, type Entry, findEntries, isLate, retriedRounds } from '../play/entry.js';
import { findRounds } from '../play/session.js';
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
    if (contest.termEndedAt) throw new UserError('earlier-term', { name });
    return work(db, contest);
  });
}

export interface Ended {
  readonly contest: Contest;
  /** The students who have extra time, and rounds to play in it. */
  readonly names: readonly string[];
  /** Whether everyone has such time, which a host gave after the end. */
  readonly isTimeForAll: boolean;
  /** How many students lose the time to play a round that was dealt again. */
  readonly strandedRetries: number;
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
  return withLockedContest(runtime, { host, contest: named ?? overtaken?.ended.id }, async (db, contest) => {
    if (contest.status === 'scheduled') throw new UserError('end-before-opening', { name: contest.name });
    if (isLive(contest)) return endForClass(db, contest, at);
    return { ...(await endExtraTime(db, contest, at, isConfirmed)), next: overtaken?.next };
  });
}

/** A student's deadline is counted from the class's, so an extension keeps its length and a factor its ratio. */
async function endForClass(db: Db, open: Contest, at: number): Promise<Ended> {
  const contest = await closeContest(db, open, { status: 'finished', endsAt: at, endedOffline: 0 });
  const unfinished = (await findEntries(db, contest.id)).filter((entry) => canPlayOn(open, entry, at));
  const cutOff = unfinished.filter((entry) => isLate(contest, entry, at));
  return {
    contest,
    names: unfinished.filter((entry) => !isLate(contest, entry, at)).map(({ name }) => name),
    isTimeForAll: false,
    strandedRetries: await countUnplayedRetries(db, cutOff),
    outcome: 'class-ended',
  };
}

async function endExtraTime(db: Db, contest: Contest, at: number, isConfirmed: boolean): Promise<Ended> {
  const isTimeForAll = at < classDeadlineOf(contest);
  const unfinished = (await findEntries(db, contest.id)).filter((entry) => canPlayOn(contest, entry, at));
  if (unfinished.length === 0 && !isTimeForAll) throw new UserError('ended', { name: contest.name });
  const strandedRetries = await countUnplayedRetries(db, unfinished);
  const ended = { contest, names: unfinished.map(({ name }) => name), isTimeForAll, strandedRetries };
  if (!isConfirmed) return { ...ended, outcome: 'question' };

  if (isTimeForAll) await updateContest(db, contest.id, { extendedUntil: at });
  const cutShort = { timeFactor: 1, extraMs: Math.max(0, at - contest.endsAt) };
  for (const entry of await findEntriesWithExtraTime(db, contest.id))
    if (!isLate(contest, entry, at)) await changeEntry(db, { competition: contest, entry }, cutShort);
  return { ...ended, outcome: 'all-ended' };
}

export async function hasUnplayedRetry(db: Db, entry: Entry): Promise<boolean> {
  const retried = retriedRounds(entry);
  if (retried.length === 0) return false;
  const rounds = await findRounds(db, entry.contestId, entry.userId);
  return retried.some((number) => !rounds.some(({ round, ending }) => round === number && ending));
}

async function countUnplayedRetries(db: Db, entries: readonly Entry[]): Promise<number> {
  let count = 0;
  for (const entry of entries) if (await hasUnplayedRetry(db, entry)) count++;
  return count;
}

export function cancelContest(runtime: Runtime, command: HostCommand): Promise<Contest> {
  return withLockedContest(runtime, command, async (db, contest) => {
    await db.deleteFrom('teamRemainders').where('contestId', '=', contest.id).execute();
    return closeContest(db, contest, { status: 'cancelled' });
  });
}
