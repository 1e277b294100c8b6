import { groupBy } from '../group-by.js';
import { classDeadlineOf } from '../play/competition.js';
import type { Person } from '../runtime.js';
import type { ImportFile } from './import-file.js';
import type { Match } from './match.js';
import type { Result, Results, StudentCell } from './results.js';
import type { Roster, RosterRow } from './types.js';

/** Each suggestion reads the whole roster. */
const MAX_SUGGESTED = 60;

/** Someone or something that the reply names. */
export interface Named {
  readonly name: string;
  /** Tells namesakes apart. */
  readonly username?: string | undefined;
  readonly id?: string | undefined;
  /** Only in a term's export. */
  readonly contest?: string | undefined;
  readonly nearest?: string | undefined;
  readonly formerId?: string | undefined;
  readonly kept?: { readonly column: string; readonly mark: string; readonly grade: number };
}

export type Topic =
  | 'no-column'
  | 'shared-id'
  | 'doubted-id'
  | 'ambiguous'
  | 'strangers'
  | 'missing-id'
  | 'unreachable'
  | 'rounded'
  | 'rows-without-id'
  | 'kept'
  | 'still-playing'
  | 'no-move'
  | 'absent'
  | 'changed-id'
  | 'capitals'
  | 'still-open';

/** All that went into an export. */
export interface Evidence {
  readonly results: Results;
  readonly roster: Roster | undefined;
  readonly match: Match;
  /** Nothing for a spreadsheet. */
  readonly imported: ImportFile | undefined;
  readonly fillsGradebook: boolean;
  /** Whether the file has ids as the students typed them, for a system to which their letter case matters. */
  readonly caseMatters: boolean;
}

/** What the teacher should know, in the order in which the reply says it. */
export function findings(evidence: Evidence, now: number): Record<Topic, Named[]> {
  const { results, roster, match, imported, fillsGradebook, caseMatters } = evidence;
  const person = namer([...results.students, ...results.stillPlaying.map(({ account }) => account), ...match.rivals]);
  const withId = (it: Person & { studentId: string | null }): Named => ({
    ...person(it),
    id: it.studentId ?? undefined,
  });
  const text = (name: string): Named => ({ name });
  const inFile = (cells: readonly StudentCell[]): Named[] =>
    cells
      .filter(({ column }) => !imported?.leftOut.includes(results.columns[column] ?? ''))
      .map(({ account, column }) => ({
        ...person(account),
        contest: results.single ? undefined : results.columns[column],
      }));

  const withoutId = roster?.rows.filter(({ ids }) => ids.length === 0) ?? [];
  const withCapitals = match.placed.map(({ studentId }) => studentId).filter((id) => /\p{Lu}/u.test(id));
  const open = results.contests.filter((contest) => contest.opensAt <= now && now < classDeadlineOf(contest));
  return {
    'no-column': imported?.leftOut.map(text) ?? [],
    'shared-id': match.rivals.map(withId),
    'doubted-id': results.students.filter(({ isDoubted }) => isDoubted).map(withId),
    ambiguous: match.ambiguous.map(withId),
    strangers: match.strangers.map((student, index) => ({
      ...withId(student),
      nearest: index < MAX_SUGGESTED ? match.nearest(student.studentId) : undefined,
    })),
    // With a roster, a player without an id may be one of those who seem to be absent.
    'missing-id': imported || roster ? match.missingId.map(person) : [],
    unreachable: imported?.unreachable.map(withId) ?? [],
    rounded: match.strangers.length + withoutId.length > 0 ? [...new Set(roster?.rounded)].map(text) : [],
    'rows-without-id': withoutId.map(({ name, cells }) => text(name || cells.join(' '))),
    kept: imported?.kept.map(({ student, ...kept }) => ({ ...person(student), kept })) ?? [],
    'still-playing': inFile(results.stillPlaying),
    'no-move': imported ? inFile(cellsWithNoMove(results, fillsGradebook)) : [],
    absent: match.absent.map((row) => text(likeliestId(row, results))),
    'changed-id': results.students.flatMap((it) => (it.formerId ? [{ ...withId(it), formerId: it.formerId }] : [])),
    capitals: caseMatters ? withCapitals.map(text) : [],
    'still-open': [...new Set(open.map(({ name }) => name))].map(text),
  };
}

/** Returns a function that names one of these accounts, with their username if another has the same name. */
function namer(accounts: readonly Person[]): (account: Person) => Named {
  const distinct = new Map(accounts.map((account) => [account.userId, account]));
  const byName = groupBy(distinct.values(), ({ name }) => name);
  return ({ name, username }) => ({ name, username: byName.get(name)?.[1] ? username : undefined });
}

/** Where a gradebook is filled in, those who can still play are named as having no mark yet instead. */
function cellsWithNoMove({ students }: Results, fillsGradebook: boolean): StudentCell[] {
  const hasNoMove = (result: Result | undefined): boolean =>
    result !== undefined && !result.hasPlayed && !(fillsGradebook && result.canPlayOn);
  return students.flatMap((account) =>
    account.results.flatMap((result, column) => (hasNoMove(result) ? [{ account, column }] : [])),
  );
}

/** The id by which the teacher is likeliest to know a row. */
function likeliestId({ ids }: RosterRow, results: Results): string {
  const id = ids.find(({ kind }) => kind === results.ids.kind) ?? ids.find(({ kind }) => kind !== 'number') ?? ids[0];
  return id?.value ?? '';
}
