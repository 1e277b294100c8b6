// The table of a match between many players.
import { counted } from '../games/game.js';
import type { Match } from './judge.js';
import { printable, type Report } from './report.js';

export interface Ranked {
  /** Players who did equally well share one. A program that could not be run has none. */
  readonly rank: number | undefined;
  readonly name: string;
  readonly won: number;
  /** The mean in the games that were won. */
  readonly moves: number | undefined;
  /** The check that a program failed before it could play, such as "Compiles". */
  readonly failed: string | undefined;
}

/** With the other columns, this fits a phone. */
const MAX_NAME_LENGTH = 20;

/** By games won, and then by moves, with no cap at par. */
export function rank(players: readonly { readonly name: string; readonly report: Report }[]): Ranked[] {
  const rows = players.map(({ name, report: { standing, tests } }) => ({
    name,
    won: standing?.won ?? 0,
    moves: standing?.moves,
    failed: standing ? undefined : tests[0]?.name,
  }));
  type Row = (typeof rows)[number];
  const bestFirst = (a: Row, b: Row): number =>
    Number(Boolean(a.failed)) - Number(Boolean(b.failed)) || b.won - a.won || (a.moves ?? 0) - (b.moves ?? 0);
  rows.sort(bestFirst);
  const placeOf = (row: Row): number => rows.findIndex((other) => bestFirst(other, row) === 0) + 1;
  return rows.map((row) => ({ rank: row.failed ? undefined : placeOf(row), ...row }));
}

/** In a code block, so that it keeps its columns in Discord, and a name stays text. */
export function formatRanking({ game, level, games, seed }: Match, players: readonly Ranked[]): string {
  const played = players.filter(({ failed }) => !failed);
  const rows = [
    ['#', 'Player', 'Won', 'Moves'],
    ...played.map(({ rank, name, won, moves }) => [`${rank}`, shorten(name), `${won}`, moves?.toFixed(2) ?? '-']),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  const widths = rows[0]!.map((_, column) => widthOf(column));
  const aligned = (cell: string, column: number): string =>
    column === 1 ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  const absent = players.filter(({ failed }) => failed).map(({ name, failed }) => `${shorten(name)}: ✗ ${failed}`);
  const lines = [
    `${game}, level ${level}`,
    `${counted(games, 'game')}, seed ${seed}`,
    '',
    ...rows.map((row) => row.map(aligned).join('  ')),
    ...(absent.length > 0 ? ['', 'Could not play:', ...absent] : []),
  ];
  return `\`\`\`\n${printable(lines.join('\n')).replaceAll('`', "'")}\n\`\`\`\n`;
}

function shorten(name: string): string {
  const characters = [...name.replace(/\s+/g, ' ')];
  return characters.length > MAX_NAME_LENGTH
    ? `${characters.slice(0, MAX_NAME_LENGTH - 1).join('')}…`
    : characters.join('');
}
