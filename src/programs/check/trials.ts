// Plays the trials. A fault is played again with nothing typed after it, so that what the program would do with later
// lines, or without any, is never held against it.
import { range } from '../../games/range.js';
import { inBatches } from '../in-batches.js';
import type { Audience } from '../report.js';
import type { Run, Runner } from '../runner.js';
import { type Ask, ENTERS, EXITS, type Fault, type Finding, PLAY_AGAIN, THE_END, type Trial } from './checklist.js';

/** One program under examination. It is run only once for any one input, until `forget` is called. */
export interface Session {
  readonly ask: Ask;
  forget(): void;
  readonly atOnce: number;
  readonly audience: Audience;
}

export interface Result extends Finding {
  readonly trial: Trial;
}

/** At least every other entry has an answer, so a fault's cause lies at most this many entries before it shows. */
const MAX_UNANSWERED = 2;

export async function playTrials(trials: readonly Trial[], { ask, atOnce, audience }: Session): Promise<Result[]> {
  const results: Result[] = [];
  function* worthPlaying(): Generator<Trial> {
    for (const [index, trial] of trials.entries()) {
      audience.onProgress?.(index, trials.length);
      if (isWorthPlaying(trial, results)) yield trial;
    }
  }
  for await (const result of inBatches(worthPlaying(), atOnce, (trial) => playTrial(trial, ask))) {
    // Asked again, so that the report does not depend on how many ran side by side.
    if (isWorthPlaying(result.trial, results)) results.push(result);
  }
  return results;
}

export function openSession(runner: Runner, audience: Audience): Session {
  const runs = new Map<string, Promise<Run>>();
  const ask: Ask = (input) => {
    const key = JSON.stringify(input);
    if (!runs.has(key)) runs.set(key, runner.run({ input }));
    return runs.get(key)!;
  };
  return { ask, forget: () => runs.clear(), atOnce: runner.atOnce, audience };
}

/** Not if it begins with what has already gone wrong, nor if one like it has had to be stopped, which is slow. */
function isWorthPlaying({ aim, input }: Trial, results: readonly Result[]): boolean {
  return results.every(({ trial, fault }) => {
    if (!fault) return true;
    const wasStopped = fault.failure?.kind === 'timeout' || fault.failure?.kind === 'flood';
    const repeatsIt = !fault.isUnrepeatable && fault.typed.every((entry, index) => entry === input[index]);
    return !repeatsIt && !(wasStopped && trial.aim === aim);
  });
}

async function playTrial(trial: Trial, ask: Ask): Promise<Result> {
  const { input } = trial;
  const finding = trial.assess(await ask(input), input.length);
  const { fault } = finding;
  if (!fault || fault.isUnrepeatable) return { trial, ...finding };

  if (fault.check === EXITS && fault.run.ending.kind === 'waiting') {
    if (PLAY_AGAIN.test(fault.run.output.slice(fault.from))) return { trial, ...finding };
    const afterEnter = trial.assess(await ask([...input, ...ENTERS]), input.length);
    return { trial, ...(afterEnter.fault ? finding : afterEnter) };
  }

  const confirmed = await confirm(trial, finding, fault, ask);
  const { met, metIfPlayedOut = [] } = confirmed;
  const isPlayedOut = metIfPlayedOut.length > 0 && (await ask(input.slice(0, -1))).ending.kind === 'waiting';
  return { trial, ...confirmed, met: isPlayedOut ? [...met, ...metIfPlayedOut] : met };
}

/** The finding of the shortest run that still goes wrong. */
async function confirm(trial: Trial, finding: Finding, fault: Fault, ask: Ask): Promise<Finding> {
  const { typed, place, failure } = fault;
  const replay = async (entries: number): Promise<Finding> =>
    trial.assess(await ask(trial.input.slice(0, entries)), entries);

  // A wrong sentence or a failure may have come before the entry whose answer it spoiled.
  const fewer = place || failure ? range(typed.length).slice(-MAX_UNANSWERED) : [];
  for (const entries of fewer) {
    const earlier = await replay(entries);
    const isSamePlace = place && earlier.fault?.place?.start === place.start;
    if (isSamePlace || (failure && earlier.fault?.failure)) return earlier;
  }

  const again = await replay(typed.length);
  if (again.fault) return again.fault.typed.length < typed.length ? confirm(trial, again, again.fault, ask) : again;

  // A program that broke later on may have lost what it had yet to flush, or have been slow all along.
  return failure ? { ...finding, fault: { ...fault, check: EXITS, typed: trial.input, expected: THE_END } } : finding;
}
