import { writeCsv } from '../../gradebook/table.js';
import { SetupError } from '../../setup-error.js';
import { showProgress } from '../command-line.js';
import type { Exercise } from '../exercise.js';
import { progressBar } from '../report.js';
import { feedbackZip, prepareFolder, resultsCsv, writeFiles } from './files.js';
import { enterMarks, openColumn } from './gradebook.js';
import { resultOf } from './results.js';
import { examineAll } from './side-by-side.js';
import { readSubmissions } from './submissions.js';
import { summarise } from './summary.js';

export interface GradeOptions {
  readonly gradebook?: string;
  readonly column?: string;
  readonly points?: number;
  readonly out: string;
  readonly timeout: number;
}

/** Grades a class, writes the files and returns the summary. It throws a `SetupError` for what the teacher must fix. */
export async function gradeClass(exercise: Exercise, path: string, options: GradeOptions): Promise<string> {
  // Find all that could be wrong before any work.
  const { gradebook, column, points, out, timeout } = options;
  if (column !== undefined && gradebook === undefined)
    throw new SetupError('--column needs --gradebook, with the file that Canvas or Moodle exported.');
  const target = gradebook === undefined ? undefined : await openColumn(gradebook, column, points);
  const submissions = readSubmissions(path);
  const handedIn = submissions.filter(({ isEmpty }) => !isEmpty);
  prepareFolder(out);

  // Check each student's program.
  const onProgress = (done: number, total: number): void => showProgress(progressBar(done, total));
  onProgress(0, handedIn.length);
  const examined = await examineAll(handedIn, { exercise, seconds: timeout }, onProgress).finally(() =>
    showProgress(''),
  );

  // Give a mark where there is no doubt about the score, nor about whose it is.
  const worth = target?.column.worth ?? points;
  const scored = examined.map((student) => resultOf(student, worth));
  const entered = target && enterMarks(target, scored);
  const results = entered?.results ?? scored;

  writeFiles(out, {
    'results.csv': resultsCsv(results, worth),
    'feedback.zip': feedbackZip(results),
    ...(entered && { 'import.csv': writeCsv(entered.filled.table) }),
  });
  const absent = entered?.absent ?? submissions.filter(({ isEmpty }) => isEmpty).map(({ student }) => student);
  return summarise({ exercise, results, absent, entered, out });
}
