import type { Db } from '../database/tables.js';
import { type Contest, changeContest, IS_LIVE, isLive } from '../play/competition.js';
import { bookRound, changeEntry, deadlineOf, type Entry, entryFor, findEntry, hasSpentAttempt } from '../play/entry.js';
import { findRounds } from '../play/session.js';
import type { Actor, Person, Runtime } from '../runtime.js';
import { MINUTE } from '../time.js';
import { UserError } from '../user-error.js';
import type { HostCommand } from './choose.js';
import { withLockedContest } from './host.js';
import { lockContest, termLock } from './lifecycle.js';
import { findEntriesWithExtraTime, saveZone } from './queries.js';
import { checkTimes, findChange, type GivenTimes, latestEnd, readTimes, type TypedTimes } from './schedule.js';
import type { StudentInContest } from './students.js';
import type { Calendar } from './times/calendar.js';
import { CONTEST_LENGTH } from './times/durations.js';

export interface Extension {
  readonly contest: Contest;
  readonly zone: string | undefined;
  /** If it is for one student. `reviewedRound` is one that they closed after their deadline, and so stays over. */
  readonly student?: StudentInContest & { readonly reviewedRound: number | undefined };
}

/** The deadline that a student's factor gives them, before any extension. */
function factorDeadline(contest: Contest, entry: Entry): number {
  return deadlineOf(contest, { ...entry, extraMs: 0 });
}

/** An extension is stored in milliseconds. When the class's end moves, a day must still be a day on the calendar. */
export async function moveExtensions(
  db: Db,
  before: Contest,
  moved: Contest,
  calendar: Calendar,
  at: number,
): Promise<void> {
  for (const entry of await findEntriesWithExtraTime(db, before.id)) {
    const extension = calendar.between(factorDeadline(before, entry), deadlineOf(before, entry));
    const from = factorDeadline(moved, entry);
    await changeEntry(db, { competition: moved, entry }, at, { extraMs: calendar.add(from, extension) - from });
  }
}

/** Once a deadline has passed, a length of time runs from now. */
function newDeadline({ closesAt, length, calendar }: GivenTimes, deadline: number, now: number): number {
  if (closesAt !== undefined) return closesAt;
  if (!length) throw new UserError('how-long');
  return calendar.add(Math.max(deadline, now), length);
}

async function extendForClass(db: Db, contest: Contest, given: GivenTimes, at: number): Promise<Contest> {
  const { id, name } = contest;
  const endsAt = newDeadline(given, contest.endsAt, at);
  if (!isLive(contest)) throw new UserError('class-has-ended', { name });
  if (endsAt <= contest.endsAt) throw new UserError('not-later', { name, when: new Date(contest.endsAt) });
  await checkTimes(db, { ...contest, endsAt }, given.calendar, at);
  await moveExtensions(db, contest, { ...contest, endsAt }, given.calendar, at);
  // A press just after the old deadline may have been served before this command.
  await db
    .updateTable('entries')
    .set({ atDeadline: null })
    .where('contestId', '=', id)
    .where('atDeadline', 'is not', null)
    .execute();
  return changeContest(db, contest, { endsAt });
}

/** A student's deadline may move either way, between the class's deadline and 30 days after it, or after now. */
function chooseStudentDeadline(contest: Contest, present: number, given: GivenTimes, at: number): number {
  const { name, endsAt } = contest;
  const wanted = newDeadline(given, present, at);
  const latest = latestEnd(given.calendar, Math.max(at, endsAt));
  // The class's deadline may have seconds, which the host neither sees nor types.
  if (wanted <= endsAt - MINUTE) throw new UserError('before-class-deadline', { name, when: new Date(endsAt) });
  if (wanted > present && wanted <= at)
    throw new UserError('time-past', { option: 'closes', zone: given.zone ?? 'UTC' });
  if (wanted > latest)
    throw new UserError('extension-too-long', { name, when: new Date(latest), days: CONTEST_LENGTH.mostDays });
  return Math.max(wanted, endsAt);
}

