import type { IdKind } from '../database/tables.js';
import { range } from '../games/range.js';
import { UserError } from '../user-error.js';
import { groupBy } from './group-by.js';
import { idKey, kindOf, readStudentId } from './spelling.js';
import { parseCsv, type Row } from './table.js';

const MAX_ROSTER_ROWS = 20_000;
/** Beyond this a file is refused unread. Below it, line breaks in cells or repeated rows may explain its length. */
const MAX_LINES = 2 * MAX_ROSTER_ROWS;
/** Room for a title, the header, and the rows that Canvas adds. */
const TOP_ROWS = 20;
const MAX_COLUMNS = 100;

export interface RosterId {
  readonly value: string;
  /** `number` is a SIS id or an ID number. */
  readonly kind: IdKind | 'number';
  readonly column: number;
}

export interface RosterRow {
  readonly ids: readonly RosterId[];
  /** For a row that has no id. */
  readonly name: string;
  readonly cells: Row;
}

export interface Roster {
  readonly rows: readonly RosterRow[];
  /** Ids that Excel has turned into something like `2.0271E+11`. */
  readonly rounded: readonly string[];
  /** Whose gradebook it is, if it is an export. */
  readonly system?: 'canvas' | 'moodle' | undefined;
  readonly header: Row;
  /** Canvas's `Points Possible` row. */
  readonly worths: Row;
  /** Where Moodle's `Last downloaded from this course` is, or -1. */
  readonly timeColumn: number;
}

/** A bare `id` may be a student's or a row's, so its cells decide. */
type Heading = RosterId['kind'] | 'id' | 'name' | 'other';

/** Each is matched against a cell's letters and digits alone. Other headings are told by what stands below them. */
const HEADINGS: readonly (readonly [Heading, RegExp])[] = [
  ['login', /^(?:sis|student|user)?(?:login|logon|username|netid)(?:id|name)?s?$/],
  ['login', /^(?:(?:nom[eb]r?e?de)?usuario|nomdutilisateur|identifiant|(?:anmelde|benutzer)name|用户名|账号)$/],
  ['email', /^(?:student|adresse(?:de)?|enderecode|direccionde)?(?:e?mail|courriel|correo)(?:s|ad+ress(?:es?)?)?$/],
  ['email', /^correoelectronico$|^(?:电子)?(?:邮箱|邮件)(?:地址)?$/],
  ['number', /^(?:(?:sis)?(?:student|user)(?:ids?|number|no)|sisid|orgdefinedid|idnum[bm]er)$/],
  ['number', /^(?:numerod(?:eid|eidentificacao|identification)|matrikelnummer|matricula|学号)$/],
  ['id', /^ids?$/],
  ['name', /^(?:(?:first|last|full|given|family|student|sur|vor|nach)?names?|students?)$/],
  ['name', /^(?:nom|prenom|nomdefamille|nome|sobrenome|nombre|apellidos?|姓名?|名字?)$/],
  [
    'other',
    /^(?:discordid|(?:course|lab|class)?(?:sections?|groups?)(?:id|code|name)?|score|grade|marks|total|average)$/,
  ],
];

const ADDRESS = /[\p{L}\p{N}][\p{L}\p{N}._%+'’-]{0,63}@[\p{L}\p{N}.-]{1,100}\p{L}/gu;
const ROUNDED = /^\d(?:[.,]\d+)?e\+\d+$/i;
const PLACEHOLDER = /^(?:#?n\/a|none|null|-*)$/i;
const FIRST_NAME = /^\p{Lu}\p{Ll}*$/u;
const MARK_OR_DATE = /^(?:\d{1,3}|EX|[A-F][+-]|\d+\.\d+|\d+([./-])\d+\1\d+)$/;
/** Canvas gives its test student a hash for a login, and translates the name. */
const NO_STUDENT = /^(?:[\da-f]{40}|student, test)$/i;

export function headingKey(cell: string): string {
  return cell
    .slice(0, 100)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}@]/gu, '');
}

