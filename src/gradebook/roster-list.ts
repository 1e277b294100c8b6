import { bare, checkEncoding, headingOf, idIn, isFilled, isRounded, looksLikeId } from './cells.js';
import { findTimeColumn } from './moodle.js';
import { idKey, kindOf } from './spelling.js';
import { checkRowCount, MAX_LINES, type Row } from './table.js';
import type { Roster, RosterRow } from './types.js';

const ADDRESS = /[\p{L}\p{N}][\p{L}\p{N}._%+'’-]{0,63}@[\p{L}\p{N}.-]{1,100}\p{L}/gu;
/** The comma of `2,0271E+11` is a decimal sign. */
const SEPARATOR = /[\t;|]|,(?!\d+e\+)/i;

/** Reads a roster in which each id is a student, however many share a line. Whatever stands above the first is a title. */
export function readList(lines: readonly string[], playerKeys: ReadonlySet<string>): Roster {
  const rows: RosterRow[] = [];
  const rounded: string[] = [];

  function isId(cell: string): boolean {
    const id = idIn(cell);
    if (id === undefined) return false;
    if (playerKeys.has(idKey(id))) return true;
    // Once the list has begun, a plain word such as `Ada` is a login too.
    return rows.length > 0 ? !headingOf(id) : looksLikeId(id);
  }
  function idsOn(line: string, cells: readonly string[]): readonly string[] {
    if (line.includes('@')) return addressesIn(line);
    return cells.every(isId) ? cells : [];
  }

  for (const line of new Set(lines)) {
    const parts = line.split(SEPARATOR);
    checkRowCount(rows.length + parts.length, MAX_LINES);
    checkEncoding(line.split(/[\s,;|]/).filter((word) => /[@\d]/.test(word)));
    const cells = parts.map((part) => bare(part.replace(/^\s*"(.*)"\s*$/, '$1'))).filter(isFilled);
    rounded.push(...cells.filter(isRounded));

    const found = idsOn(line, cells);
    for (const value of found.flatMap((cell) => idIn(cell) ?? []))
      rows.push({ ids: [{ value, kind: kindOf(value), column: 0 }], name: '', cells: [] });
    const hasBegun = rows.length > 0 || rounded.length > 0;
    if (found.length === 0 && hasBegun && !cells.every(headingOf)) rows.push({ ids: [], name: cells.join(' '), cells });
  }
  return { rows, rounded, header: [], worths: [] };
}

/** Whether a file is a list, and no table. `top` is its first rows, as a table would have them. */
export function isList(lines: readonly string[], top: readonly Row[], header: Row): boolean {
  if (isTableHeader(header) || findTimeColumn(header, top) !== undefined) return false;
  const rows = top.map((row) => row.filter(isFilled));
  const cells = rows.flat();
  const hasOneCellToALine = rows.filter(({ length }) => length === 1).length * 2 > rows.length;
  const hasNamesAroundAddresses = cells.some((cell) => cell.includes('@') && /[\s<(]/.test(cell.trim()));
  const isRagged = rows.length === 1 || new Set(rows.map(({ length }) => length)).size > 1;
  const hasNothingButIds = cells.every(looksLikeId) && new Set(cells).size === cells.length;
  return (
    hasOneCellToALine ||
    hasNamesAroundAddresses ||
    (isRagged && hasNothingButIds) ||
    lines.some((line) => addressesIn(line).length > 1 || isRounded(line))
  );
}

/** A lone `Login` may head a list too. */
function isTableHeader(header: Row): boolean {
  const headings = header.map(headingOf);
  return headings.includes('other') || (headings.some(Boolean) && header.filter(isFilled).length > 1);
}

function addressesIn(line: string): string[] {
  return line.includes('@') ? (line.match(ADDRESS) ?? []) : [];
}
