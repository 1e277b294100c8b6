import type { ParseStepResult } from 'papaparse';

export type Row = readonly string[];

export interface Table {
  /** The first rows, which are enough to tell what each column holds. */
  readonly top: readonly Row[];
  /** Resolves to false if a stray quotation mark swallowed rows. */
  readonly forEachRow: (visit: (row: Row, index: number) => void) => Promise<boolean>;
}

const SEPARATORS = ['\t', ';', ',', '|'];
const TOP_ROWS = 200;
const TOP_CHARACTERS = 200_000;
const TURN_MS = 20;

const isFilled = (row: Row): boolean => row.some((cell) => /[^\s,;]/.test(cell));

/** How many rows share the most common width, not counting rows that did not split. */
function evenness(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/** Splits text into rows, without the empty ones. */
export async function openTable(text: string): Promise<Table> {
  const { default: Papa } = await import('papaparse');
  const body = text.replace(/^"?sep=.*/i, '').trimEnd();
  const head = body.slice(0, TOP_CHARACTERS);
  // Lines pasted together may end in both ways. A carriage return that stays is trimmed with its cell.
  const newline = head.includes('\n') ? '\n' : '\r';
  // papaparse's own guess fails under a title, and takes the commas of `One, Student;9,5` for separators.
  const { delimiter, rows } = SEPARATORS.map((delimiter) => ({
    delimiter,
    rows: Papa.parse<string[]>(head, { delimiter, newline, preview: 10 * TOP_ROWS }).data.filter(isFilled),
  })).reduce((best, other) => (evenness(other.rows) > evenness(best.rows) ? other : best));

  const forEachRow: Table['forEachRow'] = (visit) =>
    new Promise((resolve) => {
      let [index, whole, turnBegan] = [0, true, performance.now()];
      Papa.parse<string[]>(body, {
        delimiter,
        newline,
        // The fast mode splits the whole text again after each pause.
        fastMode: false,
        step({ data, errors }: ParseStepResult<string[]>, parser) {
          if (errors.length > 0 && data.some((cell) => cell.includes(newline))) whole = false;
          if (isFilled(data)) visit(data, index++);
          if (performance.now() - turnBegan < TURN_MS) return;
          // A big file must not keep other players' presses waiting.
          parser.pause();
          setImmediate(() => {
            turnBegan = performance.now();
            parser.resume();
          });
        },
        complete: () => resolve(whole),
      });
    });
  return { top: rows.slice(0, TOP_ROWS), forEachRow };
}
