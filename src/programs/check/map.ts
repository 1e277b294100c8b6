import { drawMap, type MapState, map, type Result } from '../../games/index.js';
import { LARGEST_MAP, offTheMap, placing, SMALLEST_MAP } from '../../games/map/rules.js';
import { describeCell, EXITING } from '../../games/map/text.js';
import { range } from '../../games/range.js';
import type { Report } from '../report.js';
import type { Runner } from '../run.js';
import { type Check, EXITS, summarise } from './checklist.js';
import { type Diagnosis, findSentence, inOrder, type Said, type Step, scriptJob } from './script.js';

const DRAWS: Check = { name: 'Draws a map of each size from 5 to 9, with its labels and one X' };
const BAD_SIZE: Check = { name: 'Refuses any other size, and asks again', needs: [DRAWS] };
const PLACES: Check = { name: 'Places X in each corner', needs: [DRAWS] };
const BAD_PLACE: Check = { name: 'Refuses a first location off the map, and asks again', needs: [PLACES] };
const UPDATES: Check = { name: 'Option 1 puts X in a new cell', needs: [PLACES] };
const BAD_UPDATE: Check = {
  name: 'Option 1 refuses a location off the map, and asks again',
  needs: [UPDATES, BAD_PLACE],
};
const SHIFTS: Check = { name: 'Option 2 shifts X in each direction, as far as the edge', needs: [UPDATES] };
const BAD_SHIFT: Check = { name: 'Option 2 refuses a shift off the map, and asks again', needs: [SHIFTS] };
const QUITS: Check = { name: 'Option 3 says goodbye and ends', needs: [DRAWS] };
const CHECKS = [DRAWS, BAD_SIZE, PLACES, BAD_PLACE, UPDATES, BAD_UPDATE, SHIFTS, BAD_SHIFT, QUITS, EXITS];

const SMALL = map.start({ kind: 'classic', size: SMALLEST_MAP, row: 0, column: 0 });
const messageOf = (result: Result<MapState>): string => (result.ok ? '' : result.message);
const BAD_ENTRIES = [map.play(map.start({ kind: 'classic' }), '0'), offTheMap(SMALLEST_MAP)].map(messageOf);
const BEYOND_THE_MAP = messageOf(map.play(SMALL, 'N 1'));

/** Its row and column differ, so that swapping them shows. */
const HOME = '1 3';
/** A program that is still in its menu answers these with a new map. */
const SPARE = ['1', '2 2', '3', '3', '3'];
const ASK_AGAIN = 'A refused entry changes nothing, and the same question comes again, not the menu.';
const NO_MAP = 'Your program drew no map in which each row is its label and then a - or an X for each cell.';
const NO_NEW_MAP = 'Your program left X where it was, or did not draw the map again.';
const COMPASS = 'N subtracts from the row and S adds to it. W subtracts from the column and E adds to it.';

/** A label and its cells, at the end of a line: the first row may share its line with a prompt. */
const ROW = String.raw`\d(?:[^\w\n-]*[-x]){3,20}[^\w\n-]*\n`;
const BORDERS = String.raw`(?:[^\w\n]*\n){0,5}`;
const MAP = new RegExp(
  String.raw`(${ROW}(?:${BORDERS}[^\d\n]*(?!0)${ROW}){2,20})(?:${BORDERS}([^\d\n]*\d[^a-z\n]*))?`,
  'gi',
);

/** Each map in the output, spaced as the exercise spaces it. */
function findMaps(output: string): Said[] {
  // A dash copied from a word processor may be a longer one.
  return Array.from(output.replace(/[–—−]/g, '-').matchAll(MAP), ({ 0: whole, 1: body = '', 2: below = '', index }) => {
    const rows = body.toUpperCase().match(/\d.*/g) ?? [];
    // The menu's `1)` may follow the labels on their line, or stand where they are missing.
    const labels = below.replace(/1\D*$/, '').match(/\d/g) ?? [];
    const lines = [...rows.map((row) => row.match(/[-X\d]/g)?.join(' ')), `  ${labels.join(' ')}`];
    return { text: lines.join('\n'), start: index, end: index + whole.length };
  });
}

