import { availableParallelism } from 'node:os';
import { reasonOf, SetupError } from '../../setup-error.js';
import { usableMemory } from '../../usable-memory.js';
import { type Audience, notRunReport, type Report } from '../report.js';
import { createSandbox, deservesSecondTry, type Sandbox } from '../sandbox/sandbox.js';
import type { Task } from '../task.js';
import type { Submission } from './submissions.js';

export interface Examined {
  readonly submission: Submission;
  readonly report: Report;
}

/** A sandbox takes up to 600 MiB, and the rest of the machine needs some too. */
const BYTES_PER_SANDBOX = 900 * 2 ** 20;

/** Gives every submission the same task, side by side on the cores. The reports are in the submissions' order. */
export async function examineAll(
  submissions: readonly Submission[],
  task: Task,
  onProgress?: Audience['onProgress'],
): Promise<Examined[]> {
  const first = createSandbox();
  const others = Array.from({ length: sandboxCount() - 1 }, createSandbox);
  const examined: Examined[] = [];
  let done = 0;

  async function attempt(sandbox: Sandbox, index: number, submission: Submission): Promise<Report> {
    const report = await reportOn(submission, task, sandbox);
    examined[index] = { submission, report };
    return report;
  }

  try {
    const waiting = submissions.entries();
    const timedOut: [number, Submission][] = [];
    await Promise.all(
      [first, ...others].map(async (sandbox) => {
        for (const [index, submission] of waiting) {
          if (deservesSecondTry(await attempt(sandbox, index, submission))) timedOut.push([index, submission]);
          else onProgress?.(++done, submissions.length);
        }
      }),
    );
    // A busy machine must not cost anyone a mark, so each of these now has it to itself.
    for (const sandbox of others) sandbox.stop();
    for (const [index, submission] of timedOut) {
      await attempt(first, index, submission);
      onProgress?.(++done, submissions.length);
    }
    return examined;
  } finally {
    for (const sandbox of [first, ...others]) sandbox.stop();
  }
}

async function reportOn(submission: Submission, task: Task, sandbox: Sandbox): Promise<Report> {
  const source = submission.read();
  if ('problem' in source) return notRunReport('Has a program to check', source.problem);
  try {
    return await sandbox.attempt(task, source.files);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    // Even a program that trips the checker must not stop the others.
    return notRunReport('Can be checked', `Wayfinder itself failed on this program: ${reasonOf(error)}`);
  }
}

function sandboxCount(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(usableMemory() / BYTES_PER_SANDBOX)));
}
