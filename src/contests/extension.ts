import type { Db } from '../database/tables.js';
import { asOf, type Contest, changeContest, classDeadlineOf, isLive, updateContest } from '../play/competition.js';
import {
  bookRound,
  canPlayOn,
  changeEntry,
  deadlineOf,
  type Entry,
  entryFor,
  findEntries,
  forgetSpentAttempt,
  hasSpentAttempt,
  isLate,
  keepSnapshot,
} from '../play/entry.js';
import { findRounds } from '../play/session.js';
import type { Person, Runtime } from '../runtime.js';
import { MINUTE } from '../time.js';
import { UserError } from '../user-error.js';
import type { HostCommand } from './choose.js';
import { hasUnplayedRetry, withLockedContest } from './host.js';
import { refreshQueueCards } from './lifecycle.js';
import { findEntriesWithExtraTime, findLastOpened, saveZone } from './queries.js';
import { checkTimes, findChange, type GivenTimes, latestEnd, readTimes, type TypedTimes } from './schedule.js';
import type { StudentInContest } from './students.js';
import type { Calendar } from './times/calendar.js';
import { CONTEST_LENGTH } from './times/durations.js';

/** The contest's end has moved, and with it the deadlines of `movedDeadlines` students who have extra time. */
interface LaterEnd {
  readonly kind: 'later-end';
  readonly contest: Contest;
  readonly movedDeadlines: number;
}

/** The contest stays ended, and everyone has extra time in it. */
interface TimeForAll {
  readonly kind: 'time-for-all';
  readonly contest: Contest;
  /** How many students closed a round after their deadline to see its solution. Such a round stays over. */
  readonly withReviewedRound: number;
}

export interface TimeForOne extends StudentInContest {
  readonly kind: 'time-for-one';
  readonly reviewedRound: number | undefined;
  /** Their time has been cut short before they played a round that was dealt again. */
  readonly strandsRetry: boolean;
}

export type Extension = (LaterEnd | TimeForAll | TimeForOne) & { readonly zone: string | undefined };

/** What `/contest extend` does: for everyone, before or after the end, or privately for one student. */
export async function extendContest(
  runtime: Runtime,
  command: HostCommand,
  typed: TypedTimes,
  player?: Person,
): Promise<Extension> {
  const { host } = command;
  const { at } = host;
  const change = await findChange(runtime, command, player ? 'extend-student' : 'extend');
  if (!player && command.contest === undefined && change.contest.status === 'scheduled') {
    const [ended] = await runtime.store.read((db) => findLastOpened(db, host, 1));
    if (ended) throw new UserError('extend-which', { ended: ended.name, queued: change.contest.name });
  }
  const given = await readTimes(runtime, host, typed, change);

  const target = { host, contest: change.contest.id, userId: player?.userId };
  return withLockedContest(runtime, target, async (db, contest) => {
    await saveZone(db, host, given);
    const zone = given.shownZone;
    if (player) return { ...(await giveTimeToOne(db, contest, player, given, at)), zone };
    if (isLive(contest)) return { ...(await moveEnd(db, contest, given, at)), zone };
    return { ...(await giveTimeToAll(db, contest, given, at)), zone };
  });
}

/** A student's extra time stays on top of the class's. */
async function moveEnd(db: Db, contest: Contest, given: GivenTimes, at: number): Promise<LaterEnd> {
  const { id, name, channelId } = contest;
  const endsAt = newDeadline(given, contest.endsAt, at);
  if (endsAt <= contest.endsAt) throw new UserError('not-later', { name, when: new Date(contest.endsAt) });
  const moved = asOf({ ...contest, endsAt }, at);
  await checkTimes(db, moved, given.calendar, at);
  const entries = await findEntriesWithExtraTime(db, id);
  await moveExtensions(db, contest, moved, given.calendar);

  // The old deadline may have passed while this command was on its way. What that brought about is undone.
  await db
    .updateTable('entries')
    .set({ atDeadline: null })
    .where('contestId', '=', id)
    .where('atDeadline', 'is not', null)
    .execute();
  const changed = await changeContest(db, contest, { endsAt, status: moved.status, endedOffline: 0 });
  await refreshQueueCards(db, channelId);
  const movedDeadlines = entries.filter((entry) => canPlayOn(contest, entry, at)).length;
  return { kind: 'later-end', contest: changed, movedDeadlines };
}

