import type { Exercise } from '../exercise.js';
import type { Audience, Report } from '../report.js';
import type { Runner } from '../runner.js';
import { checkCommute } from './commute.js';
import { checkHunt } from './hunt.js';
import { checkMap } from './map.js';
import { openSession } from './trials.js';

/** Says whether a program does what the exercise asks. */
export function check(exercise: Exercise, runner: Runner, audience: Audience = {}): Promise<Report> {
  const session = openSession(runner, audience);
  switch (exercise.game) {
    case 'commute':
      return checkCommute(exercise, session);
    case 'hunt':
      return checkHunt(exercise, session);
    case 'map':
      return checkMap(session);
  }
}
