import { range } from '../games/range.js';
import { canvas } from './canvas.js';
import { bare, checkEncoding, headingOf, idIn, isFilled, isIdHeading, isRounded, looksLikeId, most } from './cells.js';
import { isWorksheetColumn, moodle } from './moodle.js';
import { idKey, kindOf } from './spelling.js';
import type { Row } from './table.js';
import type { Roster, RosterId, RosterRow } from './types.js';

const MAX_COLUMNS = 100;
const CELLS_SAMPLED = 200;
/** A section repeats, and ids do not. This leaves room for a few students who are listed twice. */
const LEAST_DISTINCT_SHARE = 0.9;

/** Reads a roster with a row for each student. */
export function readTable(header: Row, below: readonly Row[], playerKeys: ReadonlySet<string>): Roster {
  const body = distinctRows(header, below);
  const lms = [canvas, moodle].find((system) => system.recognises(header, body));
  const { students, worths } = lms?.readBody(header, body) ?? { students: body, worths: [] };
  const idColumns = lms?.idColumnsOf?.(header) ?? findIdColumns(header, students, playerKeys);
  const idCells = students.flatMap((row) => idColumns.map((column) => bare(row[column])));
  checkEncoding(idCells);
  const rows = students.map(rowReader(header, idColumns)).filter((row) => !isTotal(row));
  return { rows, rounded: idCells.filter(isRounded), lms, header, worths };
}

/** Two files that were pasted together repeat their header, and perhaps their rows. */
function distinctRows(header: Row, rows: readonly Row[]): Row[] {
  const distinct = new Map(rows.map((row) => [row.join(), row]));
  distinct.delete(header.join());
  return [...distinct.values()];
}

/** In our own export, `username` is Discord's, and `student_id` is whatever the contest asked for. */
function isOwnExport(header: Row): boolean {
  return header.includes('discord_id') && header.includes('student_id');
}

/** Every column under a familiar heading for ids, and any other that holds a different id for each student. */
function findIdColumns(header: Row, body: readonly Row[], playerKeys: ReadonlySet<string>): number[] {
  if (isOwnExport(header)) return [header.indexOf('student_id')];
  const cellsOf = (column: number): string[] => body.map((row) => bare(row[column])).filter(isFilled);
  const keyOf = (cell: string): string => idKey(idIn(cell) ?? '');
  const width = Math.min(MAX_COLUMNS, Math.max(header.length, ...body.map((row) => row.length)));
  const columns = range(width).filter((column) => column > 0 || !isWorksheetColumn(header[0], cellsOf(0)));
  const familiar = columns.filter((column) => isIdHeading(header[column]));

  const unplaced = new Set(playerKeys);
  for (const cell of familiar.flatMap(cellsOf)) unplaced.delete(keyOf(cell));
  function holdsIds(column: number): boolean {
    if ((headingOf(header[column]) ?? 'id') !== 'id') return false;
    const cells = cellsOf(column);
    if (new Set(cells).size < LEAST_DISTINCT_SHARE * cells.length) return false;
    if (!most(cells.slice(0, CELLS_SAMPLED), (cell) => looksLikeId(cell) || isRounded(cell))) return false;
    // Beside familiar columns, it counts only if it finds a player whom they do not.
    return familiar.length === 0 || cells.some((cell) => unplaced.has(keyOf(cell)));
  }
  return columns.filter((column) => familiar.includes(column) || holdsIds(column));
}

function rowReader(header: Row, idColumns: readonly number[]): (cells: Row) => RosterRow {
  const headings = header.map(headingOf);
  const hasNameColumn = headings.includes('name');
  const trustsHeadings = !isOwnExport(header);

  function idAt(cells: Row, column: number): RosterId[] {
    const value = idIn(cells[column]);
    if (!value || headingOf(value) === 'other') return [];
    const isNumber = trustsHeadings && headings[column] === 'number' && !value.includes('@');
    return [{ value, column, kind: isNumber ? 'number' : kindOf(value) }];
  }
  return (cells) => {
    const names = hasNameColumn ? cells.filter((_, column) => headings[column] === 'name') : cells;
    const name = names.filter(isFilled).slice(0, 2).map(bare).join(' ');
    return { ids: idColumns.flatMap((column) => idAt(cells, column)), name, cells };
  };
}

function isTotal({ ids, cells }: RosterRow): boolean {
  return ids.length === 0 && headingOf(cells.find(isFilled)) === 'other';
}