async function extendForStudent(
  db: Db,
  contest: Contest,
  player: Person,
  given: GivenTimes,
  at: number,
): Promise<NonNullable<Extension['student']>> {
  const { id, name } = contest;
  if (await hasSpentAttempt(db, id, player.userId)) throw new UserError('player-deleted', { name });
  let entry = await entryFor(db, contest, player, at);
  if (entry.removed) throw new UserError('player-removed', { name });
  const present = deadlineOf(contest, entry);
  const deadline = chooseStudentDeadline(contest, present, given, at);

  const rounds = await findRounds(db, id, player.userId);
  const open = rounds.find((round) => !round.ending);
  // The wait between a deadline and its extension is not playing time.
  if (open && at >= present) entry = await bookRound(db, { competition: contest, entry }, open, at);
  // A deadline inside the factor's time replaces the factor here. A negative extension could end up before the class's end.
  const timeFactor = deadline < factorDeadline(contest, entry) ? 1 : entry.timeFactor;
  const extraMs = deadline - factorDeadline(contest, { ...entry, timeFactor });
  entry = await changeEntry(db, { competition: contest, entry }, at, { timeFactor, extraMs });
  return { contest, entry, reviewedRound: rounds.find(({ ending }) => ending === 'timed-out')?.round ?? undefined };
}

/** For everyone, or privately for one student. A student's extra time stays on top of the class's. */
export async function extendContest(
  runtime: Runtime,
  command: HostCommand,
  typed: TypedTimes,
  player?: Person,
): Promise<Extension> {
  const { host } = command;
  const change = await findChange(runtime, command, player ? 'extend-student' : 'extend');
  const given = await readTimes(runtime, host, typed, change);

  return withLockedContest(
    runtime,
    { host, contest: change.contest.id, userId: player?.userId },
    async (db, contest) => {
      const extended = player
        ? { contest, student: await extendForStudent(db, contest, player, given, host.at) }
        : { contest: await extendForClass(db, contest, given, host.at) };
      await saveZone(db, host, given);
      return { ...extended, zone: given.shownZone };
    },
  );
}

/** A factor of 1 leaves no row. */
async function saveFactor(db: Db, termChannelId: string, player: Person, factor: number): Promise<void> {
  await db
    .deleteFrom('extraTimes')
    .where('termChannelId', '=', termChannelId)
    .where('userId', '=', player.userId)
    .execute();
  if (factor > 1)
    await db
      .insertInto('extraTimes')
      .values({ ...player, termChannelId, factor })
      .execute();
}

/** With those of the channels' threads, private ones too, in the order in which contests are locked. */
async function findLiveIdsUnder(db: Db, channelIds: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('contests')
    .select('id')
    .where(IS_LIVE)
    .where((eb) => eb('termChannelId', 'in', channelIds).or('parentId', 'in', channelIds))
    .execute();
  return rows.map(({ id }) => id).sort();
}

/**
 * Multiplies a student's time in the contests of a channel and all its threads that have not ended, and in those to
 * come. Returns the former, without those of other private threads.
 */
export function setTimeFactor(runtime: Runtime, host: Actor, player: Person, factor: number): Promise<Contest[]> {
  const { termChannelId, parentId = termChannelId, at } = host;
  const { userId } = player;
  const visible = [termChannelId, parentId];
  return runtime.store.write(`user:${userId}`, async (db) => {
    await runtime.store.lock(db, termLock(host));
    await saveFactor(db, parentId, player, factor);
    const changed: Contest[] = [];
    for (const id of await findLiveIdsUnder(db, visible)) {
      const contest = await lockContest(runtime, db, id, at);
      if (!contest || !isLive(contest) || (await hasSpentAttempt(db, id, userId))) continue;
      const entry = factor > 1 ? await entryFor(db, contest, player, at) : await findEntry(db, id, userId);
      if (entry) await changeEntry(db, { competition: contest, entry }, at, { timeFactor: factor });
      if (visible.includes(contest.termChannelId)) changed.push(contest);
    }
    return changed.sort((a, b) => a.opensAt - b.opensAt);
  });
}
