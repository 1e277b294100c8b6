import { accessSync, constants, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { asText, type Cell, writeCsvForExcel } from '../../gradebook/table.js';
import { reasonOf, SetupError } from '../../setup-error.js';
import { formatText, printable } from '../report.js';
import { crossesOf, type Result } from './results.js';

/** Without it, a browser may not take a report for UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export function resultsCsv(results: readonly Result[], worth: number | undefined): string {
  const columns: Record<string, (result: Result) => Cell> = {
    student: ({ submission }) => asText(submission.student),
    score: ({ score }) => score,
    ...(worth && { mark: ({ mark }) => mark }),
    late: ({ submission }) => (submission.isLate ? 'yes' : 'no'),
    first_cross: ({ doubt, report }) => (doubt ? '' : crossesOf(report)[0]?.name),
    look_at: ({ doubt = '' }) => printable(doubt),
    // Two students may have one name.
    ...(results.some(({ submission }) => submission.canvasId) && {
      canvas_id: ({ submission }) => submission.canvasId,
    }),
  };
  const rows = results.map((result) => Object.values(columns).map((cellOf) => cellOf(result)));
  return writeCsvForExcel([Object.keys(columns), ...rows]);
}

export function feedbackZip(results: readonly Result[]): Uint8Array {
  const reports = results.map((result) => [
    `${result.submission.feedbackStem}_feedback.txt`,
    Buffer.from(BYTE_ORDER_MARK + formatText({ ...result.report, footer: describeScore(result) }, false)),
  ]);
  return zipSync(Object.fromEntries(reports));
}

/** In place of the advice to check again, which would read as an offer to hand in again. */
function describeScore({ report, score }: Result): string {
  const hasDots = report.tests.some(({ status }) => status === 'blocked');
  const dots = hasDots ? ' A check with a dot could not be made because of a ✗, and counts as not passed.' : '';
  return score === undefined ? 'Wayfinder leaves this mark to your teacher.' : `That is ${score} out of 100.${dots}`;
}

/** Earlier results are never overwritten, since a teacher may have corrected them. */
export function prepareFolder(folder: string): void {
  const names = writingTo(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return readdirSync(folder);
  });
  if (names.length > 0)
    throw new SetupError(`${folder} already has files. Move them, or name another folder with --out.`);
}

/** A file gets its name only once it is whole, so that half of the marks are never imported for all. */
export function writeFiles(folder: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  const unfinished = join(folder, 'unfinished.tmp');
  writingTo(folder, () => {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(unfinished, content);
      renameSync(unfinished, join(folder, name));
    }
  });
}

function writingTo<Value>(folder: string, write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    throw new SetupError(`Cannot write to the folder ${folder}: ${reasonOf(error)}.`);
  }
}
