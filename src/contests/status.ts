import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import { loadTermIds } from '../gradebook/student-ids.js';
import type { Contest } from '../play/competition.js';
import { canPlayOn, deadlineOf, type Entry, findEntries, findEntry } from '../play/entry.js';
import { findRounds, loadSession, restoreSession, type Session } from '../play/session.js';
import { findRoundProgress, type RoundProgress } from '../play/standings.js';
import type { Actor, Runtime } from '../runtime.js';
import { HOUR, MINUTE } from '../time.js';
import { UserError } from '../user-error.js';
import { chooseContest, type HostCommand } from './choose.js';
import { findLiveContestsIn } from './queries.js';
import type { StudentCommand, StudentInContest } from './students.js';

const PAGE_SIZE = 20;

/** In the order of the list: those who may need the teacher come first. */
export const ACTIVITIES = ['idle', 'playing', 'out-of-time', 'finished', 'expected', 'removed'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export interface StudentStatus {
  readonly entry: Entry;
  readonly activity: Activity;
  readonly lastMoveAt: number;
  readonly hasExtraTime: boolean;
  readonly lacksId: boolean;
}

export interface ClassStatus {
  readonly contest: Contest;
  /** Everyone, and those on this page. */
  readonly students: readonly StudentStatus[];
  readonly shown: readonly StudentStatus[];
  readonly page: number;
  readonly pages: number;
  readonly rounds: readonly RoundProgress[];
  /** The channel's other contests that have not ended. */
  readonly queue: readonly Contest[];
}

export interface StudentGames extends StudentInContest {
  readonly studentId: string | null;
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

/** A job for the worker pool. */
export function loadClassStatus({ store }: Runtime, command: HostCommand, wantedPage: number): Promise<ClassStatus> {
  const { channelId, at } = command.host;
  return store.read(async (db) => {
    const contest = await chooseContest(db, command, 'latest');
    const lastMoves = await findLastMoves(db, contest.id);
    const ids = await loadTermIds(db, contest.termChannelId, contest.askId);
    const byName = new Intl.Collator(contest.language, { numeric: true });
    const students = (await findEntries(db, contest.id))
      .map((entry): StudentStatus => {
        const lastMoveAt = lastMoves.get(entry.userId) ?? entry.joinedAt ?? 0;
        const activity = activityOf(contest, entry, lastMoveAt, at);
        const lacksId = ids.isAsked && Boolean(entry.joinedAt) && !entry.removed && !ids.of(entry.userId).studentId;
        return { entry, activity, lastMoveAt, lacksId, hasExtraTime: deadlineOf(contest, entry) > contest.endsAt };
      })
      .filter(({ activity, hasExtraTime }) => activity !== 'expected' || hasExtraTime)
      .sort(
        (a, b) =>
          ACTIVITIES.indexOf(a.activity) - ACTIVITIES.indexOf(b.activity) || byName.compare(a.entry.name, b.entry.name),
      );

    const pages = Math.max(1, Math.ceil(students.length / PAGE_SIZE));
    const page = Math.min(Math.max(1, wantedPage), pages);
    const progress = await findRoundProgress(db, contest.id);
    return {
      contest,
      students,
      shown: students.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
      page,
      pages,
      rounds: range(contest.rounds, 1).map(
        (round) => progress.find((it) => it.round === round) ?? { round, begun: 0, solved: 0, atPar: 0 },
      ),
      queue: (await findLiveContestsIn(db, channelId)).filter(({ id, endsAt }) => id !== contest.id && at < endsAt),
    };
  });
}

/** It only reads, so looking changes nothing in the student's game. */
export function loadStudentGames({ store }: Runtime, command: StudentCommand): Promise<StudentGames> {
  const { userId } = command.player;
  return store.read(async (db) => {
    const contest = await chooseContest(db, command, 'latest');
    const entry = await findEntry(db, contest.id, userId);
    if (!entry?.joinedAt) throw new UserError('not-entered', { name: contest.name });
    const studentId = (await loadTermIds(db, contest.termChannelId, contest.askId)).of(userId).studentId;
    return { contest, entry, studentId, rounds: (await findRounds(db, contest.id, userId)).map(restoreSession) };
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
