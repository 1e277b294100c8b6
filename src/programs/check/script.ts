// Commute and Map have fixed sentences, so a program's output can be followed like a script.
import { failureOf, MAX_OUTPUT_BYTES, type Run } from '../runner.js';
import {
  type Check,
  EXITS,
  type Fault,
  type Finding,
  STILL_ASKING,
  THE_END,
  type Trial,
  WORDING,
} from './checklist.js';
import { findNearMiss, type Sentence } from './sentences.js';

/** One of the exercise's sentences or maps, found in the output. */
export interface Said extends Sentence {
  /** What is wrong with it that does not change its meaning. */
  readonly slip?: Blame | undefined;
}

export type Blame = Pick<Fault, 'check' | 'why' | 'unless'>;

/** One thing that the program must print. */
export interface Step extends Blame {
  /** A further check that passing this step shows. */
  readonly alsoShows?: Check;
  /** Everything that has been typed by now. */
  readonly typed: readonly string[];
  readonly expected: string;
  /** What may come before it, such as a distance said twice. */
  allows(said: Said): boolean;
  /** A better diagnosis, from what came in its place if anything did. */
  diagnose?(said: Said | undefined, run: Run): Partial<Blame> | undefined;
  /** What is wrong, if anything, with saying this too before the next entry. */
  forbids?(said: Said): Blame | undefined;
  /** It follows a refused entry. Other trials take the same step without one, so a fault only here is that entry's doing. */
  readonly afterRefusal?: Blame | undefined;
}

/** No game prints this much. It is well short of where a flood is cut off, so no map is taken from the cut. */
const MAX_GAME_LENGTH = MAX_OUTPUT_BYTES.perLine / 2;

/** `read` finds all of the exercise's sentences and maps in an output. */
export function scriptTrial(aim: Check, script: readonly Step[], read: (output: string) => Said[]): Trial {
  return {
    aim,
    input: script.at(-1)!.typed,
    assess(whole, entries) {
      const run = { ...whole, output: whole.output.slice(0, MAX_OUTPUT_BYTES.perLine) };
      const said = read(run.output).filter(({ start }) => start < MAX_GAME_LENGTH);
      said.sort((a, b) => a.start - b.start);
      return follow(script, entries, run, said);
    },
  };
}

function follow(script: readonly Step[], entries: number, run: Run, said: readonly Said[]): Finding {
  const lastStep = script.at(-1)!;
  const due = script.filter(({ typed }) => typed.length <= entries);
  const failure = failureOf(run);
  const hasEnded = run.ending.kind === 'ended';
  const playedOut = [lastStep.alsoShows ?? EXITS, WORDING, EXITS];
  const met: Check[] = [];
  const slips: Fault[] = [];
  let from = 0;

  // Each step that the entries have led to must be there, in order.
  for (const step of due) {
    const { typed, expected } = step;
    const found = findNext(step, run.output, said, from);
    if (found?.text !== expected) {
      const fault = { ...step, ...step.diagnose?.(found, run), run, from, place: found, failure };
      const lacksOnlyLastWords = !found && typed.length === lastStep.typed.length && hasEnded;
      // "You lose!" counts even after an ending in the program's own words.
      const isSaid = (later: Step): boolean => said.some(({ text, start }) => start >= from && text === later.expected);
      const laterChecks = due
        .slice(due.indexOf(step))
        .filter(isSaid)
        .map(({ check }) => check);
      const metIfPlayedOut = lacksOnlyLastWords ? [...laterChecks, ...playedOut] : [];
      return { met, slips, fault: blame(fault, step), metIfPlayedOut };
    }
    if (found.slip) slips.push({ ...found.slip, typed, expected, run, from, place: found, isUnrepeatable: true });
    met.push(step.check, step.alsoShows ?? step.check);
    from = found.end;
  }

  // Nothing may follow that contradicts them.
  const isWhole = due.length === script.length;
  const latest = due.at(-1);
  const expected = isWhole ? THE_END : 'the next question';
  const rest = { typed: lastStep.typed.slice(0, entries), expected, run, from, failure };
  for (const extra of said.filter(({ start }) => start >= from)) {
    const wrong = latest?.forbids?.(extra);
    if (!latest || !wrong) continue;
    const fault = blame({ ...rest, ...wrong, place: extra }, latest);
    return { met: isWhole && hasEnded ? [...met, ...playedOut] : met, slips, fault };
  }

  // After a whole game the program must end. After a part of one, it must not have broken.
  if (isWhole) {
    const finding = { met: [...met, ...playedOut], slips };
    return hasEnded ? finding : { ...finding, fault: { ...rest, check: EXITS, why: STILL_ASKING } };
  }
  if (!failure) return { met, slips };
  const underWay = script.find(({ typed }) => typed.length >= entries)!;
  return { met, slips, fault: blame({ ...underWay, ...rest, expected: underWay.expected }, underWay) };
}

/** A near miss is looked for only where its sentence is due and missing, so chatter can never harm a correct program. */
function findNext({ expected, allows }: Step, output: string, said: readonly Said[], from: number): Said | undefined {
  const next = said.find((each) => each.start >= from && (each.text === expected || !allows(each)));
  const isMap = expected.includes('\n');
  if (next?.text === expected || isMap) return next;
  const nearMiss = findNearMiss(output, { start: from, end: next?.start ?? output.length }, expected);
  if (!nearMiss) return next;
  return { ...nearMiss, text: expected, slip: nearMiss.slip ? { check: WORDING, why: nearMiss.slip } : undefined };
}

function blame(fault: Fault, { afterRefusal }: Step): Fault {
  if (!afterRefusal || fault.check === afterRefusal.check) return fault;
  return { ...fault, check: afterRefusal.check, why: `${afterRefusal.why}\n${fault.why}`, unless: fault.check };
}
