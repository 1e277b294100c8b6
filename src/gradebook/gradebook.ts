import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Contest, type IdKind, retriedRounds, scoreOf, teamName } from '../contests/contest.js';
import { chooseContest, type Order } from '../contests/host.js';
import { nameKey, WHOLE_TERM } from '../contests/names.js';
import { isRefused, type Refused } from '../contests/refusal.js';
import { isLate } from '../contests/round.js';
import { standingsOf } from '../contests/standings.js';
import { loadTermIds } from '../contests/term-ids.js';
import { range } from '../games/index.js';
import type { Runtime } from '../play/runtime.js';
import { findTerm } from '../store/contests.js';
import { findRoundResults, findStandings, type Standing } from '../store/standings.js';
import type { Db } from '../store/tables.js';

export type Cell = string | number | undefined;

export interface Grading {
  /** `solved` is the share of rounds won. */
  readonly grade: 'score' | 'solved';
  /** What a perfect contest is worth. */
  readonly points: number;
}

export interface Student {
  readonly userId: string;
  readonly username: string;
  readonly name: string;
  readonly studentId: string | null;
  /** One for each contest; nothing where they were absent. */
  readonly grades: readonly (number | undefined)[];
  readonly stillPlaying: boolean;
  readonly changedId: boolean;
}

/** One contest or a whole term, before it is given a file format. */
export interface Gradebook {
  readonly title: string;
  readonly contests: readonly Contest[];
  readonly students: readonly Student[];
  readonly idKind: IdKind;
  /** Only a single contest has ranks, times and rounds. */
  readonly detail?: Detail;
}

export interface Detail {
  readonly columns: readonly string[];
  readonly rows: ReadonlyMap<string, { readonly rank: number; readonly cells: readonly Cell[] }>;
}

function gradeOf(contest: Contest, standing: Standing, { grade, points }: Grading): number {
  const percent = grade === 'score' ? scoreOf(contest, standing) : (100 * standing.solved) / contest.rounds;
  return Math.round(percent * points) / 100;
}

function isStillPlaying(contest: Contest, standing: Standing, now: number): boolean {
  return standing.roundsDone < contest.rounds && !isLate(contest, standing, now);
}

async function oneContest(db: Db, contest: Contest, grading: Grading, now: number): Promise<Gradebook> {
  const standings = await standingsOf(db, contest, now);
  const results = new Map(
    (await findRoundResults(db, contest.id)).map((result) => [`${result.userId} ${result.round}`, result]),
  );
  const ids = await loadTermIds(db, contest.homeId, contest.askId);
  const rounds = range(contest.rounds, 1);
  const cellsOf = (standing: Standing): Cell[] => [
    teamName(standing.team),
    gradeOf(contest, standing, grading),
    standing.solved,
    Math.round(standing.totalMs / 100) / 10,
    ...rounds.flatMap((round) => {
      const result = results.get(`${standing.userId} ${round}`);
      return [result?.points ?? 0, result?.moveCount];
    }),
    retriedRounds(standing)
      .map((round) => `retry of round ${round}`)
      .join(', '),
  ];
  return {
    title: contest.name,
    contests: [contest],
    idKind: ids.kind,
    students: standings.map((standing) => ({
      ...standing,
      // A host who forgot ask-id once should not have to type in a class's ids.
      studentId: standing.studentId ?? ids.latest.get(standing.userId) ?? null,
      grades: [gradeOf(contest, standing, grading)],
      stillPlaying: isStillPlaying(contest, standing, now),
      changedId: false,
    })),
    detail: {
      columns: [
        'team',
        'score',
        'solved',
        'seconds',
        ...rounds.flatMap((round) => [`round_${round}_points`, `round_${round}_moves`]),
        'notes',
      ],
      rows: new Map(standings.map((standing) => [standing.userId, { rank: standing.rank, cells: cellsOf(standing) }])),
    },
  };
}

/** Each student appears with their latest name and id. A contest that has not opened has no column. */
async function wholeTerm(
  { store }: Runtime,
  homeId: string,
  grading: Grading,
  now: number,
): Promise<Gradebook | Refused> {
  const contests = (await store.read((db) => findTerm(db, homeId))).filter(({ opensAt }) => opensAt <= now);
  if (contests.length === 0) return { refused: 'no-contest' };
  const ids = await store.read((db) => loadTermIds(db, homeId, null));
  const students = new Map<string, Student>();
  for (const [column, contest] of contests.entries()) {
    for (const standing of await store.read((db) => findStandings(db, contest, now))) {
      const earlier = students.get(standing.userId);
      students.set(standing.userId, {
        ...standing,
        studentId: ids.latest.get(standing.userId) ?? null,
        grades: (earlier?.grades ?? contests.map(() => undefined)).with(column, gradeOf(contest, standing, grading)),
        stillPlaying: earlier?.stillPlaying || isStillPlaying(contest, standing, now),
        changedId: ids.changed.has(standing.userId),
      });
    }
    // A long term must not keep other players' presses waiting.
    await nextTurn();
  }
  return {
    title: 'All contests',
    idKind: ids.kind,
    contests,
    students: [...students.values()].sort((a, b) => a.name.localeCompare(b.name, 'en')),
  };
}

export function loadGradebook(runtime: Runtime, order: Order, grading: Grading): Promise<Gradebook | Refused> {
  const now = order.origin.at;
  if (nameKey(order.contest ?? '') === WHOLE_TERM) return wholeTerm(runtime, order.origin.homeId, grading, now);
  return runtime.store.read(async (db) => {
    const contest = await chooseContest(db, order);
    return isRefused(contest) ? contest : oneContest(db, contest, grading, now);
  });
}
