import type { IdKind } from '../database/tables.js';
import type { Cell, Row } from './table.js';

export interface RosterId {
  readonly value: string;
  /** `number` is a SIS id or an ID number. */
  readonly kind: IdKind | 'number';
  readonly column: number;
}

/** One student. */
export interface RosterRow {
  readonly ids: readonly RosterId[];
  readonly name: string;
  readonly cells: Row;
}

/** Whatever a teacher has at hand that lists the class. */
export interface Roster {
  readonly rows: readonly RosterRow[];
  /** Ids that Excel has turned into something like `2.0271E+11`. */
  readonly rounded: readonly string[];
  /** Whose export it is, if it is one. */
  readonly lms?: Lms | undefined;
  readonly header: Row;
  /** Canvas's `Points Possible` row. */
  readonly worths: Row;
}

/** A learning management system: how its export is read, and how a file for its import is laid out. */
export interface Lms {
  readonly name: 'Canvas' | 'Moodle';
  /** Whether this table is one of its exports. */
  recognises(header: Row, body: readonly Row[]): boolean;
  /** Parts the students from the other rows under the header. */
  readBody(header: Row, body: readonly Row[]): { students: readonly Row[]; worths: Row };
  /** Left out, the columns of ids are found as in any other table. */
  idColumnsOf?(header: Row): number[];
  assignmentsOf(gradebook: Gradebook): Assignment[];
  /** The heading under which it would take marks for an assignment of this name. */
  headingFor(name: string): string;
  /** A filled cell of its export, written so that its import leaves the mark as it is. */
  giveBack(mark: string): string;
  layoutToFill(gradebook: Gradebook, students: readonly Placed[]): Layout;
  /** Without its export. `asked` is the kind of id that the students were asked for. */
  layoutToReplace(students: readonly Placed[], asked: RosterId['kind']): Layout;
}

/** A roster that is an LMS's own export. */
export interface Gradebook extends Roster {
  readonly lms: Lms;
}

/** A column of marks in a gradebook. */
export interface Assignment {
  /** Its place in a row. */
  readonly index: number;
  readonly heading: string;
  /** The heading without what the LMS puts after it: `Quiz: Week 1` for `Quiz: Week 1 (Real)`. */
  readonly title: string;
  /** The title without what may be its kind of activity: `Week 1`. */
  readonly shortTitle: string;
  /** Moodle can export one assignment in several ways, such as `Real` and `Percentage`. */
  readonly display: string;
  readonly holdsPoints: boolean;
  /** If the export states it. */
  readonly worth: number | undefined;
}

/** A student whose row is known. */
export interface Placed {
  readonly name: string;
  /** The id by which the row was found. */
  readonly studentId: string;
  readonly row: RosterRow;
}

/** What an import file has around the marks. */
export interface Layout {
  topRows(columns: readonly { readonly heading: string; readonly worth: number }[]): Cell[][];
  /** Nothing for a student who lacks the kind of id by which this file finds them. */
  rowOf(student: Placed, marks: readonly Cell[]): Cell[] | undefined;
}
