// Finds the maps in a program's output, in any spacing and with any borders.
import { range } from '../../games/range.js';
import type { Place } from './checklist.js';

export interface DrawnMap extends Place {
  /** Each row's cells, such as `---X-`. */
  readonly rows: readonly string[];
  readonly rowLabels: string;
  /** The digits that follow the last row. */
  readonly columnLabels: string;
}

interface Line extends Place {
  readonly text: string;
  /** Its letters, digits and dashes, in capitals. */
  readonly marks: string;
}

/** Fewer rows or cells than this are more likely an ornament. More are not looked at. */
const SIDE = { min: 3, max: 20 };
/** At the end of a line, since the first row may share its line with a prompt. Its label may come again on the right. */
const ROW = new RegExp(`(\\d?)([-X]{${SIDE.min},${SIDE.max}})\\1?$`);
const MARK = /[a-z\d-]/gi;
const BORDER = /^-*$/;

export function findMaps(output: string): DrawnMap[] {
  const lines = linesOf(output);
  const labelled = labelledMaps(lines);
  return labelled.length > 0 ? labelled : unlabelledMaps(lines);
}

/** What is wrong with a map's labels, if anything is. */
export function flawInLabels({ rows, rowLabels, columnLabels }: DrawnMap): string | undefined {
  const last = rows.length - 1;
  const labels = range(rows.length).join('');
  if (rowLabels !== labels) return 'Your map does not have row labels on its left that count up from 0.';
  // The menu's `1` may follow on the same line.
  if (columnLabels.startsWith(labels) && columnLabels[rows.length] !== String(last + 1)) return undefined;
  return 'Your map does not have column labels below it that count up from 0, one for each column.';
}

function linesOf(output: string): Line[] {
  // A dash copied from a word processor may be a longer one.
  return Array.from(output.replace(/[–—−]/g, '-').matchAll(/.+/g), ({ 0: text, index }) => ({
    text,
    marks: (text.match(MARK) ?? []).join('').toUpperCase(),
    start: index,
    end: index + text.length,
  }));
}

function rowIn({ marks }: Line): { whole: string; label: string; cells: string } {
  const [whole = '', label = '', cells = ''] = ROW.exec(marks.slice(-SIDE.max - 2)) ?? [];
  return { whole, label, cells };
}

function labelledMaps(all: readonly Line[]): DrawnMap[] {
  const lines = all.filter(({ marks }) => !BORDER.test(marks));
  const continues = (line: Line): boolean => /^\D*([1-9])[-X]+\1?$/.test(line.marks);
  return mapsIn(lines, (line) => rowIn(line).label !== '', continues);
}

/** A beginner draws the cells first. Without labels, a row cannot be told from a border, so there are none. */
function unlabelledMaps(all: readonly Line[]): DrawnMap[] {
  const lines = all.filter(({ marks }) => marks !== '');
  const continues = (line: Line): boolean => line.marks === rowIn(line).cells;
  return mapsIn(lines, (line) => rowIn(line).cells !== '', continues);
}

/** A map is a line that `begins` one, and the lines after it that each continue it. */
function mapsIn(
  lines: readonly Line[],
  begins: (line: Line) => boolean,
  continues: (line: Line) => boolean,
): DrawnMap[] {
  const maps: DrawnMap[] = [];
  for (let first = 0; first < lines.length; first++) {
    if (!begins(lines[first]!)) continue;
    let next = first + 1;
    while (next < lines.length && begins(lines[next]!) && continues(lines[next]!)) next++;
    if (next - first >= SIDE.min) maps.push(mapOf(lines.slice(first, next), lines[next]));
    first = next - 1;
  }
  return maps;
}

function mapOf(lines: readonly Line[], below: Line | undefined): DrawnMap {
  const rows = lines.map(rowIn);
  const marksBelow = below?.marks.replaceAll('-', '') ?? '';
  return {
    rows: rows.map(({ cells }) => cells),
    rowLabels: rows.map(({ label }) => label).join(''),
    columnLabels: /\d+/.exec(marksBelow)?.[0] ?? '',
    start: startOfRow(lines[0]!),
    end: below && /^\d+$/.test(marksBelow) ? below.end : lines.at(-1)!.end,
  };
}

/** What comes before it on its line may be one of the exercise's sentences. */
function startOfRow(line: Line): number {
  return line.start + [...line.text.matchAll(MARK)].at(-rowIn(line).whole.length)!.index;
}
