import { UserError } from '../user-error.js';
import { headingOf, isFilled, looksLikeId, most } from './cells.js';
import { isList, readList } from './roster-list.js';
import { readTable } from './roster-table.js';
import { idKey } from './spelling.js';
import { checkRowCount, MAX_LINES, parseCsv, type Row } from './table.js';
import type { Gradebook, Roster, RosterRow } from './types.js';

/** Room for a title, the header, and the rows that Canvas adds. */
const TOP_ROWS = 20;
const MAX_TOP_CELLS = 1000;

/**
 * Reads a gradebook's export, another table or a plain list, and refuses one without ids. Nothing of it is stored.
 * The players' ids show which columns hold ids, where the headings do not.
 */
export function readRoster(lines: readonly string[], playerIds: readonly string[]): Roster {
  const roster = readListOrTable(lines, new Set(playerIds.map(idKey)));
  if (roster.rows.some(({ ids }) => ids.length > 0)) return roster;
  const [example] = roster.rounded;
  throw example ? new UserError('roster-rounded', { example }) : new UserError('roster-no-id-column');
}

/** Reads an export of Canvas or Moodle, and gives nothing for any other table or list. */
export function readGradebook(lines: readonly string[]): Gradebook | undefined {
  const { lms, ...roster } = readListOrTable(lines, new Set());
  return lms && { ...roster, lms };
}

function readListOrTable(lines: readonly string[], playerKeys: ReadonlySet<string>): Roster {
  checkRowCount(lines.length, MAX_LINES);
  const { rows: table, isWhole } = parseCsv(lines);
  const top = table.slice(0, TOP_ROWS).map((row) => row.slice(0, MAX_TOP_CELLS));
  const headerAt = findHeader(top);
  const header = unlessTitle(top[headerAt] ?? []);
  const asList = isList(lines, top, header);
  if (!asList && !isWhole) throw new UserError('roster-not-text');
  const roster = asList ? readList(lines, playerKeys) : readTable(header, table.slice(headerAt + 1), playerKeys);

  // A gradebook with two rows of marks for a student keeps both, so that neither is filled in.
  const rows = roster.lms ? roster.rows : withoutRepeats(roster.rows);
  checkRowCount(rows.length);
  return { ...roster, rows };
}

/** The row with the most familiar headings, or else the first full row. If that is a student's, it is the one above. */
function findHeader(top: readonly Row[]): number {
  const familiarCounts = top.map((row) => (row.join().includes('@') ? 0 : row.filter(headingOf).length));
  if (familiarCounts.some(Boolean)) return familiarCounts.indexOf(Math.max(...familiarCounts));

  const widths = top.map((row) => row.filter(isFilled).length);
  const medianWidth = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const firstFull = widths.findIndex((width) => width >= medianWidth);
  const holdsId = (cell: string, column: number): boolean =>
    looksLikeId(cell) && most(top.slice(firstFull), (row) => looksLikeId(row[column]));
  return top[firstFull]?.some(holdsId) ? firstFull - 1 : firstFull;
}

/** A row with one unfamiliar cell is a title, and the table then has no header. */
function unlessTitle(row: Row): Row {
  return row.filter(isFilled).length === 1 && !row.some(headingOf) ? [] : row;
}

/** Someone who is listed twice is one student. */
function withoutRepeats(rows: readonly RosterRow[]): RosterRow[] {
  const seen = new Set<string>();
  return rows.filter(({ name, ids }) => {
    const key = [name, ...ids.map(({ value }) => value.toLowerCase())].join();
    const isRepeat = ids.length > 0 && seen.has(key);
    seen.add(key);
    return !isRepeat;
  });
}
