import { chooseContest, type HostCommand } from '../contests/choose.js';
import { isWholeTerm } from '../contests/names.js';
import { currentTerm, findTerm } from '../contests/queries.js';
import type { Db, SessionRow, Term } from '../database/tables.js';
import { groupBy } from '../group-by.js';
import type { Contest } from '../play/competition.js';
import { blankEntry, canPlayOn, type Entry, findEntries, scoreOf } from '../play/entry.js';
import { type Standing, standingsOf } from '../play/standings.js';
import type { Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { type Identity, loadTermIds, type TermIds } from './student-ids.js';

/** `solved` is the share of rounds won. */
export type GradeBy = 'score' | 'solved';

export interface Result {
  readonly percent: number;
  /** False for someone who pressed Play, but made no move and finished no round. */
  readonly hasPlayed: boolean;
  readonly canPlayOn: boolean;
}

/** One person, who may have played with several accounts. */
export interface Student extends Person, Identity {
  /** One for each column, or nothing where they were absent. */
  readonly results: readonly (Result | undefined)[];
}

/** A student in one of the columns. */
export interface StudentCell {
  readonly account: Person;
  readonly column: number;
}

const GRADED_COLUMNS = [
  'userId',
  'username',
  'name',
  'joinedAt',
  'timeFactor',
  'extraMs',
  'roundsDone',
  'points',
  'solved',
] as const;
type GradedEntry = Pick<Entry, (typeof GRADED_COLUMNS)[number]>;

type RoundResult = Pick<SessionRow, 'userId' | 'round' | 'points' | 'moveCount' | 'ending'>;

/** One contest or a whole term, before it is given a file format. */
export interface Results {
  /** Every contest of the term. */
  readonly term: readonly Contest[];
  readonly contests: readonly Contest[];
  /** The contests' names. Sections that hold a contest of the same name share a column. */
  readonly columns: readonly string[];
  /** When each column's contests opened, by its name. */
  readonly openings: ReadonlyMap<string, readonly number[]>;
  readonly students: readonly Student[];
  /** Whoever may yet change their grade in a column, in extra time too, whether or not they have joined. */
  readonly stillPlaying: readonly StudentCell[];
  readonly ids: TermIds;
  /** Only a single contest has ranks, times and rounds. Both maps go by user. */
  readonly single?: {
    readonly contest: Contest;
    readonly standings: ReadonlyMap<string, Standing>;
    readonly rounds: ReadonlyMap<string, readonly RoundResult[]>;
  };
}

/** By user. A term needs rounds only to tell whether those without points have played. */
async function findRoundResults(
  db: Db,
  contestId: string,
  onlyWithoutPoints: boolean,
): Promise<Map<string, RoundResult[]>> {
  const all = db
    .selectFrom('sessions')
    .select(['userId', 'round', 'points', 'moveCount', 'ending'])
    .where('contestId', '=', contestId);
  const withoutPoints = db
    .selectFrom('entries')
    .select('userId')
    .where('contestId', '=', contestId)
    .where('points', '=', 0);
  const rounds = await (onlyWithoutPoints ? all.where('userId', 'in', withoutPoints) : all).execute();
  return groupBy(rounds, ({ userId }) => userId);
}

function isBetter(result: Result, other: Result): boolean {
  return result.percent > other.percent || (result.hasPlayed && !other.hasPlayed);
}

function mayPlayOn(contest: Contest, entry: GradedEntry, at: number): boolean {
  return entry.roundsDone < contest.rounds && canPlayOn(contest, { ...blankEntry(contest.id, entry), ...entry }, at);
}

function resultOf(
  contest: Contest,
  entry: GradedEntry,
  rounds: readonly RoundResult[],
  gradeBy: GradeBy,
  at: number,
): Result {
  // A round that was closed after the deadline, for its review, was not finished by the player.
  const timedOut = rounds.filter(({ ending }) => ending === 'timed-out').length;
  return {
    percent: gradeBy === 'score' ? scoreOf(contest, entry) : (100 * entry.solved) / contest.rounds,
    hasPlayed: entry.roundsDone > timedOut || rounds.some(({ moveCount }) => moveCount > 0),
    canPlayOn: mayPlayOn(contest, entry, at),
  };
}

/** A whole term has many entries, and reading them is most of its export's time. */
function findGradedEntries(db: Db, contestId: string): Promise<GradedEntry[]> {
  return db
    .selectFrom('entries')
    .select(GRADED_COLUMNS)
    .where('contestId', '=', contestId)
    .where('removed', '=', 0)
    .execute();
}

async function loadSingle(db: Db, command: HostCommand): Promise<NonNullable<Results['single']>> {
  const contest = await chooseContest(db, command, 'latest');
  const standings = standingsOf(contest, await findEntries(db, contest.id), command.host.at);
  return {
    contest,
    standings: new Map(standings.map((standing) => [standing.userId, standing])),
    rounds: await findRoundResults(db, contest.id, false),
  };
}

/** A contest's students come by rank. A term's come by their latest name, and only contests that have opened count. */
export function loadResults(
  { store }: Runtime,
  command: HostCommand,
  gradeBy: GradeBy,
  wholeTerm: Term = currentTerm(command.host),
): Promise<Results> {
  const { at } = command.host;
  return store.read(async (db) => {
    const single = isWholeTerm(command.contest ?? '') ? undefined : await loadSingle(db, command);
    const term = await findTerm(db, single?.contest ?? wholeTerm);
    const contests = single ? [single.contest] : term.filter(({ opensAt }) => opensAt <= at);
    if (contests.length === 0) throw new UserError('empty-term');
    const ids = await loadTermIds(db, single?.contest ?? wholeTerm, single?.contest.askId ?? null);
    const columns = [...groupBy(contests, ({ nameKey }) => nameKey).values()];
    const students = new Map<string, { account: Person; results: (Result | undefined)[] }>();
    const stillPlaying = new Map<string, StudentCell>();

    function record(account: Person, column: number, result: Result): void {
      const key = ids.studentKeyOf(account.userId);
      const student = students.get(key) ?? { account, results: columns.map(() => undefined) };
      const earlier = student.results[column];
      const better = earlier && !isBetter(result, earlier) ? earlier : result;
      student.results[column] = earlier ? { ...better, canPlayOn: result.canPlayOn || earlier.canPlayOn } : result;
      if (better === result) student.account = account;
      if (result.canPlayOn) stillPlaying.set(`${key} ${column}`, { account, column });
      students.set(key, student);
    }

    for (const [column, sections] of columns.entries()) {
      const expected: Person[] = [];
      for (const contest of sections) {
        const entries = await findGradedEntries(db, contest.id);
        const rounds = single?.rounds ?? (await findRoundResults(db, contest.id, true));
        for (const entry of single?.standings.values() ?? entries.filter(({ joinedAt }) => joinedAt))
          record(entry, column, resultOf(contest, entry, rounds.get(entry.userId) ?? [], gradeBy, at));
        if (contest.endsAt <= at) expected.push(...entries.filter((it) => !it.joinedAt && mayPlayOn(contest, it, at)));
      }
      // Standing extra time reaches every section, but whoever has played in one is not awaited in another.
      for (const account of expected) {
        const key = ids.studentKeyOf(account.userId);
        if (!students.get(key)?.results[column]) stillPlaying.set(`${key} ${column}`, { account, column });
      }
    }

    const listed = [...students.values()].map(({ account: { userId, username, name }, results }) => ({
      userId,
      username,
      name,
      results,
      ...ids.of(userId),
    }));
    const nameOfColumn = ([first]: readonly Contest[]): string => first?.name ?? '';
    const collator = new Intl.Collator('en');
    const byName = (a: Person, b: Person): number => collator.compare(a.name, b.name);
    return {
      term,
      contests,
      columns: columns.map(nameOfColumn),
      openings: new Map(columns.map((sections) => [nameOfColumn(sections), sections.map(({ opensAt }) => opensAt)])),
      students: single ? listed : listed.sort(byName),
      stillPlaying: [...stillPlaying.values()].sort((a, b) => byName(a.account, b.account)),
      ids,
      single,
    };
  });
}
