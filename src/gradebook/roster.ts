import { closest } from 'fastest-levenshtein';
import type { IdKind } from '../database/tables.js';
import { bare, findIdColumn, MAX_COLUMNS } from './roster-column.js';
import { headingKey, headingOf } from './roster-headings.js';
import { openTable, type Row, type Table } from './roster-rows.js';
import { readStudentId } from './student-ids.js';

export type RosterFault = 'workbook' | 'no-id-column' | 'not-text';
export type Roster = { readonly ids: string[] } | { readonly fault: RosterFault };

export interface RosterHints {
  /** What the contest asked its players for. */
  readonly kind: IdKind;
  /** The players' ids, which show the column in a table with unfamiliar headings. */
  readonly knownIds: readonly string[];
}

export interface RosterMatch {
  /** From a player's id, as given, to the roster's spelling of it. */
  readonly spelling: ReadonlyMap<string, string>;
  /** On the roster, but no player's. */
  readonly absent: string[];
  /** A player's, but not on the roster. */
  readonly strangers: string[];
}

/** How a zip file (xlsx, ods) and an old Office file (xls) begin. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const NOT_TEXT = /^%PDF|^\{\\rtf|\0/;
const MAX_LINE_OF_IDS = 200_000;

const keyOf = (id: string): string => id.toLowerCase();

/** Canvas gives its test student a hash for a login, and translates the name. */
function isNoStudent(row: Row, index: number): boolean {
  return /^[\da-f]{40}$/i.test(bare(row[index])) || /^(?:student, test|points possible)$/i.test(bare(row[0]));
}

/** `ada1, bob2, cy3` on one line is a list too. */
function openList(text: string, table: Table, kind: IdKind): Promise<Table> | Table {
  const cells = table.top.length === 1 && text.length < MAX_LINE_OF_IDS ? (table.top[0] ?? []).filter(bare) : [];
  const isId = (cell: string): boolean =>
    !!readStudentId(kind, cell) && !headingOf(cell) && !/^\p{Lu}\p{L}*$/u.test(cell);
  return cells.length > 1 && cells.map(bare).every(isId) ? openTable(cells.join('\n')) : table;
}

/** The ids in a gradebook, a table or a list, as it spells them. */
export async function readRoster(bytes: Uint8Array, { kind, knownIds }: RosterHints): Promise<Roster> {
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) return { fault: 'workbook' };
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(bytes);
  if (NOT_TEXT.test(text)) return { fault: 'not-text' };
  const table = await openList(text, await openTable(text), kind);

  const known = new Set(knownIds.map(keyOf));
  const found: Set<string>[] = Array.from({ length: MAX_COLUMNS }, () => new Set());
  const whole = await table.forEachRow((row) => {
    for (const [index, cell] of row.slice(0, MAX_COLUMNS).entries()) {
      const key = keyOf(bare(cell));
      if (known.has(key)) found[index]?.add(key);
    }
  });
  if (!whole) return { fault: 'not-text' };
  const column = findIdColumn(table.top, { kind, known, matches: found.map(({ size }) => size) });
  if (!column) return { fault: 'no-id-column' };

  const heading = headingKey(table.top[column.firstRow - 1]?.[column.index] ?? '');
  const ids = new Map<string, string>();
  let garbled = false;
  await table.forEachRow((row, index) => {
    if (index < column.firstRow || isNoStudent(row, column.index)) return;
    const cell = bare(row[column.index]);
    // Names in another encoding do no harm, but a student must not vanish over an accent in their id.
    garbled ||= cell.includes('\ufffd');
    const id = readStudentId(kind, cell);
    if (!id || ids.has(keyOf(id))) return;
    const isLabel = !/[\d@]/.test(id) && (headingKey(id) === heading || headingOf(id));
    if (!isLabel || known.has(keyOf(id))) ids.set(keyOf(id), id);
  });
  if (garbled) return { fault: 'not-text' };
  return ids.size > 0 ? { ids: [...ids.values()] } : { fault: 'no-id-column' };
}

export function matchRoster(rosterIds: readonly string[], playerIds: readonly string[]): RosterMatch {
  const played = new Set(playerIds.map(keyOf));
  const listed = new Map(rosterIds.filter((id) => played.has(keyOf(id))).map((id) => [keyOf(id), id]));
  const spelling = new Map<string, string>();
  const strangers = new Set<string>();
  for (const id of playerIds) {
    const spelled = listed.get(keyOf(id));
    if (spelled) spelling.set(id, spelled);
    else strangers.add(id);
  }
  return { spelling, absent: rosterIds.filter((id) => !played.has(keyOf(id))), strangers: [...strangers] };
}

/** The id that the fewest edits lead to, however many they are. */
export function nearestId(id: string, rosterIds: readonly string[]): string | undefined {
  const keys = rosterIds.map(keyOf);
  return rosterIds[keys.indexOf(closest(keyOf(id), keys))];
}
