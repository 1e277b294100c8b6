import { drawMap, type MapState, map, type Result } from '../../games/index.js';
import { LARGEST_MAP, offTheMap, placing, SMALLEST_MAP } from '../../games/map/rules.js';
import { describeCell, EXITING } from '../../games/map/text.js';
import { range } from '../../games/range.js';
import type { Report } from '../report.js';
import { type Check, EXITS, type Trial, WORDING } from './checklist.js';
import { type DrawnMap, findMaps, flawInLabels } from './map-output.js';
import { type Cause, commonCauses } from './out-of-step.js';
import { type Blame, type Said, type Step, scriptTrial } from './script.js';
import { findSentence } from './sentences.js';
import { summarise } from './summary.js';
import { playTrials, type Session } from './trials.js';

// In the order in which people write the program.
const SIZE: Check = { name: 'Refuses a size outside 5 to 9, and asks again' };
const BAD_PLACE: Check = { name: 'Refuses a first location off the map, and asks again' };
const DRAWS: Check = { name: 'Draws a map of each size from 5 to 9, with one X' };
const LABELS: Check = { name: 'Labels the rows and the columns' };
const PLACES: Check = { name: 'Places X in each corner', needs: [DRAWS] };
const QUITS: Check = { name: 'Option 3 says goodbye', needs: [DRAWS] };
const UPDATES: Check = { name: 'Option 1 puts X in a new cell', needs: [PLACES] };
const BAD_UPDATE: Check = { name: 'Option 1 refuses a location off the map, and asks again', needs: [UPDATES] };
const SHIFTS: Check = { name: 'Option 2 shifts X in each direction, as far as the edge', needs: [DRAWS] };
const BAD_SHIFT: Check = { name: 'Option 2 refuses a shift off the map, and asks again', needs: [SHIFTS] };
const CHECKS = [SIZE, BAD_PLACE, DRAWS, LABELS, PLACES, QUITS, UPDATES, BAD_UPDATE, SHIFTS, BAD_SHIFT, WORDING, EXITS];

const BLANK = map.start({ kind: 'classic' });
const SMALL = map.start({ kind: 'classic', size: SMALLEST_MAP, row: 0, column: 0 });
const messageOf = (result: Result<MapState>): string => (result.ok ? '' : result.message);
const INVALID_SIZE = messageOf(map.play(BLANK, '0'));
const BEYOND_THE_MAP = messageOf(map.play(SMALL, 'N 1'));
const OFF_THE_MAP = offTheMap(SMALLEST_MAP).message;
const SENTENCES = [INVALID_SIZE, OFF_THE_MAP, BEYOND_THE_MAP, EXITING];

const OPTIONS = { update: '1', shift: '2', quit: '3' };
/** Its row and column differ, so that swapping them shows. */
const HOME = '1 3';
const ASK_AGAIN = 'A refused entry changes nothing, and the same question comes again.';
const HOW_TO_DRAW = 'Each row has a line of its own, with an X for that cell and a - for every other.';
const COMPASS = 'N subtracts from the row and S adds to it. W subtracts from the column and E adds to it.';

export async function checkMap(session: Session): Promise<Report> {
  // Before any location is typed, this sentence refuses nothing. It belongs to the program's question.
  const { output } = await session.ask([`${SMALLEST_MAP}`]);
  const explainsRange = findSentence(output, OFF_THE_MAP).length > 0;
  const results = await playTrials(trials(explainsRange), session);
  return summarise(CHECKS, results, [endsAfterMap, isAtMenu, ...commonCauses('map', session.audience)], session.ask);
}

function trials(explainsRange: boolean): Trial[] {
  const entries = [entriesForSizes(), entriesOnMap(SMALLEST_MAP), entriesOnMap(LARGEST_MAP)];
  return CHECKS.flatMap((aim) =>
    entries
      .flatMap((byCheck) => byCheck.get(aim) ?? [])
      .map((each) => scriptTrial(aim, scriptFor(each, explainsRange), read)),
  );
}

function entriesForSizes(): Map<Check, string[][]> {
  const tooSmall = `${SMALLEST_MAP - 1}`;
  const tooLarge = `${LARGEST_MAP + 1}`;
  const badSizes = [[tooSmall], [tooLarge], [tooLarge, tooSmall, tooLarge]];
  return new Map([
    [SIZE, badSizes.map((sizes) => [...sizes, `${SMALLEST_MAP}`, HOME])],
    [DRAWS, range(LARGEST_MAP - SMALLEST_MAP + 1, SMALLEST_MAP).map((size) => [`${size}`, HOME])],
  ]);
}

