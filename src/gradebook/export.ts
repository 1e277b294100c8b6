import type { HostCommand } from '../contests/choose.js';
import type { Contest } from '../play/competition.js';
import type { Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { type GradeBy, type Gradebook, loadGradebook, type Result, type StudentCell } from './gradebook.js';
import { groupBy } from './group-by.js';
import { type Column, type ImportFile, importFile } from './import-file.js';
import { type Match, matchStudents } from './match.js';
import { type Roster, type RosterRow, readRoster } from './roster.js';
import { fileStem, spreadsheet } from './spreadsheet.js';
import { fetchLines, writeCsv, writeWorkbook } from './table.js';

export const FORMATS = ['csv', 'canvas', 'moodle', 'excel'] as const;
export type Format = (typeof FORMATS)[number];

const SYSTEM_NAMES = { canvas: 'Canvas', moodle: 'Moodle' } as const;

const SPREADSHEET_WORTH = 100;
/** More than a reply has room for. The rest are only counted, so that the main thread receives little. */
const MAX_LISTED = 400;
/** Each suggestion reads the whole roster. */
const MAX_SUGGESTED = 60;

export interface ExportRequest {
  readonly format: Format;
  readonly grade: GradeBy;
  /** What a perfect result is worth. */
  readonly points?: number | undefined;
  readonly rosterUrl?: string | undefined;
}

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

/** The file, and all that the reply says about it. */
export interface Export {
  readonly format: Format;
  /** Nothing for a whole term. */
  readonly contest: { readonly name: string; readonly opensAt: number } | undefined;
  /** Nothing if the attached gradebook lacks nothing. */
  readonly file: { readonly name: string; readonly bytes: Uint8Array } | undefined;
  readonly rowCount: number;
  readonly fillsGradebook: boolean;
  readonly hasRoster: boolean;
  /** The columns of a file for Canvas or Moodle. */
  readonly columns: readonly Column[];
  /** The heading of that file's first column. */
  readonly idHeading: string;
  readonly lists: readonly { readonly topic: Topic; readonly count: number; readonly items: readonly Named[] }[];
}

/** What the teacher should know, in the order in which the reply says it. */
function findings(
  book: Gradebook,
  format: Format,
  match: Match,
  roster: Roster | undefined,
  file: ImportFile | undefined,
  now: number,
): Record<Topic, Named[]> {
  const accounts = [...book.students, ...book.stillPlaying.map(({ account }) => account), ...match.rivals];
  const namesakes = groupBy(new Map(accounts.map((it) => [it.userId, it])).values(), ({ name }) => name);
  const person = ({ name, username }: Person): Named => ({
    name,
    username: namesakes.get(name)?.[1] ? username : undefined,
  });
  const withId = (it: Person & { studentId: string | null }): Named => ({
    ...person(it),
    id: it.studentId ?? undefined,
  });
  const text = (name: string): Named => ({ name });
  const idOf = ({ ids }: RosterRow): string =>
    (ids.find(({ kind }) => kind === book.ids.kind) ?? ids.find(({ kind }) => kind !== 'number') ?? ids[0])?.value ??
    '';
  const withoutId = roster?.rows.filter(({ ids }) => ids.length === 0) ?? [];
  const placedIds = match.placed.map(({ student }) => student.studentId);
  const inFile = (cells: readonly StudentCell[]): Named[] =>
    cells
      .filter(({ column }) => !file?.leftOut.includes(book.columns[column] ?? ''))
      .map(({ account, column }) => ({ ...person(account), contest: book.single ? undefined : book.columns[column] }));
  // Where a gradebook is filled in, those who can still play are named as having no mark yet.
  const hasNoMark = ({ hasPlayed, canPlayOn }: Result): boolean =>
    !hasPlayed && !(canPlayOn && roster?.system === format);
  const withNoMove = book.students.flatMap((account) =>
    account.results.flatMap((result, column) => (result && hasNoMark(result) ? [{ account, column }] : [])),
  );
  const isOpen = ({ status, opensAt, endsAt }: Contest): boolean =>
    status !== 'finished' && opensAt <= now && now < endsAt;

  return {
    'no-column': file?.leftOut.map(text) ?? [],
    'shared-id': match.rivals.map(withId),
    ambiguous: match.ambiguous.map(withId),
    strangers: match.strangers.map((student, index) => ({
      ...withId(student),
      nearest: index < MAX_SUGGESTED ? match.nearest(student.studentId) : undefined,
    })),
    // With a roster, a player without an id may be one of those who seem to be absent.
    'missing-id': file || roster ? match.missingId.map(person) : [],
    unreachable: file?.unreachable.map(withId) ?? [],
    rounded: match.strangers.length + withoutId.length > 0 ? [...new Set(roster?.rounded)].map(text) : [],
    'rows-without-id': withoutId.map(({ name, cells }) => text(name || cells.join(' '))),
    kept: file?.kept.map(({ student, ...kept }) => ({ ...person(student), kept })) ?? [],
    'still-playing': inFile(book.stillPlaying),
    'no-move': file ? inFile(withNoMove) : [],
    absent: match.absent.map(idOf).map(text),
    'changed-id': book.students.flatMap((it) => (it.formerId ? [{ ...withId(it), formerId: it.formerId }] : [])),
    capitals: format === 'canvas' && !roster ? placedIds.filter((id) => /\p{Lu}/u.test(id)).map(text) : [],
    'still-open': [...new Set(book.contests.filter(isOpen).map(({ name }) => name))].map(text),
  };
}

export async function writeExport(
  book: Gradebook,
  { format, points }: ExportRequest,
  roster: Roster | undefined,
  now: number,
): Promise<Export> {
  const match = matchStudents(book, roster);
  const attached = roster?.system === format ? roster : undefined;
  const stem = await fileStem(book);
  let imported: ImportFile | undefined;
  let file: Export['file'];

  if (format === 'canvas' || format === 'moodle') {
    if (!attached && !book.single) throw new UserError('term-needs-gradebook', { system: SYSTEM_NAMES[format] });
    imported = importFile(book, format, match.placed, attached, points);
    const isNeeded = !attached || imported.rowCount > 0;
    file = isNeeded ? { name: `${stem}-${format}.csv`, bytes: Buffer.from(writeCsv(imported.table)) } : undefined;
  } else {
    const table = spreadsheet(book, format, points ?? SPREADSHEET_WORTH);
    // Excel needs the byte-order mark to read a CSV as UTF-8.
    const bytes = format === 'csv' ? Buffer.from(`\ufeff${writeCsv(table)}`) : await writeWorkbook(table);
    file = { name: `${stem}.${format === 'csv' ? 'csv' : 'xlsx'}`, bytes };
  }

  return {
    format,
    contest: book.single && { name: book.single.contest.name, opensAt: book.single.contest.opensAt },
    file,
    rowCount: imported?.rowCount ?? book.students.length,
    fillsGradebook: attached !== undefined,
    hasRoster: roster !== undefined,
    columns: imported?.columns ?? [],
    idHeading: String(imported?.table[0]?.[0] ?? ''),
    lists: Object.entries(findings(book, format, match, roster, imported, now))
      .filter(([, items]) => items.length > 0)
      .map(([topic, items]) => ({ topic: topic as Topic, count: items.length, items: items.slice(0, MAX_LISTED) })),
  };
}

/** A job for the worker pool. */
export async function exportGrades(runtime: Runtime, command: HostCommand, request: ExportRequest): Promise<Export> {
  const lines = request.rosterUrl === undefined ? undefined : await fetchLines(request.rosterUrl);
  const book = await loadGradebook(runtime, command, request.grade);
  const givenIds = book.ids.all.map(({ studentId }) => studentId);
  return writeExport(book, request, lines && readRoster(lines, givenIds), command.host.at);
}