/** A banner may explain the rules, so no shift counts as refused before the first map. */
function read(output: string): Said[] {
  const maps = findMaps(output);
  const sentences = [...BAD_ENTRIES, EXITING].flatMap((sentence) => findSentence(output, sentence));
  const badShifts = findSentence(output, BEYOND_THE_MAP).filter(({ start }) => start > (maps[0]?.start ?? Infinity));
  return inOrder([...maps, ...sentences, ...badShifts]);
}

/** What is wrong with a map's size or labels. */
function flawIn(drawn: string, size: number): string | undefined {
  const rows = drawn.split('\n').map((line) => line.trim().split(' '));
  const labels = rows.pop();
  if (rows.length !== size || rows.some((cells) => cells.length !== size + 1))
    return `Your map does not have ${size} rows of ${size} cells.`;
  if (rows.some(([label], row) => label !== `${row}`)) return 'Your row labels do not count up from 0.';
  if (labels?.join() === range(size).join()) return undefined;
  return `Your map does not have the column labels 0 to ${size - 1} below it.`;
}

function describeMarks(drawn: string): string {
  const rows = drawn.split('\n').map((line) => line.split(' ').slice(1));
  const marks = rows.flatMap((cells, row) => cells.flatMap((cell, column) => (cell === 'X' ? [{ row, column }] : [])));
  return marks.length > 0 ? `Your map has X at ${marks.map(describeCell).join(', and at ')}.` : 'Your map has no X.';
}

/** The check for an entry that is taken, and the check for one that is refused. */
function checksFor({ size, marker }: MapState, entry: string): [Check, Check] {
  if (!size) return [DRAWS, BAD_SIZE];
  if (!marker) return [entry === HOME ? DRAWS : PLACES, BAD_PLACE];
  return isShift(entry) ? [SHIFTS, BAD_SHIFT] : [UPDATES, BAD_UPDATE];
}

function isShift(entry: string): boolean {
  return /^[NSEW]/.test(entry);
}

function whyRefused({ size = 0, marker }: MapState, entry: string): string {
  if (!size) return `${entry} is not a size from ${SMALLEST_MAP} to ${LARGEST_MAP}.`;
  const what = marker && isShift(entry) ? `From ${describeCell(marker)}, ${entry} leads` : `${entry} is`;
  return `${what} off the map: its rows and columns run from 0 to ${size - 1}.`;
}

function whyDrawn(before: MapState, after: MapState, entry: string): string {
  const cell = after.marker && describeCell(after.marker);
  if (!before.marker || !isShift(entry)) return `The map comes next, with X at ${cell}.`;
  return `${COMPASS}\nSo ${entry} moves X from ${describeCell(before.marker)} to ${cell}.`;
}

function diagnoseMap(why: string, size: number, before: MapState, { text }: Said): Diagnosis {
  if (text === EXITING) return { why: `${why}\n${before.marker ? NO_NEW_MAP : NO_MAP}` };
  if (!text.includes('\n')) return { why: `${why}\nYour program refused a valid entry instead.` };
  const flaw = flawIn(text, size);
  return flaw ? { check: DRAWS, why: flaw } : { why: `${why}\n${describeMarks(text)}` };
}

