import type { Db, ExtraTimeRow } from '../database/tables.js';
import { range } from '../games/range.js';
import { findTermIds, findUsersWithSharedId, loadTermIds } from '../gradebook/student-ids.js';
import { type Contest, classDeadlineOf } from '../play/competition.js';
import { blankEntry, canPlayOn, deadlineOf, type Entry, findEntries, findEntry } from '../play/entry.js';
import { findRounds, loadSession, restoreSession, type Session } from '../play/session.js';
import { findRoundProgress, type RoundProgress } from '../play/standings.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, HOUR, MINUTE } from '../time.js';
import { UserError } from '../user-error.js';
import { chooseContest, defaultContest, type HostCommand } from './choose.js';
import { findExtraTimes, findLiveContestsIn } from './queries.js';
import type { StudentCommand, StudentInContest } from './students.js';

/** With the longest names, a page of all three lists just fits Discord's 6,000 characters. */
const PER_PAGE = { students: 20, queue: 10, standingTimes: 5 };
const SHARED_IDS_SHOWN = 20;
/** For this long, status reminds a host of a contest that ended while the bot was off. */
const OUTAGE_SHOWN_MS = 30 * DAY;

/** In the order of the list: those who may need the teacher come first. */
export const ACTIVITIES = ['idle', 'playing', 'out-of-time', 'finished', 'expected', 'removed'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export interface StudentStatus {
  readonly entry: Entry;
  readonly activity: Activity;
  readonly lastMoveAt: number;
  readonly hasExtraTime: boolean;
  readonly lacksId: boolean;
  /** Their id, if another account gave it too. */
  readonly sharedId: string | null;
}

/** One page. The three lists turn their pages together, so that a usual class sees some of each at once. */
export interface ClassStatus {
  readonly contest: Contest;
  readonly page: number;
  readonly pages: number;
  readonly students: readonly StudentStatus[];
  /** The channel's other contests that have not ended. */
  readonly queue: readonly Contest[];
  /** The names of the channel's contests that ended while the bot was off, and whose time has not been given back. */
  readonly missed: readonly string[];
  readonly standingTimes: readonly ExtraTimeRow[];
  /** Of the whole class. */
  readonly counts: {
    readonly activities: readonly { readonly activity: Activity; readonly count: number }[];
    readonly withExtraTime: number;
    readonly withoutId: number;
    readonly withSharedId: number;
  };
  /** The first few, from every page. */
  readonly withSharedId: readonly StudentStatus[];
  readonly rounds: readonly RoundProgress[];
}

export interface StudentGames extends StudentInContest {
  readonly studentId: string | undefined;
  readonly hasSharedId: boolean;
  readonly rounds: readonly Session[];
}

function activityOf(contest: Contest, entry: Entry, lastMoveAt: number, now: number): Activity {
  if (entry.removed) return 'removed';
  if (!entry.joinedAt) return 'expected';
  if (entry.roundsDone === contest.rounds) return 'finished';
  if (!canPlayOn(contest, entry, now)) return 'out-of-time';
  // A pause that is long in a quiz is nothing in homework.
  const aWhile = Math.min(Math.max(contest.lengthMs / 10, MINUTE), HOUR);
  return now - lastMoveAt > aWhile ? 'idle' : 'playing';
}

/** Everyone who has joined, has extra time or was removed, in the order of the list. */
async function findStudents(db: Db, contest: Contest, at: number): Promise<StudentStatus[]> {
  const lastMoves = await findLastMoves(db, contest.id);
  const ids = await loadTermIds(db, contest, contest.askId);
  const byName = new Intl.Collator(contest.language, { numeric: true });
  return (await findEntries(db, contest.id))
    .map((entry): StudentStatus => {
      const lastMoveAt = lastMoves.get(entry.userId) ?? entry.joinedAt ?? 0;
      const { studentId, isShared } = ids.of(entry.userId);
      return {
        entry,
        activity: activityOf(contest, entry, lastMoveAt, at),
        lastMoveAt,
        hasExtraTime: deadlineOf(contest, entry) > classDeadlineOf(contest),
        lacksId: ids.isAsked && Boolean(entry.joinedAt) && !entry.removed && !studentId,
        sharedId: isShared ? studentId : null,
      };
    })
    .filter(({ activity, hasExtraTime }) => activity !== 'expected' || hasExtraTime)
    .sort(
      (a, b) =>
        ACTIVITIES.indexOf(a.activity) - ACTIVITIES.indexOf(b.activity) || byName.compare(a.entry.name, b.entry.name),
    );
}

async function findMissed(db: Db, { channelId, at }: Actor, shown: Contest): Promise<string[]> {
  const missed = await db
    .selectFrom('contests')
    .select('name')
    .where((eb) => eb.and({ channelId, termEndedAt: 0, status: 'finished', endedOffline: 1, extendedUntil: 0 }))
    .where((eb) => eb('id', '=', shown.id).or('endsAt', '>', at - OUTAGE_SHOWN_MS))
    .orderBy('opensAt')
    .execute();
  return missed.map(({ name }) => name);
}

async function findStandingTimes(db: Db, host: Actor): Promise<ExtraTimeRow[]> {
  return (await findExtraTimes(db, host)).sort((a, b) => a.name.localeCompare(b.name));
}

/** The standing extra time of a channel that has no contest to show it with, such as the parent of sections' threads. */
export function loadTimesWithoutContest({ store }: Runtime, host: Actor): Promise<ExtraTimeRow[]> {
  return store.read(async (db) => {
    const contest = await defaultContest(db, host, 'latest');
    return contest && contest.status !== 'cancelled' ? [] : findStandingTimes(db, host);
  });
}

/** A job for the worker pool. */
export function loadClassStatus({ store }: Runtime, command: HostCommand, wantedPage: number): Promise<ClassStatus> {
  const { host } = command;
  return store.read(async (db) => {
    const contest = await chooseContest(db, command, 'latest');
    const students = await findStudents(db, contest, host.at);
    const live = await findLiveContestsIn(db, host.channelId);
    const queue = live.filter(({ id, endsAt }) => id !== contest.id && host.at < endsAt);
    const standingTimes = await findStandingTimes(db, host);
    const missed = await findMissed(db, host, contest);
    const progress = await findRoundProgress(db, contest.id);

    const pages = Math.max(
      1,
      Math.ceil(students.length / PER_PAGE.students),
      Math.ceil(queue.length / PER_PAGE.queue),
      Math.ceil(standingTimes.length / PER_PAGE.standingTimes),
    );
    const page = Math.min(Math.max(1, wantedPage), pages);
    const onPage = <Item>(items: Item[], size: number): Item[] => items.slice((page - 1) * size, page * size);
    const count = (isCounted: (student: StudentStatus) => boolean): number => students.filter(isCounted).length;
    const withSharedId = students.filter(({ sharedId }) => sharedId);
    return {
      contest,
      page,
      pages,
      students: onPage(students, PER_PAGE.students),
      queue: onPage(queue, PER_PAGE.queue),
      missed,
      standingTimes: onPage(standingTimes, PER_PAGE.standingTimes),
      counts: {
        activities: ACTIVITIES.map((activity) => ({ activity, count: count((it) => it.activity === activity) })),
        withExtraTime: count(({ hasExtraTime }) => hasExtraTime),
        withoutId: count(({ lacksId }) => lacksId),
        withSharedId: withSharedId.length,
      },
      withSharedId: withSharedId.slice(0, SHARED_IDS_SHOWN),
      rounds: range(contest.rounds, 1).map(
        (round) => progress.find((it) => it.round === round) ?? { round, begun: 0, solved: 0, atPar: 0 },
      ),
    };
  });
}

/** It only reads, so looking changes nothing in the student's game. They need not have joined. */
export function loadStudentGames({ store }: Runtime, command: StudentCommand): Promise<StudentGames> {
  const { player } = command;
  return store.read(async (db) => {
    const contest = await chooseContest(db, command, 'latest');
    const entry = (await findEntry(db, contest.id, player.userId)) ?? blankEntry(contest.id, player);
    return {
      contest,
      entry,
      studentId: entry.studentId ?? (await findTermIds(db, contest, [player.userId])).at(-1)?.studentId,
      hasSharedId: (await findUsersWithSharedId(db, contest, [player.userId])).length > 0,
      rounds: (await findRounds(db, contest.id, player.userId)).map(restoreSession),
    };
  });
}

/** A finished round of one of this channel's contests, and no other game. */
export function findRoundToReview(
  { store }: Runtime,
  host: Actor,
  sessionId: string,
): Promise<{ session: Session; entry: Entry }> {
  return store.read(async (db) => {
    const session = await loadSession(db, sessionId);
    if (!session?.ending || !session.contestId) throw new UserError('result-not-stored');
    const contest = await chooseContest(db, { host, contest: session.contestId }, 'latest');
    const entry = await findEntry(db, contest.id, session.userId);
    if (!entry || contest.id !== session.contestId) throw new UserError('result-not-stored');
    return { session, entry };
  });
}

/** When each player last did something in a round. */
async function findLastMoves(db: Db, contestId: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('sessions')
    .select((eb) => ['userId', eb.fn.max('touchedAt').as('at')])
    .where('contestId', '=', contestId)
    .groupBy('userId')
    .execute();
  return new Map(rows.map(({ userId, at }) => [userId, at]));
}
