import { codeBlock, TimestampStyles, time } from 'discord.js';
import type { Translator } from '../languages/translator.js';
import { HOUR, MINUTE, SECOND } from '../time.js';

export type Line = string | false | null | undefined;

/** Discord's own limit on a name. */
const MAX_NAME_LENGTH = 32;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A user's text, with everything escaped that could be markup, a mention, a link or a list. discord.js's own
 * `escapeMarkdown` leaves mentions and bare links as they are.
 */
export function plain(text: string): string {
  // Discord finds `@everyone` and invite links before it reads escapes, so those get an invisible break.
  const escaped = text
    .replace(/[\\*_~`|<>[\]()#:]|^[-+]|(?<=^\d+)\./g, '\\$&')
    .replace(/@(?=everyone|here)|(?<=discord|www)(?=\.)/gi, '$&\u200b');
  // Isolated, it cannot pull the rank and the score beside it into its own direction.
  return RIGHT_TO_LEFT.test(text) ? `\u2068${escaped}\u2069` : escaped;
}

/** A stranger's text as a code block that it cannot close, cut to about `room` characters. */
export function plainBlock(text: string, room: number): { block: string; isWhole: boolean } {
  const escaped = text.replaceAll('`', '`\u200b');
  const isWhole = escaped.length <= room;
  // The cut must not leave half of a character.
  const shown = isWhole ? escaped : `${escaped.slice(0, room).replace(/\p{Surrogate}$/u, '')}…`;
  return { block: codeBlock(shown), isWhole };
}

export function shownName(name: string): string {
  return plain([...name].slice(0, MAX_NAME_LENGTH).join(''));
}

const joinedBy =
  (separator: string) =>
  (...parts: Line[]): string =>
    parts.filter(Boolean).join(separator);

export const lines = joinedBy('\n');
export const paragraphs = joinedBy('\n\n');
export const dotted = joinedBy(' · ');
export const spaced = joinedBy(' ');

export function fromNow(at: number): string {
  return time(new Date(at), TimestampStyles.RelativeTime);
}

export function calendarDate(at: number): string {
  return time(new Date(at), TimestampStyles.LongDate);
}

/** In each reader's own time zone, with a countdown that needs no edit. */
export function moment(at: number): string {
  return `${time(new Date(at), 'f')} (${fromNow(at)})`;
}

export function stopwatch(t: Translator, ms: number, decimals = 0): string {
  const unit = 10 ** (3 - decimals);
  const rounded = Math.round(ms / unit) * unit;
  const [hours, minutes] = [Math.floor(rounded / HOUR), Math.floor((rounded % HOUR) / MINUTE)];
  const seconds = ((rounded % MINUTE) / SECOND).toLocaleString(t.language.code, { minimumFractionDigits: decimals });
  if (hours > 0) return t('time.hours', { hours, minutes, seconds });
  return minutes > 0 ? t('time.minutes', { minutes, seconds }) : t('time.seconds', { seconds });
}

/** In bold, since Discord would renumber a list that has ties. */
export function place(rank: number): string {
  return `**${rank}.**`;
}

/** As many items as fit into `room` characters, and how many more of `count` there are. */
export function listed(
  t: Translator,
  items: readonly string[],
  room: number,
  separator = t('list.separator'),
  count = items.length,
): string {
  let used = 0;
  const fitting = items.filter((item) => {
    used += item.length + separator.length;
    return used <= room;
  });
  const list = fitting.join(separator);
  return fitting.length === count ? list : t('list.and-more', { list, count: count - fitting.length });
}
