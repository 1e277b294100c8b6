import { titleBeside } from '../names.js';
import { bare, headingKey, headingOf, isFilled, most } from './cells.js';
import { idOfKind } from './spelling.js';
import type { Row } from './table.js';
import type { Assignment, Gradebook, Lms, Placed, RosterId } from './types.js';

const ID_HEADINGS = { login: 'Username', email: 'Email address', number: 'ID number' } as const;
const ROWS_SAMPLED = 20;
const WITH_DISPLAY = /^(.*?)\s?[(（]([^()（）]+)[)）]$/;
const FAMILIAR_DISPLAY = /\((?:real|brut|réel|punkte?|实数|分数|percentage|letter)\)$/i;
/** The other ways in which Moodle exports a grade. It cannot import them. */
const NOT_POINTS =
  /per[cz]ent|p(?:ou?r|ro)[cz]ent|百分|lett?(?:er|ra|re)|^note$|buchstabe|字母|feedback|retroal|coment|反馈/;
/** `Assignment: Week 1`. No kind of activity ends in a number, as the `Chapter 1` of `Chapter 1: Loops` does. */
const ACTIVITY_BEFORE_COLON = /^[^:：]*[^:：\d\s]\s?[:：]\s?/;
/**
 * French parts the two with a no-break space alone, and also puts one before any colon of the title's own. So a colon
 * counts only after the words for an assignment and a quiz.
 */
const ACTIVITY_IN_FRENCH = /^(?:(?:Devoir|Test)\s?:\s?|[^:\u00a0]+\u00a0(?![:;?!(]))/;

export const moodle: Lms = {
  name: 'Moodle',
  recognises: (header, body) =>
    header.some((cell) => FAMILIAR_DISPLAY.test(bare(cell))) || findTimeColumn(header, body) !== undefined,
  readBody: (_header, body) => ({ students: body, worths: [] }),
  assignmentsOf,
  headingFor: (name) => titleBeside(Object.values(ID_HEADINGS), name),
  giveBack: (mark) => mark,

  layoutToFill({ header, rows }, students) {
    const kind = commonestKind(students, 'email');
    const idColumn = students.map((student) => idOfKind(student, kind)).find(Boolean)?.column ?? -1;
    // With this column, Moodle aborts the import if a grade has changed since the export.
    const timeColumn = findTimeColumn(
      header,
      rows.map(({ cells }) => cells),
    );
    const timeOf = (cells: Row): string[] =>
      timeColumn === undefined ? [] : [withoutThousandsSeparators(bare(cells[timeColumn]))];
    return {
      topRows: (columns) => [
        [bare(header[idColumn]) || ID_HEADINGS[kind], ...columns.map(({ heading }) => heading), ...timeOf(header)],
      ],
      rowOf({ row }, marks) {
        const id = row.ids.find(({ column }) => column === idColumn);
        return id && [id.value, ...marks, ...timeOf(row.cells)];
      },
    };
  },

  layoutToReplace(students, asked) {
    const kind = commonestKind(students, asked);
    return {
      topRows: (columns) => [[ID_HEADINGS[kind], ...columns.map(({ heading }) => heading)]],
      rowOf(student, marks) {
        const id = idOfKind(student, kind);
        return id && [id.value, ...marks];
      },
    };
  },
};

/** An export gives each row the time at which it was made, under a heading in the teacher's language. */
export function findTimeColumn(header: Row, body: readonly Row[]): number | undefined {
  const sample = body.slice(0, ROWS_SAMPLED);
  const column = header.findLastIndex((heading, index) => {
    if (headingKey(heading).startsWith('lastdownloaded')) return true;
    const cells = sample.map((row) => bare(row[index])).filter(isFilled);
    // Student numbers may have ten digits too, but they do not repeat.
    const repeats = new Set(cells).size <= Math.ceil(cells.length / 2);
    return !headingOf(heading) && repeats && most(cells, (cell) => /^[12]\d{9}$/.test(cell));
  });
  return column < 0 ? undefined : column;
}

/** A grading worksheet numbers its rows `Participant7000`, under a heading that in French also means a login. */
export function isWorksheetColumn(heading: string | undefined, cells: readonly string[]): boolean {
  const isNumbered = (cell: string): boolean => /^(?:participante?|teilnehmer(?:\/in)?|参与者)\s?\d+$/i.test(cell);
  return /^(?:id(?:entifi(?:er|ant|cador))?|标识符?)$/.test(headingKey(heading)) && most(cells, isNumbered);
}

/** A grade is headed `Week 1 (Real)`, or has its activity in front, as in `Assignment: Week 1 (Real)`. */
function assignmentsOf({ header, rows }: Gradebook): Assignment[] {
  const headings = header.map((cell) => bare(cell));
  const isFrench = headings.some((heading) => /\((?:brut|réel)\)$/i.test(heading));
  const activity = isFrench ? ACTIVITY_IN_FRENCH : ACTIVITY_BEFORE_COLON;
  return headings.map((heading, index) => {
    const [, title = heading, suffix = ''] = WITH_DISPLAY.exec(heading) ?? [];
    const display = suffix.toLowerCase();
    const holdsPoints = !NOT_POINTS.test(display) && !rows.some(({ cells }) => cells[index]?.includes('%'));
    return { index, heading, title, shortTitle: title.replace(activity, ''), display, holdsPoints, worth: undefined };
  });
}

/** Moodle takes one column of ids, and aborts at an id that it does not know. This is the kind that most students have. */
function commonestKind(students: readonly Placed[], preferred: RosterId['kind']): RosterId['kind'] {
  const count = (kind: RosterId['kind']): number => students.filter((student) => idOfKind(student, kind)).length;
  const kinds = [preferred, 'email', 'login', 'number'] as const;
  return kinds.reduce((best, kind) => (count(kind) > count(best) ? kind : best));
}

function withoutThousandsSeparators(cell: string): string {
  return cell.replace(/[,.\s](?=\d{3}\b)/g, '');
}
