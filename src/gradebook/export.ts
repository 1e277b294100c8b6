import type { HostCommand } from '../contests/choose.js';
import type { Runtime } from '../runtime.js';
import { type Format, type GradeFile, writeGradeFile } from './file.js';
import { type Gradebook, type Grading, loadGradebook } from './gradebook.js';
import { loadRoster, type RosterFile } from './roster-file.js';

export interface ExportRequest extends Grading {
  readonly format: Format;
  readonly roster?: RosterFile | undefined;
}

/** A job for the worker pool. */
export async function exportGrades(
  runtime: Runtime,
  command: HostCommand,
  request: ExportRequest,
): Promise<{ book: Gradebook; file: GradeFile }> {
  const book = await loadGradebook(runtime, command, request);
  const roster = request.roster && (await loadRoster(request.roster, book));
  return { book, file: await writeGradeFile(book, request.format, roster?.ids) };
}
