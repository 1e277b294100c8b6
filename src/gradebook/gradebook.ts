import { chooseContest, type HostCommand } from '../contests/choose.js';
import { isWholeTerm } from '../contests/names.js';
import { findTerm } from '../contests/queries.js';
import type { Db, SessionRow } from '../database/tables.js';
import type { Contest } from '../play/competition.js';
import { canPlayOn, type Entry, findEntries, scoreOf } from '../play/entry.js';
import { type Standing, standingsOf } from '../play/standings.js';
import type { Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { groupBy } from './group-by.js';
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

export type RoundResult = Pick<SessionRow, 'userId' | 'round' | 'points' | 'moveCount' | 'ending'>;

/** One contest or a whole term, before it is given a file format. */
export interface Gradebook {
  /** Every contest of the channel and its threads. */
  readonly term: readonly Contest[];
  readonly contests: readonly Contest[];
  /** The contests' names. Sections that hold a contest of the same name share a column. */
  readonly columns: readonly string[];
  readonly students: readonly Student[];
  /** Whoever may yet change their grade, in extra time too, whether or not they have joined. */
  readonly stillPlaying: readonly Person[];
  readonly ids: TermIds;
  /** Only a single contest has ranks, times and rounds. Both maps go by user. */
  readonly single?: {
    readonly contest: Contest;
    readonly standings: ReadonlyMap<string, Standing>;
    readonly rounds: ReadonlyMap<string, readonly RoundResult[]>;
  };
}

export function gradeOf({ percent }: Result, worth: number): number {
  return Math.round(percent * worth) / 100;
}

function findRoundResults(db: Db, contestId: string, onlyWithoutPoints: boolean): Promise<RoundResult[]> {
  const all = db
    .selectFrom('sessions')
    .select(['userId', 'round', 'points', 'moveCount', 'ending'])
    .where('contestId', '=', contestId);
  const withoutPoints = db
    .selectFrom('entries')
    .select('userId')
    .where('contestId', '=', contestId)
    .where('points', '=', 0);
  return (onlyWithoutPoints ? all.where('userId', 'in', withoutPoints) : all).execute();
}

/** A round that was closed after the deadline, for its review, was not finished by the player. */
function hasPlayed({ roundsDone }: Entry, rounds: readonly RoundResult[] = []): boolean {
  const timedOut = rounds.filter(({ ending }) => ending === 'timed-out').length;
  return roundsDone > timedOut || rounds.some(({ moveCount }) => moveCount > 0);
}

function isBetter(result: Result, other: Result): boolean {
  return result.percent > other.percent || (result.hasPlayed && !other.hasPlayed);
}

async function chooseContests(db: Db, command: HostCommand): Promise<{ term: Contest[]; chosen?: Contest }> {
  const term = await findTerm(db, command.host.termChannelId);
  return isWholeTerm(command.contest ?? '') ? { term } : { term, chosen: await chooseContest(db, command, 'latest') };
}

/** A contest's students come by rank. A term's come by their latest name, and only contests that have opened count. */
export function loadGradebook({ store }: Runtime, command: HostCommand, gradeBy: GradeBy): Promise<Gradebook> {
  const { termChannelId, at } = command.host;
  return store.read(async (db) => {
    const { term, chosen } = await chooseContests(db, command);
    const contests = chosen ? [chosen] : term.filter(({ opensAt }) => opensAt <= at);
    if (contests.length === 0) throw new UserError('empty-term');
    const ids = await loadTermIds(db, termChannelId, chosen?.askId ?? null);
    const columns = [...groupBy(contests, ({ nameKey }) => nameKey).values()];
    const students = new Map<string, { account: Person; results: (Result | undefined)[] }>();
    const stillPlaying = new Map<string, Person>();
    let single: Gradebook['single'];

    for (const [column, sections] of columns.entries()) {
      const expected: Entry[] = [];
      for (const contest of sections) {
        const entries = await findEntries(db, contest.id);
        const rounds = groupBy(await findRoundResults(db, contest.id, !chosen), ({ userId }) => userId);
        const standings = standingsOf(contest, entries, at);
        if (chosen) single = { contest, rounds, standings: new Map(standings.map((it) => [it.userId, it])) };
        if (contest.endsAt <= at) expected.push(...entries.filter((it) => !it.joinedAt && canPlayOn(contest, it, at)));

        for (const standing of standings) {
          const result = {
            percent: gradeBy === 'score' ? scoreOf(contest, standing) : (100 * standing.solved) / contest.rounds,
            hasPlayed: hasPlayed(standing, rounds.get(standing.userId)),
            canPlayOn: canPlayOn(contest, standing, at),
          };
          const key = ids.studentKeyOf(standing.userId);
          const student = students.get(key) ?? { account: standing, results: columns.map(() => undefined) };
          const earlier = student.results[column];
          const better = earlier && !isBetter(result, earlier) ? earlier : result;
          student.results[column] = { ...better, canPlayOn: result.canPlayOn || Boolean(earlier?.canPlayOn) };
          if (better === result) student.account = standing;
          if (result.canPlayOn) stillPlaying.set(key, standing);
          students.set(key, student);
        }
      }
      // Standing extra time reaches every section, but whoever has played in one is not awaited in another.
      for (const entry of expected) {
        const key = ids.studentKeyOf(entry.userId);
        if (!students.get(key)?.results[column]) stillPlaying.set(key, entry);
      }
    }

    const listed = [...students.values()].map(({ account: { userId, username, name }, results }) => ({
      userId,
      username,
      name,
      results,
      ...ids.of(userId),
    }));
    const byName = new Intl.Collator('en');
    return {
      term,
      contests,
      columns: columns.map(([first]) => first?.name ?? ''),
      students: chosen ? listed : listed.sort((a, b) => byName.compare(a.name, b.name)),
      stillPlaying: [...stillPlaying.values()],
      ids,
      single,
    };
  });
}