/** The contest's end stays where it is, and so do the results, which are frozen at it. */
async function giveTimeToAll(db: Db, contest: Contest, given: GivenTimes, at: number): Promise<TimeForAll> {
  const { id, name } = contest;
  const present = classDeadlineOf(contest);
  const extendedUntil = newDeadline(given, present, at);
  if (extendedUntil <= present) throw new UserError('not-later', { name, when: new Date(present) });
  checkNotTooLate(contest, extendedUntil, given.calendar, at);

  for (const entry of await findEntries(db, id)) await stopClockIfLate(db, contest, entry, at);
  await updateContest(db, id, { extendedUntil });
  const reviewers = await db
    .selectFrom('sessions')
    .select('userId')
    .distinct()
    .where('contestId', '=', id)
    .where('ending', '=', 'timed-out')
    .execute();
  return { kind: 'time-for-all', contest: { ...contest, extendedUntil }, withReviewedRound: reviewers.length };
}

async function giveTimeToOne(
  db: Db,
  contest: Contest,
  player: Person,
  given: GivenTimes,
  at: number,
): Promise<TimeForOne> {
  const { id, name } = contest;
  // Once the class's time is over, a host may let someone who deleted their data play again.
  if (at >= classDeadlineOf(contest)) await forgetSpentAttempt(db, id, player.userId);
  if (await hasSpentAttempt(db, id, player.userId)) throw new UserError('player-deleted', { name });
  let entry = await entryFor(db, contest, player, at);
  if (entry.removed) throw new UserError('player-removed', { name });
  const deadline = chooseStudentDeadline(contest, deadlineOf(contest, entry), given, at);
  entry = await stopClockIfLate(db, contest, entry, at);

  // A deadline inside the factor's time replaces the factor here. A negative extension could end up before the class's end.
  const timeFactor = deadline < factorDeadline(contest, entry) ? 1 : entry.timeFactor;
  const extraMs = deadline - factorDeadline(contest, { ...entry, timeFactor });
  entry = await changeEntry(db, { competition: contest, entry }, { timeFactor, extraMs });

  const rounds = await findRounds(db, id, player.userId);
  return {
    kind: 'time-for-one',
    contest,
    entry,
    reviewedRound: rounds.find(({ ending }) => ending === 'timed-out')?.round ?? undefined,
    strandsRetry: isLate(contest, entry, at) && (await hasUnplayedRetry(db, entry)),
  };
}

/** The wait between a deadline and its extension is not playing time. */
async function stopClockIfLate(db: Db, competition: Contest, entry: Entry, at: number): Promise<Entry> {
  if (entry.clockFrom === null || !isLate(competition, entry, at)) return entry;
  const open = (await findRounds(db, competition.id, entry.userId)).find((round) => !round.ending);
  return open ? bookRound(db, await keepSnapshot(db, { competition, entry }, at), open, at) : entry;
}

/** Once a deadline has passed, a length of time runs from now. */
function newDeadline({ closesAt, length, calendar }: GivenTimes, deadline: number, now: number): number {
  if (closesAt !== undefined) return closesAt;
  if (!length) throw new UserError('how-long');
  return calendar.add(Math.max(deadline, now), length);
}

/** A student's deadline may move either way, but not to before the class's. */
function chooseStudentDeadline(contest: Contest, present: number, given: GivenTimes, at: number): number {
  const { name } = contest;
  const earliest = classDeadlineOf(contest);
  const wanted = newDeadline(given, present, at);
  // The class's deadline may have seconds, which the host neither sees nor types.
  if (wanted <= earliest - MINUTE) throw new UserError('before-class-deadline', { name, when: new Date(earliest) });
  if (wanted > present && wanted <= at)
    throw new UserError('time-past', { option: 'closes', zone: given.zone ?? 'UTC' });
  checkNotTooLate(contest, wanted, given.calendar, at);
  return Math.max(wanted, earliest);
}

function checkNotTooLate({ name, endsAt }: Contest, deadline: number, calendar: Calendar, at: number): void {
  const latest = latestEnd(calendar, Math.max(at, endsAt));
  if (deadline > latest)
    throw new UserError('extension-too-long', { name, when: new Date(latest), days: CONTEST_LENGTH.mostDays });
}

/** The deadline that a student's factor gives them, before any extension. */
function factorDeadline(contest: Contest, entry: Entry): number {
  return deadlineOf({ ...contest, extendedUntil: 0 }, { ...entry, extraMs: 0 });
}

/** An extension is stored in milliseconds. When the class's end moves, a day must still be a day on the calendar. */
export async function moveExtensions(db: Db, before: Contest, moved: Contest, calendar: Calendar): Promise<void> {
  for (const entry of await findEntriesWithExtraTime(db, before.id)) {
    const extension = calendar.between(factorDeadline(before, entry), deadlineOf(before, entry));
    const from = factorDeadline(moved, entry);
    await changeEntry(db, { competition: moved, entry }, { extraMs: calendar.add(from, extension) - from });
  }
}
