import type { Exercise } from '../exercise.js';
import type { Audience, Report } from '../report.js';
import { inBatches } from '../run.js';
import type { Runner } from '../runner.js';
import { checkCommute } from './commute.js';
import { checkHunt } from './hunt.js';
import { checkMap } from './map.js';

/** Says whether a program does what the exercise asks. */
export function check(exercise: Exercise, runner: Runner, _audience: Audience = {}): Promise<Report> {
  return { commute: checkCommute, hunt: checkHunt, map: checkMap }[exercise.game](inBatches(runner));
}