function headingOf(cell = ''): Heading | undefined {
  const key = headingKey(cell);
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0];
}

/** Without what spreadsheets add to a number: `'007`, `="007"` or `7.0`. */
export function bare(cell = ''): string {
  return cell.trim().replace(/^'(.*?)'?$|^="(.*)"$|^(\d+)\.0$/, '$1$2$3');
}

function isFilled(cell: string | undefined): boolean {
  return !PLACEHOLDER.test(bare(cell));
}

function idIn(cell: string | undefined): string | undefined {
  const text = bare(cell);
  return PLACEHOLDER.test(text) || ROUNDED.test(text) ? undefined : readStudentId('login', text);
}

function looksLikeId(cell: string | undefined): boolean {
  const id = idIn(cell);
  return id !== undefined && !FIRST_NAME.test(id) && !MARK_OR_DATE.test(id) && !headingOf(id);
}

function addressesIn(line: string): string[] {
  return line.includes('@') ? (line.match(ADDRESS) ?? []) : [];
}

function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.length > 0 && items.filter(test).length * 2 >= items.length;
}

/** A Moodle export gives each row the time at which it was made, under a heading in the teacher's language. */
function findTimeColumn(header: Row, body: readonly Row[]): number {
  return header.findLastIndex((heading, column) => {
    const cells = body
      .slice(0, TOP_ROWS)
      .map((row) => bare(row[column]))
      .filter(isFilled);
    const isOneMoment =
      new Set(cells).size <= Math.ceil(cells.length / 2) && most(cells, (cell) => /^[12]\d{9}$/.test(cell));
    return headingKey(heading).startsWith('lastdownloaded') || (isOneMoment && !headingOf(heading));
  });
}

