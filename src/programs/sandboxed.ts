// What `check` and `judge` do with C and C++ source, which the lab file leaves out.
import { examineAll } from './grade/side-by-side.js';
import { readSubmissions } from './grade/submissions.js';
import type { Match } from './judge.js';
import { formatRanking, rank } from './ranking.js';
import type { Audience, Report } from './report.js';
import { readSourceFiles } from './sandbox/from-disk.js';
import { createSandbox } from './sandbox/sandbox.js';
import type { Task } from './task.js';

/** `names` are those of all the files that went into the program. */
export async function examineSource(
  paths: readonly string[],
  task: Task,
  onProgress: Audience['onProgress'],
): Promise<{ readonly report: Report; readonly names: readonly string[] }> {
  const files = readSourceFiles(paths);
  const sandbox = createSandbox();
  const report = await sandbox.examine(task, files, onProgress).finally(sandbox.stop);
  return { report, names: files.map(({ name }) => name) };
}

/** Gives every player in a folder or zip the same puzzles, and returns their table. */
export async function rankPlayers(
  path: string,
  task: Task & { readonly match: Match },
  json: boolean,
  onProgress: Audience['onProgress'],
): Promise<string> {
  const examined = await examineAll(readSubmissions(path), task, onProgress);
  const players = rank(examined.map(({ submission, report }) => ({ name: submission.student, report })));
  return json ? `${JSON.stringify({ ...task.match, players }, undefined, 2)}\n` : formatRanking(task.match, players);
}