/** These have no menu choices: `scriptFor` types each where the exercise asks for it. */
function entriesOnMap(size: number): Map<Check, string[][]> {
  const last = size - 1;
  const begin = [`${size}`, HOME];
  const corners = ['0 0', `0 ${last}`, `${last} 0`, `${last} ${last}`];
  const outside = ['-1 2', '2 -1', `${size} 2`, `2 ${size}`];
  const refusedCells = [...outside.map((cell) => [cell]), outside];
  const stepsFromHome = Object.entries({ N: 1, S: last - 1, E: last - 3, W: 3 });
  const toEdge = stepsFromHome.map(([way, steps]) => `${way} ${steps}`);
  const pastEdge = stepsFromHome.map(([way, steps]) => `${way} ${steps + 1}`);
  const shifts = [
    ...toEdge.map((shift) => [shift]),
    ['N 1', 'W 3', `S ${last}`, `E ${last}`, `N ${last}`, `W ${last}`],
    ['S 1', '3 1', 'E 2', '0 2'],
  ];
  // A refused shift that leaks into the next one shows only along the other axis.
  const refusedShifts = [
    ...pastEdge.map((shift) => [shift, /[NS]/.test(shift) ? 'W 1' : 'S 1']),
    [...pastEdge, 'W 1', 'S 1'],
  ];
  return new Map([
    [BAD_PLACE, refusedCells.map((cells) => [`${size}`, ...cells, HOME])],
    [PLACES, corners.map((corner) => [`${size}`, corner])],
    [UPDATES, corners.map((corner) => [...begin, corner])],
    [BAD_UPDATE, refusedCells.map((cells) => [...begin, ...cells, '2 0'])],
    [SHIFTS, shifts.map((moves) => [...begin, ...moves])],
    [BAD_SHIFT, refusedShifts.map((moves) => [...begin, ...moves])],
  ]);
}

function scriptFor(entries: readonly string[], explainsRange: boolean): Step[] {
  const steps: Step[] = [];
  let state = BLANK;
  let typed: string[] = [];
  let afterRefusal: Blame | undefined;
  for (const entry of entries) {
    const before = state;
    const { taken, refused } = checksFor(before, entry);
    const isAtMenu = before.marker && !afterRefusal;
    if (isAtMenu) typed = [...typed, isShift(entry) ? OPTIONS.shift : OPTIONS.update];
    typed = [...typed, entry];

    const next = map.play(before, before.size && !isShift(entry) ? placing(entry) : entry);
    const allows = isNothingNew(before, explainsRange);
    if (!next.ok) {
      steps.push({ check: refused, typed, allows, why: whyRefused(before, entry), expected: next.message });
      afterRefusal = { check: refused, why: ASK_AGAIN };
      continue;
    }
    state = next.value;
    if (!state.marker) continue;
    steps.push({ ...mapStep(before, state, entry), check: taken, typed, allows, afterRefusal });
    afterRefusal = undefined;
  }

  return [...steps, quitStep([...typed, OPTIONS.quit], isNothingNew(state, explainsRange))];
}

function quitStep(typed: readonly string[], allows: Step['allows']): Step {
  const goesOn = { check: QUITS, why: 'Option 3 ends the program, and changes nothing.' };
  return {
    check: QUITS,
    typed,
    why: 'The menu follows the map, and its option 3 prints this sentence.',
    expected: EXITING,
    allows,
    forbids: (said) => (said.text === EXITING || allows(said) ? undefined : goesOn),
  };
}

function mapStep(
  before: MapState,
  after: MapState,
  entry: string,
): Pick<Step, 'why' | 'expected' | 'alsoShows' | 'diagnose'> {
  const size = after.size!;
  const why = whyDrawn(before, after, entry);
  function diagnose(said: Said | undefined): Partial<Blame> {
    if (!said)
      return {
        why: `${why}\n${before.marker ? 'Your program left X where it was, or did not draw the map again.' : HOW_TO_DRAW}`,
      };
    if (said.text === INVALID_SIZE)
      return { check: SIZE, why: `${size} is a valid size, but your program refused it.` };
    if (!said.text.includes('\n')) return { why: `${why}\nThe entry is valid, but your program said “${said.text}”` };
    const { rows } = findMaps(said.text)[0]!;
    if (rows.length === size && rows.every(({ length }) => length === size))
      return { why: `${why}\n${describeMarks(rows)}` };
    return { check: DRAWS, why: `Your map does not have ${size} rows of ${size} cells.` };
  }
  return { why, expected: drawMap(after), alsoShows: LABELS, diagnose };
}

