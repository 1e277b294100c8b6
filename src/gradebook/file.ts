import { stringify } from 'csv-stringify/sync';
import { nameKey } from '../contests/names.js';
import type { Cell, Gradebook, Student } from './gradebook.js';
import { matchRoster } from './roster.js';
import { canvasTitle, distinct, fileStem, TERM_STEM } from './titles.js';

export const FORMATS = ['csv', 'canvas', 'moodle', 'excel'] as const;
export type Format = (typeof FORMATS)[number];

export interface GradeFile {
  readonly name: string;
  readonly bytes: Buffer;
  /** Those who have a row. */
  readonly students: readonly Student[];
  /** These two are left out of a file for an import. */
  readonly missingId: readonly Student[];
  readonly sharedId: readonly Student[];
  /** If a roster was given. Its strangers are left out of a file for an import. */
  readonly roster?: {
    readonly ids: readonly string[];
    readonly absent: readonly string[];
    readonly strangers: readonly Student[];
  };
  /** Column titles that differ from their contest's name. */
  readonly renamed: readonly string[];
}

const OWN_COLUMNS = ['discord_id', 'username', 'name', 'student_id'];
const CANVAS_COLUMNS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];

export function isForImport(format: Format): format is 'canvas' | 'moodle' {
  return format === 'canvas' || format === 'moodle';
}

/** Excel would round a long run of digits, drop a leading zero, or read `1e5` as a number. */
function asText(text: string): string {
  return /^(?:\d{12,}|0\d+|\d+e\d+)$/i.test(text) ? `'${text}` : text;
}

/**
 * Canvas matches by this cell when the login fails, so a bare nickname could put a score on a classmate. It also takes
 * any row with "Points Possible" here for the row of points.
 */
function canvasName({ name, studentId }: Student): string {
  return `${name.replace(/(?<=points) (?=possible)/gi, '-')} (${studentId})`;
}

function spreadsheet(
  { students, detailColumns }: Gradebook,
  titles: readonly string[],
  text: (cell: string) => string,
): Cell[][] {
  const header = detailColumns ? ['rank', ...OWN_COLUMNS, ...detailColumns] : [...OWN_COLUMNS, ...titles];
  const rows = students.map(({ userId, username, name, studentId, grades, detail }) => {
    const own = [userId, username, name, studentId ?? ''].map(text);
    return detail ? [detail.rank, ...own, ...detail.cells] : [...own, ...grades];
  });
  return [header, ...rows];
}

function sortById(students: readonly Student[]): Record<'known' | 'missingId' | 'sharedId', Student[]> {
  const keyOf = (student: Student): string => nameKey(student.studentId ?? '');
  const holders = new Map<string, number>();
  for (const student of students) holders.set(keyOf(student), (holders.get(keyOf(student)) ?? 0) + 1);
  const withId = students.filter((student) => student.studentId);
  return {
    known: withId.filter((student) => holders.get(keyOf(student)) === 1),
    sharedId: withId.filter((student) => holders.get(keyOf(student)) !== 1),
    missingId: students.filter((student) => !student.studentId),
  };
}

function tableFor(book: Gradebook, format: Format, known: readonly Student[]): { titles: string[]; table: Cell[][] } {
  const names = book.contests.map(({ name }) => name);
  if (format === 'canvas') {
    const titles = distinct(names.map(canvasTitle), CANVAS_COLUMNS);
    const worth = ['Points Possible', '', '', '', '', ...titles.map(() => book.points)];
    const rows = known.map((student) => [canvasName(student), '', '', student.studentId ?? '', '', ...student.grades]);
    return { titles, table: [[...CANVAS_COLUMNS, ...titles], worth, ...rows] };
  }
  if (format === 'moodle') {
    const idColumn = book.idKind === 'email' ? 'Email address' : 'Username';
    const titles = distinct(names, [idColumn]);
    return {
      titles,
      table: [[idColumn, ...titles], ...known.map(({ studentId, grades }) => [studentId ?? '', ...grades])],
    };
  }
  const titles = distinct(names, book.detailColumns ? [] : OWN_COLUMNS);
  return { titles, table: spreadsheet(book, titles, format === 'csv' ? asText : String) };
}

async function bytesOf(table: Cell[][], format: Format): Promise<Buffer> {
  if (format === 'excel') {
    const { default: writeWorkbook } = await import('write-excel-file/node');
    const cellOf = (value: Cell): { value: string; format: string } | number | null =>
      value === '' ? null : typeof value === 'string' ? { value, format: '@' } : (value ?? null);
    return writeWorkbook(
      table.map((cells) => cells.map(cellOf)),
      { stickyRowsCount: 1 },
    ).toBuffer();
  }
  // Excel needs the byte-order mark to read UTF-8, and in some locales it splits at a semicolon.
  return Buffer.from(
    stringify(table, {
      bom: format === 'csv',
      escape_formulas: true,
      quoted_match: /[;\r\n]/,
      record_delimiter: 'windows',
    }),
  );
}

export async function writeGradeFile(
  book: Gradebook,
  format: Format,
  rosterIds?: readonly string[],
): Promise<GradeFile> {
  const { known, missingId, sharedId } = sortById(book.students);
  const match =
    rosterIds &&
    matchRoster(
      rosterIds,
      book.students.flatMap(({ studentId }) => studentId ?? []),
    );
  const spelling = ({ studentId }: Student): string | undefined =>
    match ? match.spelling.get(studentId ?? '') : (studentId ?? undefined);
  const imported = known.filter(spelling).map((student) => ({ ...student, studentId: spelling(student) ?? null }));
  const { titles, table } = tableFor(book, format, imported);
  const [single] = book.detailColumns ? book.contests : [];
  const stem = single ? await fileStem(single, book.term) : TERM_STEM;
  return {
    name: isForImport(format) ? `${stem}-${format}.csv` : `${stem}.${format === 'excel' ? 'xlsx' : 'csv'}`,
    bytes: await bytesOf(table, format),
    students: isForImport(format) ? imported : book.students,
    // With a roster, a player without an id may be one of those who seem to be absent.
    missingId: isForImport(format) || match ? missingId : [],
    sharedId,
    roster: match && {
      ids: rosterIds,
      absent: match.absent,
      strangers: book.students.filter((student) => student.studentId && !spelling(student)),
    },
    renamed: titles.filter((title, index) => title !== book.contests[index]?.name),
  };
}
