import type { GameName, Level } from '../../games/index.js';

export type Line = string | false | null | undefined;

export const GAME_TITLES: Readonly<Record<GameName, string>> = { commute: 'Commute', hunt: 'Hunt', map: 'Map' };
export const GAME_EMOJI: Readonly<Record<GameName, string>> = { commute: '🚌', hunt: '🧭', map: '🗺️' };
export const LEVEL_TITLES: Readonly<Record<Level, string>> = {
  classic: 'Classic',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};

const MEDALS = ['🥇', '🥈', '🥉'];

/** A user's text, with everything escaped that could be markup, a mention, a link or a list. */
export function plain(text: string): string {
  // Discord finds `@everyone` and invite links before it reads escapes, so those get an invisible break.
  return text
    .replace(/[\\*_~`|<>[\]()#:]|^[-+]|(?<=^\d+)\./g, '\\$&')
    .replace(/@(?=everyone|here)|(?<=discord|www)(?=\.)/gi, '$&\u200b');
}

function joined(parts: readonly Line[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

export function lines(...parts: Line[]): string {
  return joined(parts, '\n');
}

export function paragraphs(...parts: Line[]): string {
  return joined(parts, '\n\n');
}

export function dotted(...parts: Line[]): string {
  return joined(parts, ' · ');
}

export function bold(text: string): string {
  return `**${text}**`;
}

export function small(text: string): string {
  return `-# ${text}`;
}

/** For the games' own drawings only: it does not escape. */
export function block(drawing: string): string {
  return `\`\`\`\n${drawing}\n\`\`\``;
}

export function fromNow(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

/** In each reader's own time zone, with a countdown that needs no edit. */
export function moment(time: number): string {
  return `<t:${Math.floor(time / 1000)}:f> (${fromNow(time)})`;
}

/** At most one decimal. */
export function figure(score: number): string {
  return String(Math.round(score * 10) / 10);
}

export function stopwatch(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** In bold, since Discord would renumber a list that has ties. */
export function place(rank: number): string {
  return bold(`${rank}.`);
}

export function medal(rank: number): string {
  return MEDALS[rank - 1] ?? '';
}

/** The first `most` items, and how many more there are. */
export function listed(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return [...items.slice(0, most), ...(rest > 0 ? [`and ${rest} more`] : [])].join(', ');
}
