import { outOf } from '../../gradebook/fill.js';
import type { Report, Test } from '../report.js';
import type { Examined } from './side-by-side.js';

export interface Result extends Examined {
  /** Out of 100. Nothing if the program must be looked at. */
  readonly score?: number | undefined;
  /** The score in the assignment's points, if those are known and there is no doubt. */
  readonly mark?: number | undefined;
  /** Why the teacher must look at it. */
  readonly doubt?: string | undefined;
}

/** Below this, the cause is as likely to be one misunderstanding, such as a question of the program's own. */
const LEAST_SURE_SCORE = 50;
/** Any of these may be the sandbox's doing. Printing without end is a plain fault, which only costs its checks. */
const DOUBTFUL_FAILURES = new Map([
  ['exception', 'It throws an exception, which cannot be caught in the sandbox.'],
  ['crash', 'It crashes.'],
  ['timeout', 'It timed out, also when it was tried again alone.'],
]);

export function resultOf(examined: Examined, worth: number | undefined): Result {
  const doubt = doubtAbout(examined.report);
  if (doubt) return { ...examined, doubt };
  const { score } = examined.report;
  return { ...examined, score, mark: worth && outOf(worth, score) };
}

export function crossesOf({ tests }: Report): Test[] {
  return tests.filter(({ status }) => status === 'failed');
}

function doubtAbout(report: Report): string | undefined {
  const { score, failures } = report;
  const [cross] = crossesOf(report);
  if (failures.includes('not-run')) {
    const [cause] = cross?.output.split('\n') ?? [];
    return cross?.name === 'Compiles' ? `It could not be compiled. ${cause}` : cause;
  }
  const failure = failures.map((kind) => DOUBTFUL_FAILURES.get(kind)).find(Boolean);
  if (failure) return `${failure} It scored ${score} of 100.`;
  if (score >= LEAST_SURE_SCORE) return undefined;
  return `It scored only ${score} of 100.${cross ? ` Its first cross is “${cross.name}”.` : ''}`;
}
