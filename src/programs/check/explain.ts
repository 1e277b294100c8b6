// The text under a cross.
import { abridge, clip, errorLines, labelled } from '../report.js';
import type { Ask, Fault, Place } from './checklist.js';

/** Enough for the largest map with a border between its rows. */
const PLACE_LINES = { head: 20, tail: 4 };
const ANSWER_LINES = { head: 11, tail: 4 };
/** Before any entry, what matters follows the banner. Of a flood, it is the start. */
const FEW_LINES = 5;
/** How much of a line is shown around the place that matters. Much more after it could be the answer to a later entry. */
const CONTEXT = { before: 100, after: 40 };
const NEVER_READS =
  'Look for a loop that does not read again. In C++, cin also reads no more once it has met a letter in place of a number.';

export async function explain(fault: Fault, ask: Ask): Promise<string> {
  const { typed, expected, run, place, failure } = fault;
  const printed = place ? showPlace(run.output, place) : showAnswer(fault, await startOfAnswer(fault, ask));
  return [
    ...reasons(fault),
    ...labelled('Typed', typed.length > 0 ? abridge(typed, 3, 6) : ['nothing yet']),
    ...labelled('Expected', expected.split('\n')),
    ...labelled('Printed', printed.length > 0 ? printed : ['nothing']),
    ...labelled('Then', place ? [] : whatCameNext(fault)),
    ...(place && !failure ? [] : errorLines(run.errors)),
  ].join('\n');
}

/** A failure explains by itself why something is missing. */
function reasons({ why, typed, place, failure }: Fault): string[] {
  if (!failure) return [why];
  const when = typed.length > 0 ? `After the entry ${typed.at(-1)}` : 'Before any entry';
  const flood = [`${when}, your program printed without end, and was stopped.`, NEVER_READS];
  return [...(place ? [why] : []), ...(failure.kind === 'flood' ? flood : [failure.message])];
}

function whatCameNext({ run, isUnrepeatable }: Fault): string[] {
  if (run.ending.kind === 'ended') return ['your program ended'];
  return run.ending.kind === 'waiting' && !isUnrepeatable ? ['your program waited for more input'] : [];
}

/** The answer to the last entry is whatever the program does not print without it. */
async function startOfAnswer({ typed, run, from, isUnrepeatable }: Fault, ask: Ask): Promise<number> {
  if (typed.length === 0) return 0;
  if (isUnrepeatable) return from;
  const before = await ask(typed.slice(0, -1));
  return run.output.startsWith(before.output) ? before.output.length : from;
}

function showAnswer({ run, typed, from, failure }: Fault, start: number): readonly string[] {
  // What was still right, such as a map, would fill the few lines.
  if (failure?.kind === 'flood') return showFlood(run.output, Math.max(start, from));
  const lines = numberedLines(run.output, { start, end: run.output.length });
  return typed.length === 0 ? lines.slice(-FEW_LINES) : abridge(lines, ANSWER_LINES.head, ANSWER_LINES.tail);
}

function showFlood(output: string, start: number): readonly string[] {
  const end = start + output.slice(start).split('\n', FEW_LINES).join('\n').length;
  return [...numberedLines(output, { start, end }), '…'];
}

function showPlace(output: string, place: Place): readonly string[] {
  return abridge(numberedLines(output, place), PLACE_LINES.head, PLACE_LINES.tail);
}

/** The lines that this place touches, but for blank ones. */
function numberedLines(output: string, { start, end }: Place): string[] {
  const stretch = output.slice(start, end);
  if (!stretch.trim()) return [];
  const first = end - stretch.trimStart().length;
  const last = start + stretch.trimEnd().length;
  const earlier = output.slice(0, first).split('\n');
  const lead = earlier.at(-1)!.slice(-CONTEXT.before);
  const [restOfLine = ''] = output.slice(last).split('\n', 1);
  const trail = restOfLine.length > CONTEXT.after ? ' …' : restOfLine;
  const lines = `${lead}${output.slice(first, last)}${trail}`.split('\n');
  const width = String(earlier.length + lines.length - 1).length;
  const numbered = (line: string, index: number): string =>
    `${String(earlier.length + index).padStart(width)} | ${clip(line).trimEnd()}`;
  return lines.flatMap((line, index) => (line.trim() ? numbered(line, index) : []));
}
