import { setTimeout as sleep } from 'node:timers/promises';
import { FIELDS, samePoint } from '../../games/hunt/rules.js';
import { describePoint } from '../../games/hunt/text.js';
import { exerciseArguments, type HuntExercise } from '../exercise.js';
import type { Audience, Report } from '../report.js';
import { failureOf } from '../runner.js';
import { ENTERS, EXITS, type Fault, STILL_ASKING, THE_END, type Trial } from './checklist.js';
import { placeOf, positionOf, readWalk } from './hunt-output.js';
import { moveOnto, OPENING_MOVES, type Route, routesFor, routeThrough, within } from './hunt-routes.js';
import { bestFit } from './hunt-treasure.js';
import { assessWalk, COUNTS, DISTANCES, ENDS, FIRST_MOVE, MOVES } from './hunt-walk.js';
import { type Cause, commonCauses } from './out-of-step.js';
import { summarise } from './summary.js';
import { playTrials, type Result, type Session } from './trials.js';

const CHECKS = [FIRST_MOVE, MOVES, DISTANCES, ENDS, COUNTS, EXITS];
/** `srand(time(0))` hides the same treasure for this long. */
const SAME_SEED_MS = 1000;
/** Where the Hunts that colleges set begin. */
const KNOWN_STARTS = [FIELDS.classic.start, { x: 30, y: 30 }];
/** Out, further out, back and out again. It keeps to x, on which all editions agree. */
const PROBE = [2, 4, 2, 5];

export async function checkHunt(exercise: HuntExercise, session: Session): Promise<Report> {
  const routes = routesFor(exercise);
  const trials = routes.map(trialAlong);
  let results = await playTrials(trials, session);
  if (results.every(({ fault }) => fault?.check === FIRST_MOVE && fault.run.ending.kind === 'ended')) {
    // The treasure may lie on the start.
    await sleep(SAME_SEED_MS);
    session.forget();
    results = await playTrials(trials, session);
  }
  results = furthest(results);
  if (results.every(({ met }) => met.includes(COUNTS))) {
    const fault = await faultAfterWin(routes, session);
    if (fault) results = results.map((result) => ({ ...result, fault }));
  }
  const causes = [isAnotherEdition(exercise, session.audience), ...commonCauses('hunt', session.audience)];
  return summarise(CHECKS, results, causes, session.ask);
}

/**
 * The rest of a route is typed after the win, and can answer or upset a question such as "One more?". So a route is
 * walked again, only as far as the win. That tells nothing unless the program hides the same treasure twice running.
 * A clock can tick between two runs, so the next route is then tried.
 */
async function faultAfterWin(routes: readonly Route[], { ask, forget }: Session): Promise<Fault | undefined> {
  forget();
  for (const route of routes) {
    const whole = await ask(route.moves);
    const walk = readWalk(whole.output, route);
    if (!assessWalk(walk, whole, route.moves.length).met.includes(COUNTS)) continue;
    const typed = route.moves.slice(0, moveOnto(bestFit(walk).treasure, route));
    const run = await ask([...typed, ...ENTERS]);
    const from = placeOf(walk, positionOf(walk, Math.min(typed.length, walk.positions.length))).start;
    const isSameGame = run.output.length > from && whole.output.startsWith(run.output);
    if (!isSameGame) continue;
    if (run.ending.kind === 'ended') return undefined;
    const failure = failureOf(run);
    return { check: EXITS, typed, why: STILL_ASKING, expected: THE_END, run, from, failure, isUnrepeatable: true };
  }
  return undefined;
}

function trialAlong(route: Route): Trial {
  return {
    aim: MOVES,
    input: route.moves,
    assess: (run, entries) => assessWalk(readWalk(run.output, route), run, entries),
  };
}

/**
 * A game that stopped in its opening may have been won by luck. A real fault stops every opening, since each goes in all
 * four directions, so only the games that got furthest count.
 */
function furthest(results: readonly Result[]): Result[] {
  const reach = ({ met, fault }: Result): number =>
    fault && !met.includes(MOVES) ? Math.min(fault.typed.length - 1, OPENING_MOVES) : OPENING_MOVES;
  const best = Math.max(...results.map(reach));
  return results.filter((result) => reach(result) === best);
}

/** It loses its way on this exercise's moves, but follows those of an edition with another start or kind of move. */
function isAnotherEdition(exercise: HuntExercise, { invocation }: Audience): Cause {
  const editions = [exercise.start, ...KNOWN_STARTS].flatMap((start) =>
    [exercise.oneStep, !exercise.oneStep].map((oneStep) => ({ ...exercise, start, oneStep })),
  );
  return async ({ failure }, _trial, ask) => {
    if (failure?.kind === 'timeout') return undefined;
    for (const edition of editions) {
      const { x, y } = edition.start;
      const points = within(x, PROBE, -1).map((stop) => ({ x: stop, y }));
      const route = routeThrough(edition, points);
      const { positions } = readWalk((await ask(route.moves)).output, route);
      if (positions.length < route.stops.length) continue;
      return edition === editions[0] ? undefined : { why: describeEdition(edition, exercise, invocation) };
    }
    return undefined;
  };
}

function describeEdition(edition: HuntExercise, exercise: HuntExercise, invocation: string | undefined): string {
  const moves = ({ oneStep }: HuntExercise): string =>
    oneStep ? 'a direction alone (the one-step Hunt)' : 'a direction and a number of steps';
  const differences = [
    edition.oneStep !== exercise.oneStep &&
      `Your program’s move is ${moves(edition)}, but this exercise’s is ${moves(exercise)}.`,
    !samePoint(edition.start, exercise.start) &&
      `Your explorer starts at ${describePoint(edition.start)}, but this exercise’s at ${describePoint(exercise.start)}.`,
  ];
  const advice = invocation
    ? `If that is what your teacher asked for, check it with: ${invocation} check ${exerciseArguments(edition)}`
    : 'If that is what your teacher asked for, tell them that the exercise was set up differently.';
  return [...differences.filter(Boolean), advice].join('\n');
}
