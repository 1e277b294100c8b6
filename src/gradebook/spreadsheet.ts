import { range } from '../games/range.js';
import { titleBeside } from '../names.js';
import { TEAM_NAMES } from '../play/competition.js';
import { retriedRounds } from '../play/entry.js';
import { outOf } from './fill.js';
import type { Results, Student } from './results.js';
import { asText, type Cell, writeCsvForExcel, writeWorkbook } from './table.js';

const OWN_COLUMNS = ['discord_id', 'username', 'name', 'student_id'];
const TERM_STEM = 'all-contests';
const MAX_STEM_LENGTH = 80;

/** The file of the `csv` and `excel` formats, which has a row for everyone who pressed Play. */
export async function spreadsheetFile(
  results: Results,
  format: 'csv' | 'excel',
  worth = 100,
): Promise<{ name: string; bytes: Uint8Array }> {
  const table = spreadsheet(results, format, worth);
  const stem = await fileStem(results);
  if (format === 'excel') return { name: `${stem}.xlsx`, bytes: await writeWorkbook(table) };
  return { name: `${stem}.csv`, bytes: Buffer.from(writeCsvForExcel(table)) };
}

function spreadsheet({ students, columns, single }: Results, format: 'csv' | 'excel', worth: number): Cell[][] {
  const ownCells = ({ userId, username, name, studentId }: Student): string[] =>
    [userId, username, name, studentId ?? ''].map(format === 'csv' ? asText : String);
  const grades = ({ results }: Student): Cell[] => results.map((result) => result && outOf(worth, result.percent));
  if (!single) {
    const titles = columns.map((name) => titleBeside(OWN_COLUMNS, name));
    return [[...OWN_COLUMNS, ...titles], ...students.map((student) => [...ownCells(student), ...grades(student)])];
  }

  const rounds = range(single.contest.rounds, 1);
  const roundColumns = rounds.flatMap((round) => [`round_${round}_points`, `round_${round}_moves`]);
  const header = ['rank', ...OWN_COLUMNS, 'team', 'score', 'solved', 'seconds', ...roundColumns, 'notes', 'alias'];
  const rowOf = (student: Student): Cell[] => {
    const standing = single.standings.get(student.userId);
    if (!standing) return [];
    const played = single.rounds.get(student.userId) ?? [];
    return [
      standing.rank,
      ...ownCells(student),
      TEAM_NAMES[standing.team - 1] ?? '',
      ...grades(student),
      standing.solved,
      Math.round(standing.playedMs / 100) / 10,
      ...rounds.flatMap((round) => {
        const result = played.find((it) => it.round === round);
        return [result?.points ?? 0, result?.moveCount];
      }),
      retriedRounds(standing)
        .map((round) => `retry of round ${round}`)
        .join(', '),
      standing.alias ?? '',
    ];
  };
  return [header, ...students.map(rowOf)];
}

/** In ASCII, which Discord and every file system keep. A later contest that would be spelled the same gets a number. */
export async function fileStem({ single, term }: Results): Promise<string> {
  if (!single) return TERM_STEM;
  // Its tables are large, and few ever export.
  const { default: anyAscii } = await import('any-ascii');
  const spell = (name: string): string =>
    anyAscii(name)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, MAX_STEM_LENGTH) ?? 'contest';
  const stem = spell(single.contest.name);
  const earlier =
    term.filter(({ id, name }) => BigInt(id) < BigInt(single.contest.id) && spell(name) === stem).length +
    Number(stem === TERM_STEM);
  return earlier === 0 ? stem : `${stem}_${earlier + 1}`;
}
