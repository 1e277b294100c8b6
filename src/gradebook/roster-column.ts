import type { IdKind } from '../database/tables.js';
import { headingKey, headingOf } from './roster-headings.js';
import type { Row } from './roster-rows.js';
import { readStudentId } from './student-ids.js';

export interface IdColumn {
  readonly index: number;
  /** Titles and the header stand above this row. */
  readonly firstRow: number;
}

export interface Clues {
  readonly kind: IdKind;
  /** The players' ids, in lower case. */
  readonly known: ReadonlySet<string>;
  /** How many of them each column holds. */
  readonly matches: readonly number[];
}

export const MAX_COLUMNS = 100;
const LOWEST_HEADER = 20;
const PLACEHOLDER = /^(?:n\/a|none|null|-*)$/i;
/** `alove1` or `ada.lovelace`, but no name, and no mark such as `A1`. */
const LIKE_A_LOGIN = /^(?=.{4})\p{L}+(?:\d|[._]\w)[\w.]*$/u;

/** Without what Excel needs to keep a number as text: `'007` or `="007"`. Empty for a placeholder. */
export function bare(cell = ''): string {
  const text = cell.trim().replace(/^'(.*?)'?$|^="(.*)"$/, '$1$2');
  return PLACEHOLDER.test(text) ? '' : text;
}

function most(cells: readonly string[], test: (cell: string) => unknown): boolean {
  return cells.filter(test).length * 2 > cells.length;
}

function cellsOf(rows: readonly Row[], index: number): string[] {
  return rows.map((row) => bare(row[index])).filter(Boolean);
}

/** The row with the most familiar headings, or -1. None can follow a row that holds a player. */
function findHeader(top: readonly Row[], { known }: Clues): number {
  const isPlayer = (cell: string): boolean => known.has(bare(cell).toLowerCase());
  const counts = top
    .slice(0, LOWEST_HEADER)
    .map((row) => (row.some(isPlayer) ? -1 : row.filter((cell) => headingOf(cell)).length));
  const above = counts.includes(-1) ? counts.slice(0, counts.indexOf(-1)) : counts;
  return above.some(Boolean) ? above.indexOf(Math.max(...above)) : -1;
}

/** An unfamiliar title or heading such as `Kennung` has the form of a login, but is unlike the rows below it. */
function isUnlikeTheRest(row: Row, below: readonly Row[], index: number): boolean {
  const [cell, ids] = [bare(row[index]), cellsOf(below, index)];
  const isFigure = (text: string): boolean => /^[\d.,%]+$|@/.test(text);
  if (!readStudentId('login', cell)) return true;
  if (
    row.filter(bare).length === 1 &&
    most(
      below.map((other) => other.filter(bare)[1] ?? ''),
      Boolean,
    )
  ) {
    return !/[\d@]/.test(cell) || !/^\p{Ll}/u.test(cell);
  }
  if (/[\d@]/.test(cell)) return false;
  if (row.some((other, column) => /^\p{L}{3}[^@]*$/u.test(bare(other)) && most(cellsOf(below, column), isFigure)))
    return true;
  return !/^\p{Ll}/u.test(cell) && most(ids, (id) => /^\p{Ll}|\d/u.test(id));
}

function findFirstRow(top: readonly Row[], index: number, { known }: Clues): number {
  const isStudent = (row: Row, at: number): boolean =>
    known.has(bare(row[index]).toLowerCase()) || !isUnlikeTheRest(row, top.slice(at + 1), index);
  const first = Math.max(0, top.slice(0, LOWEST_HEADER).findIndex(isStudent));
  // A header fills the table's width, and what follows it is a student, even one with `absent` for a mark.
  const widths = top.map((row) => row.filter(bare).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  return usual > 1 ? Math.min(first, widths.findIndex((width) => width >= usual) + 1) : first;
}

/** How surely a column holds the ids: 0 if it does not. */
function weigh(heading: string, cells: readonly string[], matches: number, isList: boolean, clues: Clues): number {
  const says = headingOf(heading);
  if (!most(cells, (cell) => readStudentId(clues.kind, cell))) return 0;
  // A player or two may have their first name for a login.
  const holdsPlayers = matches > 0 && matches * 2 >= Math.min(clues.known.size, cells.length);
  if (says === 'name' && !(holdsPlayers && isList)) return 0;
  const evidence = [
    says === 'login',
    says === 'email' || most(cells, (cell) => readStudentId('email', cell)),
    matches > 0,
    says === 'number',
    isList || (most(cells, (cell) => LIKE_A_LOGIN.test(cell)) && new Set(cells).size * 2 >= cells.length),
  ];
  const weight = evidence.reduce((sum, holds) => 2 * sum + Number(holds), 0);
  return weight + (holdsPlayers ? matches * 2 ** evidence.length : 0);
}

export function findIdColumn(rows: readonly Row[], clues: Clues): IdColumn | undefined {
  const top = rows.map((row) => row.slice(0, MAX_COLUMNS));
  const headerRow = findHeader(top, clues);
  const header = top[headerRow] ?? [];
  const keys = header.map(headingKey);
  // In our own export, `username` is Discord's.
  const own = keys.includes('discordid') ? keys.indexOf('studentid') : -1;
  const body = top.slice(headerRow + 1);
  const isList =
    body.filter((row) => row.filter(bare).length === 1).length * 2 > body.length && header.filter(bare).length < 2;

  let best: (IdColumn & { weight: number }) | undefined;
  for (let index = 0; index < Math.max(...top.map((row) => row.length)); index++) {
    if (own >= 0 && index !== own) continue;
    const firstRow = headerRow >= 0 ? headerRow + 1 : findFirstRow(top, index, clues);
    const cells = cellsOf(top.slice(firstRow), index);
    const fillsList = isList && cells.length * 2 > top.length - firstRow;
    const weight = weigh(header[index] ?? '', cells, clues.matches[index] ?? 0, fillsList, clues);
    if (weight > (best?.weight ?? 0)) best = { index, firstRow, weight };
  }
  return best;
}
