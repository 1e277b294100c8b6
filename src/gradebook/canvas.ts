import { titleBeside } from '../names.js';
import { bare, headingKey, headingOf, idIn, isFilled, isIdHeading, readNumber } from './cells.js';
import { idOfKind, isSameId } from './spelling.js';
import type { Row } from './table.js';
import type { Assignment, Gradebook, Layout, Lms, Placed, RosterRow } from './types.js';

const LEADING_COLUMNS = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
/** `Manual Posting` and `Points Possible` stand among this many rows under the header. */
const MAX_NOTE_ROWS = 3;
/** Canvas indents it, in any language. */
const POINTS_POSSIBLE = /^ {4}\S|points possible/i;
const WITH_ID = /^(.*?) ?\(\d+\)$/;
const READ_AS_TOTAL = /(?<=(?:current|final|override).*)(?:score|points|grade)/gi;
const SYNONYMS: Readonly<Record<string, string>> = { score: 'Result', points: 'Marks', grade: 'Mark' };

export const canvas: Lms = {
  name: 'Canvas',
  recognises(header, body) {
    const keys = header.map(headingKey);
    if (keys.includes('sisloginid') || keys.includes('sisuserid')) return true;
    // A teaching assistant may not be allowed to see the SIS columns.
    return (
      keys.includes('id') && body.slice(0, MAX_NOTE_ROWS).some(([first]) => headingKey(first) === 'pointspossible')
    );
  },
  readBody,
  idColumnsOf,
  assignmentsOf,

  /** Canvas drops a column such as `Final Score` as one of its own totals, and reads `Quiz (2)` as assignment 2. */
  headingFor(name) {
    const title = name.replace(READ_AS_TOTAL, (word) => SYNONYMS[word.toLowerCase()] ?? word);
    return titleBeside(LEADING_COLUMNS, title.replace(/\((\d+)\)$/, '[$1]'));
  },

  /** Canvas posts `8.00` again, which takes a late penalty off twice, but skips `8.0` as unchanged. */
  giveBack(mark) {
    const number = readCanvasNumber(mark);
    if (number === undefined) return mark;
    return Number.isInteger(number) ? number.toFixed(1) : String(number);
  },

  layoutToFill({ header }) {
    const columns = LEADING_COLUMNS.map((heading) => columnOf(header, heading));
    return layoutWith(({ row }) => {
      const [name, ...ids] = columns.map((column) => bare(row.cells[column]));
      return [name || row.name, ...ids];
    });
  },
  layoutToReplace: () => layoutWith(composeLeadingCells),
};

/** Returns a reader of a row's `ID`, the number that also stands in the names of Canvas's download of submissions. */
export function canvasUserIds({ header }: Gradebook): (row: RosterRow) => string {
  const column = columnOf(header, 'ID');
  return ({ cells }) => bare(cells[column]);
}

function columnOf(header: Row, heading: string): number {
  return header.findIndex((cell) => headingKey(cell) === headingKey(heading));
}

/** Not Canvas's own `ID`, which could be mistaken for a classmate's student number. */
function idColumnsOf(header: Row): number[] {
  const holdsIds = (cell: string): boolean => isIdHeading(cell) || headingKey(cell) === 'integrationid';
  return header.flatMap((cell, column) => (holdsIds(cell) ? [column] : []));
}

function readBody(header: Row, body: readonly Row[]): ReturnType<Lms['readBody']> {
  const idColumns = idColumnsOf(header);
  const nameColumn = header.findIndex((cell) => headingOf(cell) === 'name');
  const loginColumn = columnOf(header, 'SIS Login ID');
  // The row that says `Manual Posting` has no name.
  const isNote = (row: Row): boolean =>
    !idColumns.some((column) => idIn(row[column])) &&
    (row.some((cell) => POINTS_POSSIBLE.test(cell)) || !isFilled(row[nameColumn]));
  // Its name is translated, but its login is always a hash.
  const isTestStudent = (row: Row): boolean =>
    /^[\da-f]{40}$/i.test(bare(row[loginColumn])) || /^student, test$/i.test(bare(row[nameColumn]));

  const notes = body.slice(0, MAX_NOTE_ROWS).filter(isNote);
  return {
    students: body.filter((row) => !notes.includes(row) && !isTestStudent(row)),
    worths: notes.find((row) => row.some((cell) => /\d/.test(cell))) ?? [],
  };
}

/** An assignment is headed `Week 1 (4101)`. A heading that a teacher has typed lacks the number, but has a worth. */
function assignmentsOf({ header, worths }: Gradebook): Assignment[] {
  return header.flatMap((cell, index) => {
    const heading = bare(cell);
    const title = WITH_ID.exec(heading)?.[1];
    const lacksWorth = worths.length > 0 && readNumber(worths[index]) === undefined;
    if (title === undefined && (lacksWorth || LEADING_COLUMNS.includes(heading))) return [];
    const titles = { title: title ?? heading, shortTitle: title ?? heading };
    return [{ index, heading, ...titles, display: '', holdsPoints: true, worth: readCanvasNumber(worths[index]) }];
  });
}

/** Canvas writes two decimals, so `1,000` has been through a spreadsheet, and could be one or a thousand. */
function readCanvasNumber(cell: string | undefined): number | undefined {
  return /[.,]\d{3}$/.test(bare(cell)) ? undefined : readNumber(cell);
}

function layoutWith(leadingCellsOf: (student: Placed) => string[]): Layout {
  return {
    topRows: (columns) => [
      [...LEADING_COLUMNS, ...columns.map(({ heading }) => heading)],
      ['Points Possible', '', '', '', '', ...columns.map(({ worth }) => worth)],
    ],
    rowOf: (student, marks) => [...leadingCellsOf(student), ...marks],
  };
}

function composeLeadingCells(student: Placed): string[] {
  const login = (idOfKind(student, 'login') ?? idOfKind(student, 'email'))?.value ?? '';
  const number = idOfKind(student, 'number')?.value ?? '';
  // Canvas falls back on the name, so a bare nickname could put a score on a classmate. It also takes any row with
  // "Points Possible" there for the row of points.
  const label = `${student.name.replace(/(?<=points) (?=possible)/gi, '-')} (${login || number})`;
  const needsNumber = !login || isSameId(number, student.studentId);
  return [label, '', needsNumber ? number : '', login, ''];
}
