// Commute and Map have fixed sentences, so a program's output can be followed like a script.
import type { Job, Run } from '../run.js';
import { type Check, EXITS, endsWell, type Finding, failed, finished } from './checklist.js';

/** One of the exercise's sentences or maps, found in the output and put in the exercise's own spelling. */
export interface Said {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Step {
  readonly check: Check;
  /** Everything that has been typed by now. */
  readonly input: readonly string[];
  readonly why: string;
  /** Nothing in the last step, where the program must end. */
  readonly expected?: string;
  /** What may come before it, such as a distance said twice. */
  allows(said: Said, previous: Said | undefined): boolean;
  /** A better diagnosis, from what came in its place. */
  diagnose?(said: Said): Diagnosis;
}

export type Diagnosis = Partial<Pick<Step, 'check' | 'why'>> | undefined;

const MAX_LOOSE_SENTENCES = 100;
/** Any spacing or punctuation. */
const GAP = '[^a-z\\d]*?';
/** A bracket marks a prompt's hint, as in `Enter coordinates (must be between 0 and 4)`. */
const NOT_A_HINT = '(?<!\\()(?![a-z]{1,20} ?\\()';

/** Finds a sentence in any spacing, letter case and punctuation. Its last number may be any number. */
export function findSentence(output: string, sentence: string): Said[] {
  const number = /\d+(?=\D*$)/;
  const pieces = sentence.replace(number, '#').match(/\(s\)|[a-z\d#]/gi) ?? [];
  const special: Record<string, string> = { '#': '(-?\\d+(?:\\.\\d+)?)', '(s)': '(?:\\(?s)?' };
  const pattern = new RegExp(NOT_A_HINT + pieces.map((piece) => special[piece] ?? piece).join(GAP), 'gi');
  return Array.from(output.matchAll(pattern), ({ 0: whole, 1: value, index }) => ({
    text: sentence.replace(number, String(Number(value))),
    start: index,
    end: index + whole.length,
  }));
}

/** After a fault, the remaining steps are looked for in order, so that one slip does not cost every check. */
function followLoosely(run: Run, steps: readonly Step[], said: readonly Said[]): NonNullable<Finding['later']> {
  const withoutLabels = (text: string): string => (text.includes('\n') ? text.replace(/[\d\s]/g, '') : text);
  let rest = said.slice(0, MAX_LOOSE_SENTENCES);
  let isMet = false;
  const outcomes = steps.map(({ check, expected, allows }) => {
    const index =
      expected === undefined ? -1 : rest.findIndex(({ text }) => withoutLabels(text) === withoutLabels(expected));
    isMet = expected === undefined ? isMet && rest.every((other) => allows(other, undefined)) : index >= 0;
    rest = rest.slice(index + 1);
    return { check, isMet };
  });
  return [...outcomes, { check: EXITS, isMet: isMet && endsWell(run) }];
}

function follow(run: Run, steps: readonly Step[], said: readonly Said[]): Finding {
  const met: Check[] = [];
  let next = 0;
  let from = 0;
  for (const [index, step] of steps.entries()) {
    let found = said[next];
    while (found && found.text !== step.expected && step.allows(found, said[next - 1])) found = said[++next];
    if (found?.text !== step.expected) {
      const expected = step.expected ?? 'the end of the program';
      const fault = { ...step, ...(found && step.diagnose?.(found)), expected, from, to: found?.end };
      return { ...failed(run, met, fault), later: followLoosely(run, steps.slice(index), said.slice(next)) };
    }
    met.push(step.check);
    from = found ? found.end - 1 : from;
    next++;
  }
  return finished(run, met, steps.at(-1)?.input ?? [], from);
}

/** `spare` is typed after the script. A program that has not ended gives itself away by answering it. */
export function scriptJob(
  steps: readonly Step[],
  spare: readonly string[],
  read: (output: string) => Said[],
): Job<Finding> {
  return {
    input: `${[...(steps.at(-1)?.input ?? []), ...spare].join('\n')}\n`,
    finish: (run) => follow(run, steps, read(run.output)),
  };
}

export function inOrder(said: Said[]): Said[] {
  return said.sort((a, b) => a.start - b.start);
}
