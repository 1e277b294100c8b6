import { stringify } from 'csv-stringify/sync';
import { nameKey, numbered } from '../contests/names.js';
import type { Cell, Gradebook, Student } from './gradebook.js';

export const FORMATS = ['csv', 'canvas', 'moodle'] as const;
export type Format = (typeof FORMATS)[number];

export interface GradeFile {
  readonly fileName: string;
  readonly bytes: Buffer;
  readonly rows: number;
  /** These two are left out of the files for Canvas and Moodle. */
  readonly missingId: readonly Student[];
  readonly sharedId: readonly Student[];
  /** Column titles that differ from their contest's name. */
  readonly renamed: readonly string[];
}

const OWN_COLUMNS = ['discord_id', 'username', 'name', 'student_id'];
const CANVAS_COLUMNS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
const CANVAS_TOTAL = /(?<=(?:current|final|override).*)(?:score|points|grade)/gi;
const CANVAS_SYNONYMS: Readonly<Record<string, string>> = { score: 'Result', points: 'Marks', grade: 'Mark' };

/** Excel would round a long run of digits, drop a leading zero, or read `1e5` as a number. */
function asText(text: string | null): string {
  return text && /^(?:\d{12,}|0\d+|\d+e\d+)$/i.test(text) ? `'${text}` : (text ?? '');
}

/** Threads may reuse a name, and a contest may be called `ID`. */
function distinct(names: readonly string[], taken: readonly string[]): string[] {
  const used = new Set(taken.map(nameKey));
  return names.map((name) => {
    let number = 1;
    while (used.has(nameKey(numbered(name, number)))) number++;
    used.add(nameKey(numbered(name, number)));
    return numbered(name, number);
  });
}

/** Canvas takes a column such as `Final Score` for one of its own totals, and drops it. */
function canvasTitle(name: string): string {
  return name.replace(CANVAS_TOTAL, (word) => CANVAS_SYNONYMS[word.toLowerCase()] ?? word);
}

/** Canvas takes any row with these words in its first cell for the row of points. */
function canvasName(name: string): string {
  return name.replace(/(?<=points) (?=possible)/gi, '-');
}

function spreadsheet({ students, detail }: Gradebook, titles: readonly string[]): Cell[][] {
  const own = (student: Student): Cell[] =>
    [student.userId, student.username, student.name, student.studentId].map(asText);
  if (!detail) return [[...OWN_COLUMNS, ...titles], ...students.map((student) => [...own(student), ...student.grades])];
  const rowOf = (student: Student): Cell[] => {
    const row = detail.rows.get(student.userId);
    return [row?.rank, ...own(student), ...(row?.cells ?? [])];
  };
  return [['rank', ...OWN_COLUMNS, ...detail.columns], ...students.map(rowOf)];
}

function canvas(students: readonly Student[], titles: readonly string[], points: number): Cell[][] {
  return [
    [...CANVAS_COLUMNS, ...titles],
    ['Points Possible', '', '', '', '', ...titles.map(() => points)],
    ...students.map(({ name, studentId, grades }) => [canvasName(name), '', '', studentId ?? '', '', ...grades]),
  ];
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

export function writeGradeFile(book: Gradebook, format: Format, points: number): GradeFile {
  const { known, missingId, sharedId } = sortById(book.students);
  const idColumn = book.idKind === 'email' ? 'Email address' : 'Username';
  const names = book.contests.map(({ name }) => name);
  const titles = {
    csv: distinct(names, book.detail ? [] : OWN_COLUMNS),
    canvas: distinct(names.map(canvasTitle), CANVAS_COLUMNS),
    moodle: distinct(names, [idColumn]),
  }[format];
  const tables: Record<Format, () => Cell[][]> = {
    csv: () => spreadsheet(book, titles),
    canvas: () => canvas(known, titles, points),
    moodle: () => [[idColumn, ...titles], ...known.map(({ studentId, grades }) => [studentId ?? '', ...grades])],
  };
  // Excel needs the byte-order mark to read UTF-8, and in some locales it splits at a semicolon.
  const text = stringify(tables[format](), {
    bom: format === 'csv',
    escape_formulas: true,
    quoted_match: /[;\r\n]/,
    record_delimiter: 'windows',
  });
  const slug =
    book.title
      .normalize('NFKD')
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'contest';
  return {
    fileName: format === 'csv' ? `${slug}.csv` : `${slug}-${format}.csv`,
    bytes: Buffer.from(text),
    rows: format === 'csv' ? book.students.length : known.length,
    missingId: format === 'csv' ? [] : missingId,
    sharedId,
    renamed: titles.filter((title, index) => title !== names[index]),
  };
}
