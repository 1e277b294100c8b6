import { join } from 'node:path';
import { counted } from '../../games/game.js';
import { groupBy } from '../../group-by.js';
import { cleanName } from '../../names.js';
import { type Exercise, exerciseArguments } from '../exercise.js';
import type { Entered } from './gradebook.js';
import { crossesOf, type Result } from './results.js';

interface Graded {
  readonly exercise: Exercise;
  readonly results: readonly Result[];
  readonly absent: readonly string[];
  readonly entered: Entered | undefined;
  readonly out: string;
}

const CROSSES_SHOWN = 3;

/** What a teacher reads when grading is done. */
export function summarise(graded: Graded): string {
  const { exercise, results, absent, entered } = graded;
  const doubtful = results.filter(({ doubt }) => doubt);
  const late = results.filter(({ submission }) => submission.isLate);
  const kept = entered?.filled.kept ?? [];
  const paragraphs = [
    `Marked ${results.length - doubtful.length} of ${counted(results.length, 'submission')} for ${exerciseArguments(exercise)}.`,
    warnOfOtherExercise(graded),
    listOf(
      `Look at these yourself, since they have no mark from Wayfinder (${doubtful.length}):`,
      doubtful.map(({ submission, doubt }) => `${submission.student}: ${doubt}`),
    ),
    listOf(
      `These already have another mark in the gradebook, which stays (${kept.length}):`,
      kept.map(({ student, mark, grade }) => `${student.name}: has ${mark}, and would have got ${grade}`),
    ),
    listOf(
      `Late, with nothing taken off by Wayfinder (${late.length}):`,
      late.map(({ submission }) => submission.student),
    ),
    listOf(`No submission was found for these (${absent.length}):`, absent),
    listOf('The commonest crosses:', commonestCrosses(results)),
    listOf('What to do with each file:', nextSteps(graded)),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

/** An option of the handout that was forgotten here makes every correct program fail. */
function warnOfOtherExercise({ exercise, results }: Graded): string | undefined {
  const ran = results.filter(({ report }) => !report.failures.includes('not-run'));
  if (exercise.game === 'map' || ran.length < 2 || ran.some(({ report }) => report.score === 100)) return undefined;
  return (
    `No program passed every check for ${exerciseArguments(exercise)}. ` +
    'If the handout’s command has other options, use none of the files below, and grade again with those options.'
  );
}

function listOf(title: string, items: readonly string[]): string | undefined {
  return items.length > 0 ? [title, ...items.map((item) => `  ${cleanName(item)}`)].join('\n') : undefined;
}

function commonestCrosses(results: readonly Result[]): string[] {
  const crosses = results.flatMap(({ report }) => (report.failures.includes('not-run') ? [] : crossesOf(report)));
  return [...groupBy(crosses, ({ name }) => name)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, CROSSES_SHOWN)
    .map(([name, { length }]) => `✗ ${name} (${counted(length, 'student')})`);
}

function nextSteps({ results, entered, out }: Graded): string[] {
  const isFromCanvas = results.some(({ submission }) => submission.canvasId);
  const handBack = isFromCanvas
    ? 'In Canvas, open the assignment and choose Re-upload Submissions.'
    : 'Hand them back.';
  return [
    `${join(out, 'results.csv')} has a row for each submission. Open it in a spreadsheet.`,
    `${join(out, 'feedback.zip')} has each student’s report. ${handBack}`,
    ...(entered ? [`${join(out, 'import.csv')} ${describeImport(entered)}`] : []),
  ];
}

function describeImport({ gradebook, column, filled }: Entered): string {
  const count = filled.students.length;
  if (count === 0) return 'has no new mark, so there is nothing to import.';
  const marks = `${counted(count, 'new mark')} out of ${column.worth} for “${column.title}”`;
  return `has ${marks}. In ${gradebook.lms.name}, open Grades and choose Import.`;
}