/** The row with the most familiar headings, or else the first full row, unless it looks like a student's. */
function findHeader(top: readonly Row[]): number {
  const counts = top.map((row) => (row.join().includes('@') ? 0 : row.filter(headingOf).length));
  if (counts.some(Boolean)) return counts.indexOf(Math.max(...counts));
  const widths = top.map((row) => row.filter(isFilled).length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  const first = widths.findIndex((width) => width >= usual);
  const holdsId = (cell: string, column: number): boolean =>
    looksLikeId(cell) && most(top.slice(first), (row) => looksLikeId(row[column]));
  return top[first]?.some(holdsId) ? first - 1 : first;
}

/** Every column under a familiar heading for ids, and any other that holds a different id for each student. */
function findIdColumns(header: Row, body: readonly Row[], playerKeys: ReadonlySet<string>): number[] {
  const keys = header.map(headingKey);
  const columns = range(Math.min(MAX_COLUMNS, Math.max(header.length, ...body.map((row) => row.length))));
  const cellsOf = (column: number): string[] => body.map((row) => bare(row[column])).filter(isFilled);
  const familiar = columns.filter((column) => /login|email|number/.test(headingOf(header[column]) ?? ''));
  // Canvas's `ID` is its own, and could be mistaken for a classmate's student number.
  if (keys.includes('sisloginid') || keys.includes('sisuserid'))
    return columns.filter(
      (column) => /^(?:sis(?:login|user)|integration)id$/.test(keys[column] ?? '') || familiar.includes(column),
    );

  const unplaced = new Set(playerKeys);
  for (const cell of familiar.flatMap(cellsOf)) unplaced.delete(idKey(idIn(cell) ?? ''));
  const isIdColumn = (column: number): boolean => {
    const cells = cellsOf(column);
    // A section repeats. One student who is listed twice does not make their id into a section.
    if ((headingOf(header[column]) ?? 'id') !== 'id' || new Set(cells).size < 0.9 * cells.length) return false;
    if (!most(cells.slice(0, 200), (cell) => looksLikeId(cell) || ROUNDED.test(cell))) return false;
    return familiar.length === 0 || cells.some((cell) => unplaced.has(idKey(idIn(cell) ?? '')));
  };
  return columns.filter((column) => familiar.includes(column) || isIdColumn(column));
}

function systemOf(header: Row, body: readonly Row[]): Roster['system'] {
  if (header.some((cell) => /^sis(?:login|user)id$/.test(headingKey(cell)))) return 'canvas';
  const hasMoodleTitle = header.some((cell) =>
    /\((?:real|brut|réel|punkte?|实数|分数|percentage|letter)\)$/i.test(bare(cell)),
  );
  return hasMoodleTitle || findTimeColumn(header, body) >= 0 ? 'moodle' : undefined;
}

/** Names in another encoding do no harm, but a student must not vanish over an accent in their id. */
function checkEncoding(ids: readonly string[]): void {
  if (ids.some((id) => id.includes('\ufffd'))) throw new UserError('roster-not-text');
}

function readTable(header: Row, below: readonly Row[], playerKeys: ReadonlySet<string>): Roster {
  const distinct = new Map(below.map((row) => [row.join(), row]));
  distinct.delete(header.join());
  const body = [...distinct.values()].filter((row) => !row.some((cell) => NO_STUDENT.test(cell.trim())));
  const system = systemOf(header, body);
  // In our own export, `username` is Discord's, and `student_id` is whatever the contest asked for.
  const ownColumn = header.includes('discord_id') ? header.indexOf('student_id') : -1;
  const headings = header.map((cell, column) => (column === ownColumn ? 'login' : headingOf(cell)));
  const idColumns = ownColumn >= 0 ? [ownColumn] : findIdColumns(header, body, playerKeys);
  const idCells = body.flatMap((row) => idColumns.map((column) => bare(row[column])));
  checkEncoding(idCells);

  const rows = body.map((cells): RosterRow => {
    const ids = idColumns.flatMap((column) => {
      const value = idIn(cells[column]);
      const isNumber = headings[column] === 'number' && !value?.includes('@');
      return value && headingOf(value) !== 'other'
        ? [{ value, column, kind: isNumber ? 'number' : kindOf(value) } as const]
        : [];
    });
    const names = headings.includes('name') ? cells.filter((_, column) => headings[column] === 'name') : cells;
    return { ids, cells, name: names.filter(isFilled).slice(0, 2).map(bare).join(' ') };
  });
  // Canvas indents `Points Possible`, in any language. Its `Manual Posting` row has no name.
  const isCanvasNote = ({ ids, cells }: RosterRow): boolean =>
    system === 'canvas' &&
    ids.length === 0 &&
    (cells.some((cell) => /^ {4}\S|points possible/i.test(cell)) || !isFilled(cells[headings.indexOf('name')]));
  const notes = rows.slice(0, 3).filter(isCanvasNote);
  const worths = notes.find(({ cells }) => cells.some((cell) => /\d/.test(cell)))?.cells ?? [];
  const isTotal = ({ ids, cells }: RosterRow): boolean =>
    ids.length === 0 && headingOf(cells.find(isFilled)) === 'other';
  return {
    rows: rows.filter((row) => !notes.includes(row) && !isTotal(row)),
    rounded: idCells.filter((cell) => ROUNDED.test(cell)),
    system,
    header,
    worths,
    timeColumn: findTimeColumn(header, body),
  };
}

function checkLength(rows: number, most = MAX_ROSTER_ROWS): void {
  if (rows > most) throw new UserError('roster-too-long', { most: MAX_ROSTER_ROWS });
}

/** Each id is a row of its own. Whatever stands above the first one is a title. */
function readList(lines: readonly string[], playerKeys: ReadonlySet<string>): Roster {
  const rows: RosterRow[] = [];
  const rounded: string[] = [];
  const isId = (cell: string): boolean => {
    const id = idIn(cell);
    return id !== undefined && (playerKeys.has(idKey(id)) || (rows.length > 0 ? !headingOf(id) : looksLikeId(id)));
  };
  for (const line of new Set(lines)) {
    const parts = line.split(/[\t;|]|,(?!\d+e\+)/i);
    checkLength(rows.length + parts.length, MAX_LINES);
    checkEncoding(line.split(/[\s,;|]/).filter((word) => /[@\d]/.test(word)));
    const cells = parts.map((cell) => bare(cell.replace(/^\s*"(.*)"\s*$/, '$1'))).filter(isFilled);
    rounded.push(...cells.filter((cell) => ROUNDED.test(cell)));
    const found = line.includes('@') ? addressesIn(line) : cells.every(isId) ? cells : [];
    for (const value of found.flatMap((cell) => idIn(cell) ?? []))
      rows.push({ ids: [{ value, kind: kindOf(value), column: 0 }], name: '', cells: [] });
    if (found.length === 0 && (rows.length > 0 || rounded.length > 0) && !cells.every(headingOf))
      rows.push({ ids: [], name: cells.join(' '), cells });
  }
  return { rows, rounded, header: [], worths: [], timeColumn: -1 };
}

/** A list has one cell on a line, or several addresses, or names around an address, or nothing but ids in ragged lines. */
function isList(lines: readonly string[], top: readonly Row[], header: Row): boolean {
  const filled = top.map((row) => row.filter(isFilled));
  const hasHeader = header.some(
    (cell) => headingOf(cell) === 'other' || (headingOf(cell) && header.filter(isFilled)[1]),
  );
  if (hasHeader || findTimeColumn(header, top) >= 0) return false;
  const cells = filled.flat();
  const isRagged = filled.length === 1 || new Set(filled.map(({ length }) => length)).size > 1;
  return (
    filled.filter(({ length }) => length === 1).length * 2 > filled.length ||
    lines.some((line) => addressesIn(line).length > 1 || ROUNDED.test(line)) ||
    cells.some((cell) => cell.includes('@') && /[\s<(]/.test(cell.trim())) ||
    (isRagged && cells.every(looksLikeId) && new Set(cells).size === cells.length)
  );
}

/**
 * Reads a gradebook's export, another table or a plain list. Nothing of it is stored.
 * The players' ids show which columns hold ids, where the headings do not.
 */
export function readRoster(lines: readonly string[], playerIds: readonly string[]): Roster {
  checkLength(lines.length, MAX_LINES);
  const playerKeys = new Set(playerIds.map(idKey));
  const { rows: table, isWhole } = parseCsv(lines);
  const top = table.slice(0, TOP_ROWS).map((row) => row.slice(0, 10 * MAX_COLUMNS));
  const headerAt = findHeader(top);
  const header =
    top[headerAt]?.filter(isFilled).length === 1 && !top[headerAt].some(headingOf) ? [] : (top[headerAt] ?? []);
  const asList = isList(lines, top, header);
  if (!asList && !isWhole) throw new UserError('roster-not-text');
  const roster = asList ? readList(lines, playerKeys) : readTable(header, table.slice(headerAt + 1), playerKeys);

  // Someone who is listed twice is one student, unless a gradebook has two rows of marks for them.
  const keyOf = ({ ids, name }: RosterRow, index: number): string | number =>
    roster.system || ids.length === 0 ? index : `${name} ${ids.map(({ value }) => value.toLowerCase())}`;
  const rows = [...groupBy(roster.rows.entries(), ([index, row]) => keyOf(row, index)).values()].flatMap(
    ([first]) => first?.[1] ?? [],
  );
  checkLength(rows.length);
  if (rows.some(({ ids }) => ids.length > 0)) return { ...roster, rows };
  const [example] = roster.rounded;
  throw example ? new UserError('roster-rounded', { example }) : new UserError('roster-no-id-column');
}
