import Papa from 'papaparse';
import { UserError } from '../user-error.js';

export type Row = readonly string[];
export type Cell = string | number | undefined;

/** How a zip file (xlsx, ods) and an old Office file (xls) begin. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const NOT_TEXT = /^%PDF|^\{\\rtf|\0/;
/** Each with the fewest cells of a row that it parts. One colon is as likely to be a list's `Ada: ada1`. */
const SEPARATORS = { '\t': 2, ';': 2, ',': 2, '|': 2, ':': 3 };
const MAX_ROWS = 20_000;
/** Beyond this a file is refused unread. Below it, line breaks in cells or repeated rows may explain its length. */
export const MAX_LINES = 2 * MAX_ROWS;
const SAMPLE_CHARACTERS = 200_000;
/** A dash and a negative number are marks, which an import must get back as they were. */
const FORMULA = /^(?!-[\d.,]*$)[=+\-@\t\r＝＋－＠]/;

/** A file's lines that are not empty. */
export async function linesOf(bytes: Uint8Array): Promise<string[]> {
  if (WORKBOOKS.includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'))) throw new UserError('roster-workbook');
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-lite.js');
  const text = legacyHookDecode(bytes);
  if (NOT_TEXT.test(text)) throw new UserError('roster-not-text');
  return text.split(/[\r\n]+/).filter((line) => /[^\s,;:"]|^[^"]*"[^"]*$/.test(line) && !/^"?sep=/i.test(line));
}

export function checkRowCount(count: number, most = MAX_ROWS): void {
  if (count > most) throw new UserError('roster-too-long', { most: MAX_ROWS });
}

/** How many rows share the most common width, of those with at least `leastWidth` cells. */
function evenness(rows: readonly Row[], leastWidth: number): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length >= leastWidth) counts.set(length, (counts.get(length) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/** `isWhole` is false if a stray quotation mark swallowed rows. */
export function parseCsv(lines: readonly string[]): { rows: Row[]; isWhole: boolean } {
  const text = lines.join('\n');
  const parse = (part: string, delimiter: string): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(part, { delimiter, newline: '\n' });
  // papaparse's own guess fails under a title, and takes the commas of `One, Student;9,5` for separators.
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const scores = Object.entries(SEPARATORS).map(([it, leastWidth]) => evenness(parse(sample, it).data, leastWidth));
  const { data, errors } = parse(text, Object.keys(SEPARATORS)[scores.indexOf(Math.max(...scores))] ?? ',');
  const broken = new Set(errors.map(({ row }) => data[row ?? -1]));
  return { rows: data, isWhole: ![...broken].some((row) => row?.some((cell) => cell.includes('\n'))) };
}

/** Cells with a semicolon are quoted, since Excel splits there in some locales. */
export function writeCsv(table: Cell[][]): string {
  const quotes = (cell: Cell): boolean => String(cell).includes(';');
  return `${Papa.unparse(table, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** Excel needs the byte-order mark to read a CSV as UTF-8. */
export function writeCsvForExcel(table: Cell[][]): string {
  return `\ufeff${writeCsv(table)}`;
}

/** Excel would round a long run of digits in a CSV, drop a leading zero, or read `1e5` as a number. */
export function asText(text: string): string {
  return /^(?:\d{12,}|0\d+|\d+e\d+)$/i.test(text) ? `'${text}` : text;
}

export async function writeWorkbook(table: Cell[][]): Promise<Buffer> {
  const { default: write } = await import('write-excel-file/node');
  const cellOf = (value: Cell): { value: string; format: string } | number | null =>
    value === '' ? null : typeof value === 'string' ? { value, format: '@' } : (value ?? null);
  return write(
    table.map((cells) => cells.map(cellOf)),
    { stickyRowsCount: 1 },
  ).toBuffer();
}
