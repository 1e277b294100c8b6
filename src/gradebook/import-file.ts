import { nameKey } from '../contests/names.js';
import { UserError } from '../user-error.js';
import { type Gradebook, gradeOf, type Student } from './gradebook.js';
import { groupBy } from './group-by.js';
import type { Placed } from './match.js';
import { bare, headingKey, type Roster, type RosterId } from './roster.js';
import { isSameId } from './spelling.js';
import { titleBeside } from './spreadsheet.js';
import type { Cell, Row } from './table.js';

// Canvas and Moodle write every cell of a file, and an empty one erases a mark. Both leave alone what has no row or
// no column, so a file has only those in which something is new, and gives their other cells back unchanged.

export type System = 'canvas' | 'moodle';

export interface Column {
  readonly name: string;
  readonly heading: string;
  readonly worth: number;
  /** False if the worth is only the host's word. */
  readonly isWorthStated: boolean;
  /** Its place among each student's results. */
  readonly index: number;
  /** Its place in the attached gradebook, unless it is new. */
  readonly source?: number | undefined;
}

export interface KeptMark {
  readonly student: Student;
  readonly column: string;
  readonly mark: string;
  readonly grade: number;
}

export interface ImportFile {
  readonly table: Cell[][];
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** The contests for which the gradebook has no column. */
  readonly leftOut: readonly string[];
  /** The gradebook's marks that differ from the results. */
  readonly kept: readonly KeptMark[];
  /** They have no id of the kind by which this file finds students. */
  readonly unreachable: readonly Student[];
}

const CANVAS_COLUMNS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
const CANVAS_TOTAL = /(?<=(?:current|final|override).*)(?:score|points|grade)/gi;
const CANVAS_SYNONYMS: Readonly<Record<string, string>> = { score: 'Result', points: 'Marks', grade: 'Mark' };
const MOODLE_HEADINGS = { login: 'Username', email: 'Email address', number: 'ID number' } as const;
/** The other ways in which Moodle exports a grade. It cannot import them. */
const NOT_POINTS =
  /per[cz]ent|p(?:ou?r|ro)[cz]ent|百分|lett?(?:er|ra|re)|^note$|buchstabe|字母|feedback|retroal|coment|反馈/;

/** Canvas drops a new column such as `Final Score` as one of its own totals, and reads `Quiz (2)` as assignment 2. */
function canvasTitle(name: string): string {
  return name
    .replace(CANVAS_TOTAL, (word) => CANVAS_SYNONYMS[word.toLowerCase()] ?? word)
    .replace(/\((\d+)\)$/, '[$1]');
}