/** The check for an entry that is taken, and the check for one that is refused. */
function checksFor({ size, marker }: MapState, entry: string): Record<'taken' | 'refused', Check> {
  if (!size) return { taken: DRAWS, refused: SIZE };
  if (!marker) return { taken: entry === HOME ? DRAWS : PLACES, refused: BAD_PLACE };
  return isShift(entry) ? { taken: SHIFTS, refused: BAD_SHIFT } : { taken: UPDATES, refused: BAD_UPDATE };
}

function isShift(entry: string): boolean {
  return /^[NSEW]/.test(entry);
}

/** The map may be drawn again unchanged, or empty before X is placed. Until then, a banner may explain the shifts. */
function isNothingNew(state: MapState, explainsRange: boolean): Step['allows'] {
  const allowed = [drawMap(state)];
  if (!state.marker) allowed.push(BEYOND_THE_MAP);
  if (explainsRange && state.size) allowed.push(offTheMap(state.size).message);
  return ({ text }) => allowed.includes(text);
}

function read(output: string): Said[] {
  return [...findMaps(output).map(asSaid), ...SENTENCES.flatMap((sentence) => findSentence(output, sentence))];
}

/** A map as the exercise draws it, and with the right labels, so that wrong ones cost only their own check. */
function asSaid(drawn: DrawnMap): Said {
  const { rows, start, end } = drawn;
  const lines = rows.map((cells, row) => [row, ...cells].join(' '));
  const why = flawInLabels(drawn);
  const text = [...lines, `  ${range(rows.length).join(' ')}`].join('\n');
  return { text, start, end, slip: why ? { check: LABELS, why } : undefined };
}

function whyRefused({ size = 0, marker }: MapState, entry: string): string {
  if (!size) return `${entry} is not a size from ${SMALLEST_MAP} to ${LARGEST_MAP}.`;
  const what = marker && isShift(entry) ? `From ${describeCell(marker)}, ${entry} leads` : `${entry} is`;
  return `${what} off the map: its rows and columns run from 0 to ${size - 1}.`;
}

function whyDrawn(before: MapState, after: MapState, entry: string): string {
  const cell = describeCell(after.marker!);
  if (!before.marker || !isShift(entry)) return `The map comes next, with X at ${cell}.`;
  return `${COMPASS}\nSo ${entry} moves X from ${describeCell(before.marker)} to ${cell}.`;
}

function describeMarks(rows: readonly string[]): string {
  const marks = rows.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) => (cell === 'X' ? { row, column } : [])),
  );
  return marks.length > 0 ? `Your map has X at ${marks.map(describeCell).join(', and at ')}.` : 'Your map has no X.';
}

/** It had ended before the latest menu choice, so the fault says nothing about that option. */
const endsAfterMap: Cause = async ({ typed: entries }, _trial, ask) => {
  const choice = entries.findLastIndex((entry) => Object.values(OPTIONS).includes(entry));
  if (choice < 0) return undefined;
  const typed = entries.slice(0, choice);
  const run = await ask(typed);
  if (run.ending.kind !== 'ended') return undefined;
  const why = 'The menu follows every map, in a loop that only option 3 ends. Your program ended here instead.';
  return { why, typed, run, expected: 'the map, and then the menu', place: undefined };
};

/** Where a location or a shift is due, option 3 ends the program. So the entry went to the menu, which cannot read it. */
const isAtMenu: Cause = async ({ typed: entries }, _trial, ask) => {
  const typed = entries.slice(0, -1);
  const option = typed.findLast((entry) => entry === OPTIONS.update || entry === OPTIONS.shift);
  if (!option || !entries.at(-1)?.includes(' ')) return undefined;
  const run = await ask(typed);
  if (run.ending.kind !== 'waiting' || (await ask([...typed, OPTIONS.quit])).ending.kind !== 'ended') return undefined;
  const expected = `the question for ${option === OPTIONS.shift ? 'a direction and a number of steps' : 'a row and a column'}`;
  const rule = typed.at(-1) === option ? `Option ${option} asks where X goes.` : ASK_AGAIN;
  return { why: `${rule} Your program went back to the menu instead.`, typed, run, expected, place: undefined };
};
