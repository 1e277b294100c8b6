import type { HostCommand } from '../contests/choose.js';
import type { Term } from '../database/tables.js';
import { download } from '../discord/attachments.js';
import type { Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { canvas } from './canvas.js';
import { findings, type Named, type Topic } from './findings.js';
import { fileThatFills, fileThatReplaces, type ImportColumn, type ImportFile } from './import-file.js';
import { matchStudents } from './match.js';
import { moodle } from './moodle.js';
import { type GradeBy, loadResults, type Results } from './results.js';
import { readRoster } from './roster.js';
import { fileStem, spreadsheetFile } from './spreadsheet.js';
import { linesOf, writeCsv } from './table.js';
import type { Lms, Roster } from './types.js';

export const FORMATS = ['csv', 'canvas', 'moodle', 'excel'] as const;
export type Format = (typeof FORMATS)[number];

const LMS_OF: Readonly<Partial<Record<Format, Lms>>> = { canvas, moodle };
/** More than a reply has room for. The rest are only counted, so that the main thread receives little. */
const MAX_LISTED = 400;

export interface ExportRequest {
  readonly format: Format;
  readonly grade: GradeBy;
  /** What a perfect result is worth. */
  readonly points?: number | undefined;
  readonly rosterUrl?: string | undefined;
  /** The term that `all` stands for, if it is not the current one. */
  readonly term?: Term;
}

export interface ExportedColumn extends Partial<ImportColumn> {
  readonly name: string;
  /** When its contest opened, in each section that held it, earliest first. */
  readonly openings: readonly number[];
}

/** The file, and all that the reply says about it. */
export interface Export {
  readonly format: Format;
  /** Nothing for a whole term. */
  readonly contest: { readonly name: string; readonly opensAt: number } | undefined;
  /** Nothing if no cell of the gradebook can be filled in. */
  readonly file: { readonly name: string; readonly bytes: Uint8Array } | undefined;
  readonly rowCount: number;
  readonly fillsGradebook: boolean;
  readonly hasRoster: boolean;
  /** Whose export the roster is. */
  readonly rosterFrom: Lms['name'] | undefined;
  readonly columns: readonly ExportedColumn[];
  /** The heading of the first column of a file for Canvas or Moodle. */
  readonly idHeading: string;
  readonly lists: readonly { readonly topic: Topic; readonly count: number; readonly items: readonly Named[] }[];
}

/** What `/contest export` does. It is a job for the worker pool. */
export async function exportGrades(runtime: Runtime, command: HostCommand, request: ExportRequest): Promise<Export> {
  const lines = request.rosterUrl === undefined ? undefined : await fetchLines(request.rosterUrl);
  const results = await loadResults(runtime, command, request.grade, request.term);
  const givenIds = results.ids.all.map(({ studentId }) => studentId);
  return writeExport(results, request, lines && readRoster(lines, givenIds), command.host.at);
}

async function fetchLines(url: string): Promise<string[]> {
  const bytes = await download(url);
  if (!bytes) throw new UserError('roster-unreachable');
  return linesOf(bytes);
}

export async function writeExport(
  results: Results,
  { format, points }: ExportRequest,
  roster: Roster | undefined,
  now: number,
): Promise<Export> {
  // Find each student's row. Only the export of the LMS that was asked for is filled in: any other is a class list.
  const match = matchStudents(results, roster);
  const lms = LMS_OF[format];
  const gradebook = lms && roster?.lms === lms ? { ...roster, lms } : undefined;
  const fillsGradebook = gradebook !== undefined;

  // Write the file.
  let imported: ImportFile | undefined;
  let file: Export['file'];
  if (lms) {
    imported = gradebook
      ? fileThatFills(results, gradebook, match.placed, points)
      : fileThatReplaces(results, lms, match.placed, points);
    if (imported.rowCount > 0 || !fillsGradebook)
      file = { name: `${await fileStem(results)}-${format}.csv`, bytes: Buffer.from(writeCsv(imported.table)) };
  } else {
    file = await spreadsheetFile(results, format === 'excel' ? 'excel' : 'csv', points);
  }

  // Gather what the reply says about it.
  const { single } = results;
  const found = findings(
    { results, roster, match, imported, fillsGradebook, caseMatters: lms === canvas && !roster },
    now,
  );
  const columns = imported?.columns ?? results.columns.map((name) => ({ name }));
  return {
    format,
    contest: single && { name: single.contest.name, opensAt: single.contest.opensAt },
    file,
    rowCount: imported?.rowCount ?? results.students.length,
    fillsGradebook,
    hasRoster: roster !== undefined,
    rosterFrom: roster?.lms?.name,
    columns: columns.map((column) => ({ ...column, openings: results.openings.get(column.name) ?? [] })),
    idHeading: String(imported?.table[0]?.[0] ?? ''),
    lists: Object.entries(found)
      .filter(([, items]) => items.length > 0)
      .map(([topic, items]) => ({ topic: topic as Topic, count: items.length, items: items.slice(0, MAX_LISTED) })),
  };
}