/** Reads `7.50`, `7,50` and `1.000,00`: the last separator is the decimal sign. */
function readNumber(cell: string | undefined): number | undefined {
  const text = bare(cell).replace(/\s/g, '');
  if (!/^-?\d[\d.,]*$/.test(text)) return undefined;
  return Number(text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
}

/** Canvas writes two decimals, so `1,000` has been through a spreadsheet, and could be one or a thousand. */
function readCanvasNumber(cell: string | undefined): number | undefined {
  return /[.,]\d{3}$/.test(bare(cell)) ? undefined : readNumber(cell);
}

/**
 * Returns a look-up of the gradebook's column for a contest. Canvas heads it `Week 1 (4101)`, and Moodle `Week 1 (Real)`
 * or `Assignment: Week 1 (Real)`.
 */
function indexColumns({ header, rows, worths, system }: Roster, book: Gradebook): (name: string) => number | undefined {
  const contestKeys = new Set(book.term.map(({ name }) => nameKey(name)));
  const withSuffix = system === 'canvas' ? /^(.*?) ?\((\d+)\)$/ : /^(.*?) ?\(([^()]+)\)$/;
  const columns = header.flatMap((heading, source) => {
    const whole = nameKey(bare(heading));
    const [, title = whole, suffix = ''] = withSuffix.exec(whole) ?? [];
    // Without a suffix, it may still be an assignment whose heading the teacher has typed.
    const isOwn =
      CANVAS_COLUMNS.includes(heading) || (system === 'canvas' && !readNumber(worths[source]) && worths.length > 0);
    const hasActivity = system === 'moodle' && !contestKeys.has(title);
    return isOwn && !suffix ? [] : [{ source, suffix, title: hasActivity ? title.replace(/^[^:]*: ?/, '') : title }];
  });
  const byTitle = groupBy(columns, ({ title }) => title);
  const holdsPoints = ({ source, suffix }: (typeof columns)[number]): boolean =>
    !NOT_POINTS.test(suffix) && !rows.some(({ cells }) => system === 'moodle' && cells[source]?.includes('%'));

  return (name) => {
    const named = byTitle.get(nameKey(name)) ?? byTitle.get(nameKey(canvasTitle(name)));
    // A heading in another encoding may be this contest's, and a second column of its name would replace its marks.
    if (!named && /\P{ASCII}/u.test(name) && header.join().includes('\ufffd')) throw new UserError('roster-not-text');
    if (!named) return undefined;
    const [first, ...others] = named.filter(holdsPoints);
    if (!first) throw new UserError('column-not-points', { name });
    if (others.some(({ suffix }) => system === 'canvas' || suffix === first.suffix))
      throw new UserError('column-twice', { name });
    return first.source;
  };
}

/** A worth is never guessed: both systems take a grade as raw points, whatever the assignment is worth. */
function worthOf(
  name: string,
  stated: number | undefined,
  points: number | undefined,
): Pick<Column, 'worth' | 'isWorthStated'> {
  if (stated && points && stated !== points) throw new UserError('points-differ', { name, stated, points });
  const worth = stated || points;
  if (!worth) throw new UserError('points-needed', { name });
  return { worth, isWorthStated: Boolean(stated) };
}

function chooseColumns(
  book: Gradebook,
  system: System,
  attached: Roster | undefined,
  points: number | undefined,
): Column[] {
  const sourceOf = attached && indexColumns(attached, book);
  return book.columns.flatMap((name, index): Column[] => {
    const source = sourceOf?.(name);
    if (source !== undefined) {
      const worth = worthOf(name, readCanvasNumber(attached?.worths[source]), points);
      return [{ name, index, source, heading: bare(attached?.header[source]), ...worth }];
    }
    if (!book.single) return [];
    const heading =
      system === 'canvas'
        ? titleBeside(CANVAS_COLUMNS, canvasTitle(name))
        : titleBeside(Object.values(MOODLE_HEADINGS), name);
    return [{ name, index, heading, ...worthOf(name, undefined, points) }];
  });
}

/** The row's id of a kind. Of several, it is the one that the student gave. */
function idOfKind({ student, row }: Placed, kind: RosterId['kind']): RosterId | undefined {
  const ids = row.ids.filter((id) => id.kind === kind);
  return ids.find(({ value }) => isSameId(value, student.studentId)) ?? ids[0];
}

/** The columns by which the system finds a student. `cellsOf` returns nothing for a student whom they cannot name. */
interface IdColumns {
  readonly headings: readonly string[];
  cellsOf(placed: Placed): string[] | undefined;
}

function canvasIdColumns(attached: Roster | undefined): IdColumns {
  const keys = attached?.header.map(headingKey) ?? [];
  const copy = ({ row }: Placed): string[] => {
    const [name, ...others] = CANVAS_COLUMNS.map((heading) => bare(row.cells[keys.indexOf(headingKey(heading))]));
    return [name || row.name, ...others];
  };
  const compose = (placed: Placed): string[] => {
    const { name, studentId } = placed.student;
    const login = (idOfKind(placed, 'login') ?? idOfKind(placed, 'email'))?.value ?? '';
    const number = idOfKind(placed, 'number')?.value ?? '';
    // Canvas falls back on the name, so a bare nickname could put a score on a classmate. It also takes any row with
    // "Points Possible" there for the row of points.
    const label = `${name.replace(/(?<=points) (?=possible)/gi, '-')} (${login || number})`;
    return [label, '', !login || isSameId(number, studentId) ? number : '', login, ''];
  };
  return { headings: CANVAS_COLUMNS, cellsOf: attached ? copy : compose };
}

/** Moodle takes one id column, and aborts at an id that it does not know. This is the one that most students have. */
function moodleIdColumns({ ids }: Gradebook, attached: Roster | undefined, placed: readonly Placed[]): IdColumns {
  const count = (kind: RosterId['kind']): number => placed.filter((it) => idOfKind(it, kind)).length;
  const preferred = [attached ? 'email' : ids.kind, 'email', 'login', 'number'] as const;
  const [kind = ids.kind] = preferred.toSorted((a, b) => count(b) - count(a));
  const column = placed.map((it) => idOfKind(it, kind)).find(Boolean)?.column ?? -1;
  return {
    headings: [bare(attached?.header[column]) || MOODLE_HEADINGS[kind]],
    cellsOf(it) {
      const id = attached ? it.row.ids.find((id) => id.column === column) : idOfKind(it, kind);
      return id && [id.value];
    },
  };
}

/** Canvas posts `8.00` again, which takes a late penalty off twice, but skips `8.0` as unchanged. */
function givenBack(mark: string, system: System): string {
  const number = system === 'canvas' ? readCanvasNumber(mark) : undefined;
  if (number === undefined) return mark;
  return Number.isInteger(number) ? number.toFixed(1) : String(number);
}

/** With the system's own export `attached`, the file fills that gradebook's empty cells. Without, it holds one contest. */
export function importFile(
  book: Gradebook,
  system: System,
  placed: readonly Placed[],
  attached: Roster | undefined,
  points: number | undefined,
): ImportFile {
  const columns = chooseColumns(book, system, attached, points);
  const idColumns = system === 'canvas' ? canvasIdColumns(attached) : moodleIdColumns(book, attached, placed);
  const markOf = ({ row }: Placed, { source = -1 }: Column): string => bare(row.cells[source]);
  const kept: KeptMark[] = [];

  function newGrade(it: Placed, column: Column): number | undefined {
    const { student } = it;
    const result = student.results[column.index];
    // A filled cell is never changed, so a partial score would stay for good.
    if (!result?.hasPlayed || (attached && result.canPlayOn)) return undefined;
    const [mark, grade] = [markOf(it, column), gradeOf(result, column.worth)];
    if (mark === '' || mark === '-') return grade;
    if (readNumber(mark) !== grade) kept.push({ student, column: column.name, mark, grade });
    return undefined;
  }

  const news = placed
    .map((it) => ({ it, idCells: idColumns.cellsOf(it), grades: columns.map((column) => newGrade(it, column)) }))
    .filter(({ grades }) => grades.some((grade) => grade !== undefined));
  const rows = news.filter(({ idCells }) => idCells);
  const written = columns.filter((_, at) => !attached || rows.some(({ grades }) => grades[at] !== undefined));
  // With this column, Moodle aborts the import if a grade has changed since the export.
  const timeColumn = system === 'moodle' ? (attached?.timeColumn ?? -1) : -1;
  const timeOf = (cells: Row = []): Cell[] =>
    timeColumn < 0 ? [] : [bare(cells[timeColumn]).replace(/[,.\s](?=\d{3}\b)/g, '')];

  const header = [...idColumns.headings, ...written.map(({ heading }) => heading), ...timeOf(attached?.header)];
  const worths = ['Points Possible', '', '', '', '', ...written.map(({ worth }) => worth)];
  const body = rows.map(({ it, idCells = [], grades }) => [
    ...idCells,
    ...written.map((column) => grades[columns.indexOf(column)] ?? givenBack(markOf(it, column), system)),
    ...timeOf(it.row.cells),
  ]);
  return {
    table: [header, ...(system === 'canvas' ? [worths] : []), ...body],
    rowCount: rows.length,
    columns: written,
    leftOut: book.columns.filter((_, index) => !columns.some((column) => column.index === index)),
    kept,
    unreachable: news.filter(({ idCells }) => !idCells).map(({ it }) => it.student),
  };
}
