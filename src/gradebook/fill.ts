import { groupBy } from '../group-by.js';
import { nameKey } from '../names.js';
import { UserError } from '../user-error.js';
import { bare, readNumber } from './cells.js';
import type { Cell } from './table.js';
import type { Assignment, Gradebook, Placed, RosterRow } from './types.js';

// Canvas and Moodle write every cell of a file, and an empty one erases a mark. Both leave alone what has no row or
// no column, so a file has only those in which something is new, and gives their other cells back unchanged.
// No column is ever added: an export may leave an assignment out, and a column of its name would then replace its marks.

/** An assignment that is to get marks. */
export interface Column extends Assignment {
  /** As the teacher named it. */
  readonly name: string;
  readonly worth: number;
  /** False if the worth is only the teacher's word. */
  readonly isWorthStated: boolean;
}

/** A mark in the gradebook that differs from the student's grade. */
export interface KeptMark<Student> {
  readonly student: Student;
  readonly column: string;
  readonly mark: string;
  readonly grade: number;
}

export interface Filled<Student> {
  /** The file to import. */
  readonly table: Cell[][];
  /** Those in the file. With none, there is nothing to import. */
  readonly students: readonly Student[];
  readonly columns: readonly Column[];
  readonly kept: readonly KeptMark<Student>[];
  /** They have no id of the kind by which this file finds students. */
  readonly unreachable: readonly Student[];
}

/** Fills in a gradebook's empty cells, and changes no other. `gradeOf` gives nothing for a cell that is to stay empty. */
export function fillIn<Student extends Placed>(
  gradebook: Gradebook,
  columns: readonly Column[],
  students: readonly Student[],
  gradeOf: (student: Student, column: Column) => number | undefined,
): Filled<Student> {
  const { lms } = gradebook;
  const layout = lms.layoutToFill(gradebook, students);

  const newGrades = new Map<Student, Map<Column, number>>();
  const kept: KeptMark<Student>[] = [];
  const unreachable: Student[] = [];
  for (const student of students) {
    const grades = new Map<Column, number>();
    for (const column of columns) {
      const grade = gradeOf(student, column);
      if (grade === undefined) continue;
      const mark = existingMark(student.row, column);
      if (mark === undefined) grades.set(column, grade);
      else if (readNumber(mark) !== grade) kept.push({ student, column: column.name, mark, grade });
    }
    if (grades.size === 0) continue;
    if (layout.rowOf(student, [])) newGrades.set(student, grades);
    else unreachable.push(student);
  }

  const news = [...newGrades];
  const written = columns.filter((column) => news.some(([, grades]) => grades.has(column)));
  const body = news.map(([student, grades]) => {
    const marks = written.map((column) => grades.get(column) ?? lms.giveBack(bare(student.row.cells[column.index])));
    return layout.rowOf(student, marks) ?? [];
  });
  const table = [...layout.topRows(written), ...body];
  return { table, students: [...newGrades.keys()], columns: written, kept, unreachable };
}

/** A mark or an excusal. Moodle shows an empty cell as a dash. */
export function existingMark({ cells }: RosterRow, { index }: Column): string | undefined {
  const mark = bare(cells[index]);
  return mark === '' || mark === '-' ? undefined : mark;
}

/**
 * The gradebook's columns for those of `names` that have one, in any letter case. `points` is the teacher's word on
 * their worth. A title that is one of `otherNames`, such as `Quiz: Loops`, is not also taken for `Loops`.
 */
export function findColumns(
  gradebook: Gradebook,
  names: readonly string[],
  points: number | undefined,
  otherNames: readonly string[] = [],
): Column[] {
  const { lms, header } = gradebook;
  const known = new Set([...names, ...otherNames].map(nameKey));
  const byName = groupBy(lms.assignmentsOf(gradebook), ({ title, shortTitle }) =>
    nameKey(known.has(nameKey(title)) ? title : shortTitle),
  );
  return names.flatMap((name) => {
    const named = byName.get(nameKey(name)) ?? byName.get(nameKey(lms.headingFor(name)));
    if (named) return [columnFor(name, theOneInPoints(name, named), points)];
    // Its heading may be there in another encoding.
    if (/\P{ASCII}/u.test(name) && header.join().includes('\ufffd')) throw new UserError('roster-not-text');
    return [];
  });
}

function theOneInPoints(name: string, namesakes: readonly Assignment[]): Assignment {
  const [first, ...others] = namesakes.filter(({ holdsPoints }) => holdsPoints);
  if (!first) throw new UserError('column-not-points', { name });
  if (others.some(({ display }) => display === first.display)) throw new UserError('column-twice', { name });
  return first;
}

/** A worth is never guessed: both systems take a grade as raw points, whatever the assignment is worth. */
export function columnFor(name: string, assignment: Assignment, points: number | undefined): Column {
  const stated = assignment.worth;
  if (stated === 0) throw new UserError('worth-nothing', { name });
  if (stated && points && stated !== points) throw new UserError('points-differ', { name, stated, points });
  const worth = stated ?? points;
  if (!worth) throw new UserError('points-needed', { name });
  return { ...assignment, name, worth, isWorthStated: stated !== undefined };
}

/** A percentage as a mark, with at most two decimals. */
export function outOf(worth: number, percent: number): number {
  return Math.round(percent * worth) / 100;
}
