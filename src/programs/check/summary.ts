// Turns what the trials found into ticks, crosses and a score.
import type { Report, Test } from '../report.js';
import type { Failure } from '../runner.js';
import { type Ask, type Check, EXITS, type Fault, type Trial } from './checklist.js';
import { explain } from './explain.js';
import type { Cause } from './out-of-step.js';
import type { Result } from './trials.js';

/** A fault, and the trial that found it. */
interface Case {
  readonly fault: Fault;
  readonly trial: Trial;
}

/** `causes` are the ways in which a program can be out of step with this exercise. */
export async function summarise(
  checks: readonly Check[],
  results: readonly Result[],
  causes: readonly Cause[],
  ask: Ask,
): Promise<Report> {
  const cases = casesIn(results);
  const hasFault = (check: Check): boolean => cases.some(({ fault }) => fault.check === check);
  const mustWait = ({ needs = [] }: Check): boolean => needs.some((need) => hasFault(need) || mustWait(need));

  // However many runs fail a check, its cross shows the one with the shortest input. One cause gets one cross.
  const crosses = new Map<Check, Fault>();
  for (const check of checks.filter((each) => !mustWait(each))) {
    const shortest = cases.find(({ fault }) => fault.check === check);
    const fault = shortest && (await diagnose(shortest, causes, ask));
    if (!fault) continue;
    const isRepeat = fault !== shortest.fault && [...crosses.values()].some(({ why }) => why === fault.why);
    if (!isRepeat) crosses.set(check, fault);
  }

  // A program that broke has not ended by itself, whichever check was under way.
  const breakdown = await firstBreakdown(cases, causes, ask);
  if (breakdown && !crosses.get(EXITS)?.failure) crosses.set(EXITS, breakdown);

  const tests: Test[] = [];
  for (const check of checks) {
    const { name } = check;
    const fault = crosses.get(check);
    const isShown = !hasFault(check) && results.some(({ met }) => met.includes(check));
    if (fault) tests.push({ name, status: 'failed', output: await describe(check, fault, crosses, ask) });
    else if (isShown) tests.push({ name, status: 'passed', output: '' });
    else tests.push({ name, status: 'blocked', output: 'Not checked yet: fix the other failed checks first.' });
  }
  return scored(
    tests,
    [...crosses.values()].flatMap(({ failure }) => failure ?? []),
  );
}

/** The faults that count, shortest input first. */
function casesIn(results: readonly Result[]): Case[] {
  const faults = results.flatMap(({ trial, fault }) => (fault ? [{ trial, fault }] : []));
  const slips = results.flatMap(({ trial, slips = [] }) => slips.map((fault) => ({ trial, fault })));
  // All of a check's slips make one cross, which names each.
  const gathered = slips.map(({ trial, fault }) => {
    const whys = slips.filter((other) => other.fault.check === fault.check).map((other) => other.fault.why);
    return { trial, fault: { ...fault, why: [...new Set(whys)].join('\n') } };
  });
  const isExcused = ({ unless }: Fault): boolean => faults.some(({ fault }) => fault.check === unless && !fault.unless);
  const counted = [...faults.filter(({ fault }) => !isExcused(fault)), ...gathered];
  return counted.sort((a, b) => a.fault.typed.length - b.fault.typed.length);
}

/** The fault, or what lies behind it if the program is out of step. */
async function diagnose({ fault, trial }: Case, causes: readonly Cause[], ask: Ask): Promise<Fault> {
  if (fault.isUnrepeatable || fault.check === EXITS) return fault;
  for (const cause of causes) {
    const better = await cause(fault, trial, ask);
    if (better) return { ...fault, failure: undefined, ...better };
  }
  return fault;
}

/** The first crash, hang or flood that did not come from being out of step. */
async function firstBreakdown(cases: readonly Case[], causes: readonly Cause[], ask: Ask): Promise<Fault | undefined> {
  for (const broken of cases.filter(({ fault }) => fault.failure)) {
    const fault = await diagnose(broken, causes, ask);
    if (fault.failure) return fault;
  }
  return undefined;
}

/** A fault that fails two checks is explained once. */
async function describe(check: Check, fault: Fault, crosses: ReadonlyMap<Check, Fault>, ask: Ask): Promise<string> {
  const isExplained = fault.check !== check && crosses.get(fault.check) === fault;
  return isExplained ? `This is the same fault as in “${fault.check.name}”.` : explain(fault, ask);
}

function scored(tests: readonly Test[], failures: readonly Failure[]): Report {
  const passed = tests.filter(({ status }) => status === 'passed').length;
  const hasDots = tests.some(({ status }) => status === 'blocked');
  return {
    score: Math.floor((100 * passed) / tests.length),
    tests,
    summary: passed === tests.length ? `All ${passed} checks passed.` : `${passed} of ${tests.length} checks passed.`,
    footer: hasDots ? 'Fix the first ✗, then check again to see the rest.' : '',
    failures: [...new Set(failures.map(({ kind }) => kind))],
  };
}
