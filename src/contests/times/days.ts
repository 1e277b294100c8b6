import { createRequire } from 'node:module';
import type { ParsedResult } from 'chrono-node';

export interface CalendarDate {
  readonly year?: number;
  readonly month: number;
  readonly day: number;
}

/** What was typed, and nothing that chrono only supposed. Empty for a bare time. */
export interface Day {
  readonly date?: CalendarDate;
  /** From 1 for Monday to 7 for Sunday. */
  readonly weekday?: number;
  readonly next?: 'next' | 'next week';
}

export type DayFault = 'unreadable' | 'ambiguous-date';

const FILLER = /\b(?:on|at|by|until|the|of|this)\b|[,()]|(?<=[a-z])\.|(?<=\b\d\d?)\.(?= ?[a-z])/g;
const NEXT = /\bnext(?: week)?\b/;
const NUMERIC = /(?<![\w./-])(\d\d?)([./-])(\d\d?)(?:\2(\d{4}|\d\d)|\.)?(?![\w./-])/;
/** chrono would take these for a weekday, or fold them into one. */
const VAGUE = /\b(?:last|past|next|week\w*|morning|afternoon|evening|night|noon|midday|midnight)\b/;

function readNumeric(match: RegExpExecArray, dotsAreDayFirst: boolean): CalendarDate | DayFault {
  const [, first, mark, second, typedYear] = match;
  const [a, b] = [Number(first), Number(second)];
  const year = typedYear ? Number(typedYear.padStart(4, '20')) : undefined;
  if (mark === '.' && dotsAreDayFirst) return { year, month: b, day: a };
  // `9-17` may be a range, and `14.05` a time.
  if (mark !== '/' && !year) return 'unreadable';
  if (a !== b && a <= 12 && b <= 12) return 'ambiguous-date';
  return { year, month: Math.min(a, b), day: Math.max(a, b) };
}

/** Nothing for a range, a month alone, a second time of day, or a span such as `in 2 days`. */
function dayOf(result: ParsedResult): Day | undefined {
  const { start, end, text } = result;
  if (end || start.isCertain('hour') || result.tags().has('result/relativeDate')) return undefined;
  const [year, month, day, weekday] = (['year', 'month', 'day', 'weekday'] as const).map((part) =>
    start.isCertain(part) ? (start.get(part) ?? undefined) : undefined,
  );
  // The 10 of `5 March 10` is more likely an hour than a year.
  if (year && /\d/.test(text) && !text.includes(String(year))) return undefined;
  // chrono would mend `2027-13-05` by swapping its numbers.
  if (Number(/^\d{4}\W(\d+)/.exec(text)?.[1]) > 12) return undefined;
  if (month && !day) return undefined;
  return { date: month && day ? { year, month, day } : undefined, weekday: weekday === 0 ? 7 : weekday };
}

/** Reads English text that has no time of day. chrono skips what it does not know, so no word may be left over. */
export function readDay(text: string, today: Required<CalendarDate>, dotsAreDayFirst: boolean): Day | DayFault {
  const next = NEXT.exec(text)?.[0] as Day['next'];
  const numeric = NUMERIC.exec(text);
  const words = text
    .replace(NEXT, ' ')
    .replace(NUMERIC, ' ; ')
    .replace(FILLER, ' ')
    .replace(/\s+/g, ' ')
    .replace('day after tomorrow', 'overmorrow')
    .replace(/\b(tue|wed)s\b/, '$1');
  if (VAGUE.test(words)) return 'unreadable';

  // English alone takes half the memory. Vite cannot resolve this path in an import, though Node can.
  const { casual }: typeof import('chrono-node/en') = createRequire(import.meta.url)('chrono-node/en');
  // chrono reads its reference by the machine's clock, where this is noon of the class's day in any zone.
  const results = casual.parse(words, new Date(today.year, today.month - 1, today.day, 12));
  const leftOver = results.reduce((rest, result) => rest.replace(result.text, ' '), words);
  const parts = results.map(dayOf);
  if (/[^ ;]/.test(leftOver.replaceAll(' - ', ' ')) || parts.includes(undefined)) return 'unreadable';

  const numbered = numeric && readNumeric(numeric, dotsAreDayFirst);
  if (typeof numbered === 'string') return numbered;
  const dates = [numbered, ...parts.map((part) => part?.date)].filter((date) => !!date);
  const weekdays = parts.map((part) => part?.weekday).filter((weekday) => weekday !== undefined);
  if (dates.length > 1 || weekdays.length > 1 || (next && weekdays.length === 0)) return 'unreadable';
  return { date: dates[0], weekday: weekdays[0], next };
}