/** `entries` has no menu choices: each is typed where the exercise asks for it. */
function script(entries: readonly string[]): Step[] {
  const steps: Step[] = [];
  let state = map.start({ kind: 'classic' });
  let input: string[] = [];
  let refusal: Check | undefined;
  /** The map may be drawn again unchanged, or empty before X is placed. */
  const unchanged = (before: MapState) => (said: Said) => said.text === drawMap(before);
  for (const entry of entries) {
    const before = state;
    const [taken, refused] = checksFor(before, entry);
    const choice = before.marker && !refusal ? [isShift(entry) ? '2' : '1'] : [];
    input = [...input, ...choice, entry];
    const next = map.play(before, before.size && !isShift(entry) ? placing(entry) : entry);
    const allows = unchanged(before);
    if (!next.ok) {
      steps.push({ check: refused, input, allows, why: whyRefused(before, entry), expected: next.message });
      refusal = refused;
      continue;
    }
    state = next.value;
    const { size, marker } = state;
    if (!size || !marker) continue;
    const why = (refusal ? `${ASK_AGAIN}\n` : '') + whyDrawn(before, state, entry);
    const diagnose: Step['diagnose'] = (said) => diagnoseMap(why, size, before, said);
    steps.push({ check: refusal ?? taken, input, allows, why, expected: drawMap(state), diagnose });
    refusal = undefined;
  }
  const quit = { check: QUITS, input: [...input, '3'], allows: unchanged(state) };
  return [
    ...steps,
    { ...quit, why: 'Option 3 prints this exact sentence.', expected: EXITING },
    {
      ...quit,
      why: 'Option 3 ends the program, but yours went on to take the next choice.',
      allows: (said) => said.text === EXITING || quit.allows(said),
    },
  ];
}

/** Entries that are taken, and entries with refusals, on a map of this size. */
function entriesFor(size: number): Record<'taken' | 'refused', string[][]> {
  const last = size - 1;
  const begin = [`${size}`, HOME];
  const corners = ['0 0', `0 ${last}`, `${last} 0`, `${last} ${last}`];
  const outside = ['-1 2', '2 -1', `${size} 2`, `2 ${size}`];
  /** From HOME to each edge. */
  const shifts = Object.entries({ N: 1, S: last - 1, E: last - 3, W: 3 });
  const taken = [
    ...corners.flatMap((corner) => [
      [`${size}`, corner],
      [...begin, corner],
    ]),
    ...shifts.map(([way, steps]) => [...begin, `${way} ${steps}`]),
    [...begin, 'N 1', 'W 3', `S ${last}`, `E ${last}`, `N ${last}`, `W ${last}`],
    [...begin, 'S 1', '3 1', 'E 2', '0 2'],
  ];
  const refused = [
    ...[...outside.map((cell) => [cell]), outside].flatMap((cells) => [
      [`${size}`, ...cells, HOME],
      [...begin, ...cells, '2 0'],
    ]),
    // A refused shift that leaks into the next one shows only along the other axis.
    ...shifts.map(([way, steps]) => [...begin, `${way} ${steps + 1}`, 'NS'.includes(way) ? 'W 1' : 'S 1']),
    [...begin, ...shifts.map(([way, steps]) => `${way} ${steps + 1}`), 'W 1', 'S 1'],
  ];
  return { taken, refused };
}

export async function checkMap(run: Runner): Promise<Report> {
  const [small, large] = [entriesFor(SMALLEST_MAP), entriesFor(LARGEST_MAP)];
  const [tooSmall, tooLarge] = [`${SMALLEST_MAP - 1}`, `${LARGEST_MAP + 1}`];
  const badSizes = [[tooSmall], [tooLarge], [tooLarge, tooSmall, tooLarge]];
  // Refusals come last: a program that mishandles one often spins, and then is soon not run again.
  const jobs = [
    ...range(LARGEST_MAP - SMALLEST_MAP + 1, SMALLEST_MAP).map((size) => [`${size}`, HOME]),
    ...small.taken,
    ...large.taken,
    ...badSizes.map((sizes) => [...sizes, `${SMALLEST_MAP}`, HOME]),
    ...small.refused,
    ...large.refused,
  ].map((entries) => scriptJob(script(entries), SPARE, read));
  const findings = await run(jobs);
  return summarise(CHECKS, findings, findings.length < jobs.length);
}
