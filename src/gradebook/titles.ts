import { nameKey, numbered } from '../contests/names.js';
import type { Contest } from '../play/competition.js';

const CANVAS_TOTAL = /(?<=(?:current|final|override).*)(?:score|points|grade)/gi;
const CANVAS_SYNONYMS: Readonly<Record<string, string>> = { score: 'Result', points: 'Marks', grade: 'Mark' };
const MAX_STEM_LENGTH = 80;
export const TERM_STEM = 'all-contests';

/** Threads may reuse a name, and a contest may be called `ID`. */
export function distinct(names: readonly string[], taken: readonly string[]): string[] {
  const used = new Set(taken.map(nameKey));
  return names.map((name) => {
    let number = 1;
    while (used.has(nameKey(numbered(name, number)))) number++;
    used.add(nameKey(numbered(name, number)));
    return numbered(name, number);
  });
}

/** Canvas drops a column such as `Final Score` as one of its own totals, and reads `Quiz (2)` as assignment 2. */
export function canvasTitle(name: string): string {
  return name
    .replace(CANVAS_TOTAL, (word) => CANVAS_SYNONYMS[word.toLowerCase()] ?? word)
    .replace(/\((\d+)\)$/, '[$1]');
}

/** In ASCII, which Discord and every file system keep. A later contest that would be spelled the same gets a number. */
export async function fileStem(contest: Contest, term: readonly Contest[]): Promise<string> {
  // Its tables are large, and few ever export.
  const { default: anyAscii } = await import('any-ascii');
  const spell = ({ name }: Contest): string =>
    anyAscii(name)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, MAX_STEM_LENGTH) ?? 'contest';
  const stem = spell(contest);
  const earlier =
    term.filter((other) => BigInt(other.id) < BigInt(contest.id) && spell(other) === stem).length +
    Number(stem === TERM_STEM);
  return earlier === 0 ? stem : `${stem}_${earlier + 1}`;
}
