import { chooseContest, type HostCommand } from '../contests/choose.js';
import { isWholeTerm } from '../contests/names.js';
import { findTerm } from '../contests/queries.js';
import type { Db, IdKind, SessionRow } from '../database/tables.js';
import { range } from '../games/range.js';
import { type Contest, TEAM_NAMES } from '../play/competition.js';
import { canPlayOn, type Entry, findEntries, retriedRounds, scoreOf } from '../play/entry.js';
import { type Standing, standingsOf } from '../play/standings.js';
import type { Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { loadTermIds } from './student-ids.js';

export type Cell = string | number | undefined;

export interface Grading {
  /** `solved` is the share of rounds won. */
  readonly grade: 'score' | 'solved';
  /** What a perfect contest is worth. */
  readonly points: number;
}

export interface Student extends Person {
  readonly studentId: string | null;
  /** One for each contest; nothing where they were absent. */
  readonly grades: readonly (number | undefined)[];
  readonly changedId: boolean;
  /** Only a single contest has ranks, times and rounds. */
  readonly detail?: { readonly rank: number; readonly cells: readonly Cell[] };
}

/** One contest or a whole term, before it is given a file format. */
export interface Gradebook {
  /** Every contest of the channel and its threads, from which a file's name must differ. */
  readonly term: readonly Contest[];
  readonly contests: readonly Contest[];
  readonly students: readonly Student[];
  /** Whoever may yet change their grade, in extra time too, whether or not they have joined. */
  readonly stillPlaying: readonly Person[];
  readonly idKind: IdKind;
  readonly points: number;
  /** The titles of each student's `detail`. A term has none. */
  readonly detailColumns?: readonly string[];
}

function gradeOf(contest: Contest, standing: Standing, { grade, points }: Grading): number {
  const percent = grade === 'score' ? scoreOf(contest, standing) : (100 * standing.solved) / contest.rounds;
  return Math.round(percent * points) / 100;
}

function stillPlayingIn(contest: Contest, entries: readonly Entry[], now: number): Entry[] {
  return entries.filter((entry) => (entry.joinedAt || contest.endsAt <= now) && canPlayOn(contest, entry, now));
}

async function oneContest(db: Db, contest: Contest, grading: Grading, now: number): Promise<Gradebook> {
  const results = new Map(
    (await findRoundResults(db, contest.id)).map((result) => [`${result.userId} ${result.round}`, result]),
  );
  const ids = await loadTermIds(db, contest.termChannelId, contest.askId);
  const entries = await findEntries(db, contest.id);
  const rounds = range(contest.rounds, 1);
  const cellsOf = (standing: Standing): Cell[] => [
    TEAM_NAMES[standing.team - 1] ?? '',
    gradeOf(contest, standing, grading),
    standing.solved,
    Math.round(standing.playedMs / 100) / 10,
    ...rounds.flatMap((round) => {
      const result = results.get(`${standing.userId} ${round}`);
      return [result?.points ?? 0, result?.moveCount];
    }),
    retriedRounds(standing)
      .map((round) => `retry of round ${round}`)
      .join(', '),
    standing.alias ?? '',
  ];
  const roundColumns = rounds.flatMap((round) => [`round_${round}_points`, `round_${round}_moves`]);
  return {
    term: await findTerm(db, contest.termChannelId),
    contests: [contest],
    idKind: ids.kind,
    points: grading.points,
    detailColumns: ['team', 'score', 'solved', 'seconds', ...roundColumns, 'notes', 'alias'],
    stillPlaying: stillPlayingIn(contest, entries, now),
    students: standingsOf(contest, entries, now).map((standing) => {
      const { studentId, changedId } = ids.of(standing.userId);
      return {
        ...standing,
        studentId: studentId ?? standing.studentId,
        changedId,
        grades: [gradeOf(contest, standing, grading)],
        detail: { rank: standing.rank, cells: cellsOf(standing) },
      };
    }),
  };
}

/** Each student appears with their latest name. A contest that has not opened has no column. */
async function wholeTerm({ store }: Runtime, termChannelId: string, grading: Grading, now: number): Promise<Gradebook> {
  const contests = (await store.read((db) => findTerm(db, termChannelId))).filter(({ opensAt }) => opensAt <= now);
  if (contests.length === 0) throw new UserError('empty-term');
  const ids = await store.read((db) => loadTermIds(db, termChannelId, null));
  const students = new Map<string, Student>();
  const playing = new Map<string, Person>();
  for (const [column, contest] of contests.entries()) {
    const entries = await store.read((db) => findEntries(db, contest.id));
    for (const entry of stillPlayingIn(contest, entries, now)) playing.set(entry.userId, entry);
    for (const standing of standingsOf(contest, entries, now)) {
      const { userId, username, name } = standing;
      const earlier = students.get(userId);
      students.set(userId, {
        userId,
        username,
        name,
        ...ids.of(userId),
        grades: (earlier?.grades ?? contests.map(() => undefined)).with(column, gradeOf(contest, standing, grading)),
      });
    }
  }
  const byName = new Intl.Collator('en');
  const sorted = [...students.values()].sort((a, b) => byName.compare(a.name, b.name));
  return {
    term: contests,
    idKind: ids.kind,
    points: grading.points,
    contests,
    students: sorted,
    stillPlaying: [...playing.values()],
  };
}

export function loadGradebook(runtime: Runtime, command: HostCommand, grading: Grading): Promise<Gradebook> {
  const { termChannelId, at } = command.host;
  if (isWholeTerm(command.contest ?? '')) return wholeTerm(runtime, termChannelId, grading, at);
  return runtime.store.read(async (db) => {
    const contest = await chooseContest(db, command, 'latest');
    return oneContest(db, contest, grading, at);
  });
}

function findRoundResults(
  db: Db,
  contestId: string,
): Promise<Pick<SessionRow, 'userId' | 'round' | 'points' | 'moveCount'>[]> {
  return db
    .selectFrom('sessions')
    .select(['userId', 'round', 'points', 'moveCount'])
    .where('contestId', '=', contestId)
    .execute();
}
