// Finds the assignment's column and each student's row. The filling in is the same as for a contest.
import { readFileSync } from 'node:fs';
import { canvasUserIds } from '../../gradebook/canvas.js';
import { type Column, columnFor, existingMark, type Filled, fillIn, findColumns } from '../../gradebook/fill.js';
import { readGradebook } from '../../gradebook/roster.js';
import { indexRows } from '../../gradebook/spelling.js';
import { linesOf } from '../../gradebook/table.js';
import type { Gradebook, Placed, RosterRow } from '../../gradebook/types.js';
import { groupBy } from '../../group-by.js';
import { nameKey } from '../../names.js';
import { reasonOf, SetupError } from '../../setup-error.js';
import { type Reason, UserError } from '../../user-error.js';
import type { Result } from './results.js';
import type { Submission } from './submissions.js';

export interface Target {
  readonly gradebook: Gradebook;
  readonly column: Column;
}

export interface Entered extends Target {
  /** With a doubt for whoever has no row of their own. */
  readonly results: readonly Result[];
  readonly filled: Filled<Placed>;
  /** The names in the gradebook for which nothing was handed in, each with any mark that it has. */
  readonly absent: readonly string[];
}

/** The bot's sentences for these name Discord's options. */
const REFUSALS: Readonly<Partial<Record<Reason, (details: UserError['details']) => string>>> = {
  'roster-workbook': () => 'It is a workbook or a zip. Name the gradebook’s export as CSV.',
  'roster-not-text': () => 'It is not a table in UTF-8. Export it again, and do not save it in Excel.',
  'roster-too-long': ({ most }) => `It has more than ${most} rows.`,
  'column-twice': ({ name }) => `It has more than one column for “${name}”. Give --column the whole heading of one.`,
  'column-not-points': ({ name }) => `It does not show “${name}” in points. Export it with the display type Real.`,
  'points-needed': ({ name }) => `It does not say what “${name}” is worth. Add --points, such as --points 10.`,
  'points-differ': ({ name, stated, points }) =>
    `It says that “${name}” is worth ${stated}, but --points says ${points}. Leave --points out, or change the assignment and export again.`,
  'worth-nothing': ({ name }) => `It says that “${name}” is worth 0. Give the assignment its points, and export again.`,
};

/** It throws a `SetupError` if the file, the column or its worth is wrong. */
export async function openColumn(file: string, name: string | undefined, points: number | undefined): Promise<Target> {
  try {
    const gradebook = readGradebook(await linesOf(readFileSync(file)));
    if (!gradebook) throw new SetupError('It is not a gradebook as Canvas or Moodle exports it.');
    return { gradebook, column: chooseColumn(gradebook, name, points) };
  } catch (error) {
    throw new SetupError(`Cannot use ${file} as the gradebook. ${explain(error)}`);
  }
}

function explain(error: unknown): string {
  if (error instanceof UserError) return REFUSALS[error.reason as Reason]?.(error.details) ?? error.reason;
  return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'There is no such file.' : reasonOf(error);
}

function chooseColumn(gradebook: Gradebook, name: string | undefined, points: number | undefined): Column {
  // A heading with neither a suffix nor a worth is no assignment, but a name or the like.
  const assignments = gradebook.lms
    .assignmentsOf(gradebook)
    .filter(({ heading, title, holdsPoints, worth }) => holdsPoints && (heading !== title || worth !== undefined));
  const listed = assignments.map(({ title }) => `\n  ${title}`).join('') || ' none.';
  if (name === undefined) throw new SetupError(`Add --column, with one of its assignments:${listed}`);
  const [byTitle] = findColumns(gradebook, [name], points);
  if (byTitle) return byTitle;
  const byHeading = assignments.find(({ heading }) => nameKey(heading) === nameKey(name));
  if (byHeading) return columnFor(byHeading.title, byHeading, points);
  throw new SetupError(`It has no column “${name}”. Its assignments are:${listed}`);
}

export function enterMarks(target: Target, scored: readonly Result[]): Entered {
  const { gradebook, column } = target;
  const rowsOf = rowFinder(gradebook);
  const claims = groupBy(
    scored.flatMap(({ submission }) => rowsOf(submission)),
    (row) => row,
  );
  const doubts = new Map<Result, string>();
  const placed: (Placed & { readonly result: Result })[] = [];
  for (const result of scored) {
    const { student, knownAs = '' } = result.submission;
    const [row, second] = rowsOf(result.submission);
    if (!row) doubts.set(result, 'They are not in the gradebook.');
    else if (second) doubts.set(result, 'More than one row of the gradebook could be theirs.');
    else if (claims.get(row)?.length !== 1) doubts.set(result, `Another submission could also be that of ${row.name}.`);
    else placed.push({ name: student, studentId: knownAs, row, result });
  }

  const filled = fillIn(gradebook, [column], placed, ({ result }) => result.mark);
  for (const { result } of filled.unreachable)
    doubts.set(result, 'Their row lacks the id by which the import finds students.');
  const existingMarks = new Map(placed.map(({ result, row }) => [result, existingMark(row, column)]));
  const results = scored.map((result) => {
    const doubt = doubts.get(result);
    const existing = existingMarks.get(result);
    if (doubt)
      return { ...result, mark: undefined, doubt: `${doubt} ${result.doubt ?? `It scored ${result.score} of 100.`}` };
    if (result.doubt && existing) return { ...result, doubt: `The gradebook already has ${existing}. ${result.doubt}` };
    return result;
  });
  // A row with no id of any kind is a note or a total.
  const canvasIdOf = canvasUserIds(gradebook);
  const students = gradebook.rows.filter((row) => row.ids.length > 0 || canvasIdOf(row));
  const absent = students
    .filter((row) => !claims.has(row))
    .map((row) => {
      const existing = existingMark(row, column);
      return existing ? `${row.name} (has ${existing})` : row.name;
    });
  return { ...target, results, filled, absent };
}

/** By Canvas's id if a submission has one. Otherwise its name is an id of the student's, or else their full name. */
function rowFinder(gradebook: Gradebook): (submission: Submission) => readonly RosterRow[] {
  const inAnyOrder = (name: string): string =>
    nameKey(name)
      .split(/[\s,_]+/)
      .sort()
      .join();
  const byCanvasId = groupBy(gradebook.rows, canvasUserIds(gradebook));
  const byId = indexRows(gradebook.rows);
  const byName = groupBy(gradebook.rows, ({ name }) => inAnyOrder(name));
  return ({ canvasId, knownAs = '' }) => {
    if (canvasId) return byCanvasId.get(canvasId) ?? [];
    const rows = byId(knownAs);
    return rows.length > 0 ? rows : (byName.get(inAnyOrder(knownAs)) ?? []);
  };
}
