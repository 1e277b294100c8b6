import { check } from './check/index.js';
import type { Exercise } from './exercise.js';
import { judge, type Match } from './judge.js';
import type { Audience, Report } from './report.js';
import type { Runner } from './runner.js';

/** What to do with a program: check it against an exercise, or let it play a match. It is plain data. */
export type Task = ({ readonly exercise: Exercise } | { readonly match: Match }) & {
  /** For one run, in place of the usual limit. */
  readonly seconds?: number | undefined;
  /** See `Audience`. */
  readonly invocation?: string | undefined;
};

export function perform(task: Task, runner: Runner, onProgress: Audience['onProgress']): Promise<Report> {
  const audience = { invocation: task.invocation, onProgress };
  return 'match' in task ? judge(task.match, runner, audience) : check(task.exercise, runner, audience);
}
