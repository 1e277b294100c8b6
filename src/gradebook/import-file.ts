import { nameKey } from '../names.js';
import { UserError } from '../user-error.js';
import { fillIn, findColumns, type KeptMark, outOf } from './fill.js';
import type { PlacedStudent } from './match.js';
import type { Results } from './results.js';
import type { Cell } from './table.js';
import type { Gradebook, Lms } from './types.js';

// Contests' results as a file for Canvas or Moodle, in either of two ways.

export interface ImportColumn {
  readonly name: string;
  /** Only if it is not simply the name, so that the host can check that it is the right one. */
  readonly heading: string | undefined;
  readonly worth: number;
  /** False if the worth is only the host's word. */
  readonly isWorthStated: boolean;
}

export interface ImportFile {
  readonly table: Cell[][];
  readonly rowCount: number;
  readonly columns: readonly ImportColumn[];
  /** The contests for which the gradebook has no column. */
  readonly leftOut: readonly string[];
  readonly kept: readonly KeptMark<PlacedStudent>[];
  /** They have no id of the kind by which this file finds students. */
  readonly unreachable: readonly PlacedStudent[];
}

/** Fills in the empty cells of the LMS's own export. */
export function fileThatFills(
  results: Results,
  gradebook: Gradebook,
  placed: readonly PlacedStudent[],
  points: number | undefined,
): ImportFile {
  const termNames = results.term.map(({ name }) => name);
  const found = findColumns(gradebook, results.columns, points, termNames);
  const indexOf = new Map(results.columns.map((name, index) => [name, index]));
  const { table, students, kept, unreachable } = fillIn(gradebook, found, placed, (student, column) => {
    const result = student.results[indexOf.get(column.name) ?? -1];
    // A filled cell is never changed, so a partial score would stay for good.
    return result?.hasPlayed && !result.canPlayOn ? outOf(column.worth, result.percent) : undefined;
  });
  return {
    table,
    rowCount: students.length,
    columns: found.map(({ name, title, heading, worth, isWorthStated }) => {
      return { name, heading: nameKey(title) === nameKey(name) ? undefined : heading, worth, isWorthStated };
    }),
    leftOut: results.columns.filter((name) => !found.some((column) => column.name === name)),
    kept,
    unreachable,
  };
}

/** Without the LMS's export, the file holds one contest, and replaces the marks of those who played it. */
export function fileThatReplaces(
  { single, ids }: Results,
  lms: Lms,
  placed: readonly PlacedStudent[],
  worth: number | undefined,
): ImportFile {
  if (!single) throw new UserError('term-needs-gradebook', { system: lms.name });
  const { name } = single.contest;
  if (!worth) throw new UserError('points-needed', { name });
  const heading = lms.headingFor(name);
  const layout = lms.layoutToReplace(placed, ids.kind);
  const body: Cell[][] = [];
  const unreachable: PlacedStudent[] = [];
  for (const student of placed) {
    const [result] = student.results;
    if (!result?.hasPlayed) continue;
    const row = layout.rowOf(student, [outOf(worth, result.percent)]);
    if (row) body.push(row);
    else unreachable.push(student);
  }
  return {
    table: [...layout.topRows([{ heading, worth }]), ...body],
    rowCount: body.length,
    columns: [{ name, heading: heading === name ? undefined : heading, worth, isWorthStated: false }],
    leftOut: [],
    kept: [],
    unreachable,
  };
}
