import { abridge, clip, errorLines, labelled, type Report, type Test } from '../report.js';
import { GAVE_UP, type Run } from '../run.js';

export interface Check {
  readonly name: string;
  /** If one of these fails, a fault here may be only its consequence, and gets no cross of its own. */
  readonly needs?: readonly Check[];
}

export interface Fault {
  readonly check: Check;
  /** What was typed up to the fault. */
  readonly input: readonly string[];
  /** What the exercise asks at this point. */
  readonly why: string;
  readonly expected: string;
  /** The place in the output: from the last thing that was right, to the end of what was wrong. */
  readonly from: number;
  readonly to?: number | undefined;
}

/** What one run has shown: the checks that it met, up to its first fault. */
export interface Finding {
  readonly met: readonly Check[];
  /** How the other checks fared after the fault. This is weaker evidence, since the run may have gone astray. */
  readonly later?: readonly { readonly check: Check; readonly isMet: boolean }[];
  readonly fault?: { readonly check: Check; readonly entries: number; readonly explanation: string };
}

export const EXITS: Check = { name: 'Ends by itself, with no crash and no endless loop' };

const EXCERPT_LINES = 8;
const MAX_EXCERPT_LINES = 24;
const CONTEXT_LENGTH = 100;
/** A program that prints this much after a fault did not stop at it. */
const RUNAWAY_LENGTH = 10_000;
/** Python, Java and Node crash with a stack trace and an ordinary exit status. */
const STACK_TRACE = /^[ \t]+(?:File ".*", line \d|at .*:\d)/m;
/** These errors are the checker's doing, since a keyboard's input never runs out. */
const END_OF_INPUT = /EOFError|NoSuchElementException|ERR_USE_AFTER_CLOSE/;
const SILENT = 'Your program printed nothing on standard output, which is all that the checker reads.';
const TYPED_ON = 'The checker types more lines than those above, so the error may come from a later one.';

function ownErrors({ errors }: Run): string {
  return END_OF_INPUT.test(errors) ? '' : errors;
}

export function endsWell(run: Run): boolean {
  return !run.failure && (run.status === 0 || !STACK_TRACE.test(ownErrors(run)));
}

function excerpt(output: string, from: number, to: number | undefined): readonly string[] {
  const start = Math.max(output.slice(0, from).lastIndexOf('\n') + 1, from - CONTEXT_LENGTH);
  const first = output.slice(0, start).split('\n').length;
  const wanted = to === undefined ? EXCERPT_LINES : output.slice(start, to).trimEnd().split('\n').length;
  const lines = output.slice(start).trimEnd().split('\n', Math.min(wanted, MAX_EXCERPT_LINES));
  const width = String(first + lines.length - 1).length;
  return lines.map((line, index) => `${String(first + index).padStart(width)} | ${clip(line)}`);
}

/** A fault with no `to` is something missing, which a crash or a limit may explain. */
export function failed(run: Run, met: readonly Check[], { check, input, why, expected, from, to }: Fault): Finding {
  const failure = to === undefined ? run.failure : undefined;
  const cutShort = failure !== undefined && run.output.length - from < RUNAWAY_LENGTH;
  const isSilent = !run.output.trim();
  const errors = to === undefined && (run.status !== 0 || isSilent) ? errorLines(ownErrors(run)) : [];
  const explanation = [
    cutShort ? failure.message : isSilent ? SILENT : why,
    ...labelled('Typed', input.length > 0 ? abridge(input, 3, 6) : ['nothing yet']),
    ...labelled('Expected', expected.split('\n')),
    ...labelled('Printed', isSilent ? ['nothing'] : excerpt(run.output, from, to)),
    ...(failure && !cutShort ? labelled('Later', [failure.message]) : []),
    ...errors,
    ...(errors.length > 0 && !isSilent && !cutShort && check !== EXITS ? [TYPED_ON] : []),
  ].join('\n');
  const exits = met.length > 0 && endsWell(run) ? [EXITS] : [];
  return { met: [...met, ...exits], fault: { check: cutShort ? EXITS : check, entries: input.length, explanation } };
}

/** For a run whose output was right to its end. */
export function finished(run: Run, met: readonly Check[], input: readonly string[], from: number): Finding {
  if (endsWell(run)) return { met: [...met, EXITS] };
  const why = 'Your program printed all that the exercise asks, but did not end well.';
  return failed(run, met, { check: EXITS, input, why, expected: 'the end of the program', from });
}

/** However many runs fail a check, it shows only the one with the shortest input. */
export function summarise(checks: readonly Check[], findings: readonly Finding[], gaveUp: boolean): Report {
  const faults = findings.flatMap(({ fault }) => fault ?? []).sort((a, b) => a.entries - b.entries);
  const faultOf = (check: Check): Finding['fault'] => faults.find((fault) => fault.check === check);
  const isBlocked = ({ needs = [] }: Check): boolean => needs.some((need) => faultOf(need) || isBlocked(need));
  const isMet = (check: Check): boolean => {
    const later = findings.flatMap(({ later = [] }) => later).filter((outcome) => outcome.check === check);
    return findings.some(({ met }) => met.includes(check)) || (later.length > 0 && later.every(({ isMet }) => isMet));
  };
  const tests = checks.map((check): Test => {
    const { name } = check;
    const fault = faultOf(check);
    if (fault && !isBlocked(check)) return { name, status: 'failed', output: fault.explanation };
    if (!fault && isMet(check)) return { name, status: 'passed', output: '' };
    return { name, status: 'blocked', output: 'Not checked yet: fix the other failed checks first.' };
  });
  const passed = tests.filter(({ status }) => status === 'passed').length;
  const summary =
    passed === checks.length ? `All ${passed} checks passed.` : `${passed} of ${checks.length} checks passed.`;
  const footer = [
    ...(tests.some(({ status }) => status === 'blocked')
      ? ['Fix each ✗ first, then check again to see the rest.']
      : []),
    ...(gaveUp ? [GAVE_UP] : []),
  ].join('\n');
  return { score: Math.floor((100 * passed) / checks.length), tests, summary, footer, failures: [] };
}
