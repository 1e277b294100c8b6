import type { Temporal } from 'temporal-polyfill';
import { tidy } from '../../games/input.js';
import type { Language, Translator } from '../../languages/translator.js';
import { MINUTE, SECOND } from '../../time.js';
import { parseClockTime } from './grammar.js';
import { findTimeZone } from './zones.js';

export type ClockFault =
  | 'unreadable'
  | 'ambiguous-date'
  | 'ambiguous-day'
  | 'ambiguous-hour'
  | 'wrong-weekday'
  | 'past'
  | 'skipped'
  | 'repeated';
export type ClockTime = { readonly at: number } | { readonly fault: ClockFault };

export interface ClockContext {
  /** An IANA name. */
  readonly zone: string;
  readonly now: number;
  /** A weekday or a bare time is the first one after this: the opening, or now. */
  readonly after: number;
  /** The moment that `edit` replaces. A bare time may also mean that day, and a weekday the one nearest to it. */
  readonly replaces?: number | undefined;
  /** A day alone keeps this moment's time of day. Without it, a day opens at 00:00 and closes at 23:59. */
  readonly keepsHourOf?: number | undefined;
  readonly edge: 'opens' | 'closes';
  readonly language: Language;
  /** A student's deadline may be moved back to a moment that has passed. */
  readonly allowsPast?: boolean;
}

/** Every moment that a text may mean, and the fault unless it means exactly one. */
interface Readings {
  readonly moments: readonly number[];
  readonly fault?: ClockFault | undefined;
}

type PlainDate = Temporal.PlainDate;

const DISCORD_TIMESTAMP = /^<t:([1-3]?\d{1,9})(?::[a-z])?>$/;
/** A sign needs `UTC` or ISO's `T` before it, or `9:00-10:00` would have an offset. */
const OFFSET = /(?:(?<![a-z])(?:utc|z)|(?<=\dt[\d:.]+)(?=[+-]))(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?$/;

async function zonedAt(at: number, zone: string): Promise<Temporal.ZonedDateTime> {
  const { Temporal } = await import('temporal-polyfill');
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(at)).toZonedDateTimeISO(zone);
}

/** In seconds since midnight, to the minute. */
async function timeOfDay(at: number, zone: string): Promise<number> {
  const { hour, minute } = await zonedAt(at, zone);
  return (hour * 60 + minute) * 60;
}

/** A text may end with an offset from UTC, and then with a zone in parentheses, as a suggestion does. */
function splitZone(text: string): { rest: string; zone: string | undefined } {
  const [, before = '', name] = /^(.*?) ?\(([^(]+)\)$/.exec(text) ?? [];
  const zone = name && findTimeZone(name);
  const rest = zone ? before : text;
  const offset = OFFSET.exec(rest);
  if (!offset) return { rest, zone };
  const [, sign = '+', hours = '0', minutes = '00'] = offset;
  return { rest: rest.slice(0, offset.index), zone: `${sign}${hours.padStart(2, '0')}:${minutes}` };
}

/** Whether a text means the same moment in every class's zone. */
export function needsNoZone(typed: string): boolean {
  return DISCORD_TIMESTAMP.test(tidy(typed)) || splitZone(tidy(typed)).zone !== undefined;
}

/** When a zone's clocks show a time: once, or around a clock change never or twice. */
function locate(wall: Temporal.PlainDateTime, zone: string): number[] {
  const moments = (['earlier', 'later'] as const)
    .map((disambiguation) => wall.toZonedDateTime(zone, { disambiguation }))
    .filter((moment) => moment.toPlainDateTime().equals(wall));
  return [...new Set(moments.map((moment) => moment.epochMilliseconds))];
}

async function findReadings(typed: string, context: ClockContext): Promise<Readings> {
  const { now, after, replaces, keepsHourOf, edge, language } = context;
  // Tidying would drop the last dot of `5.10.`, which tells a date from a time.
  const text = tidy(typed.replace(/(?<=\d\.\d+\.) *$/, ' ;'));
  const timestamp = DISCORD_TIMESTAMP.exec(text)?.[1];
  if (timestamp) return { moments: [Number(timestamp) * SECOND] };

  const { rest, zone = context.zone } = splitZone(text);
  const parts = parseClockTime(rest, (await zonedAt(now, context.zone)).toPlainDate(), language);
  if (!parts) return { moments: [], fault: 'unreadable' };
  const fitsWeekday = (date: PlainDate): boolean => !parts.weekday || date.dayOfWeek === parts.weekday;
  const dates = parts.dates?.filter(fitsWeekday);
  if (dates?.length === 0) return { moments: [], fault: 'wrong-weekday' };

  const startOf = (date: PlainDate): number => date.toZonedDateTime(zone).epochMilliseconds;
  function momentsOn(date: PlainDate, seconds: number | undefined): number[] {
    if (seconds !== undefined) return locate(date.toPlainDateTime().add({ seconds }), zone);
    return [edge === 'opens' ? startOf(date) : startOf(date.add({ days: 1 })) - MINUTE];
  }
  const from = (await zonedAt(after, zone)).toPlainDateTime();
  const week = Array.from({ length: 8 }, (_, days) => from.toPlainDate().add({ days })).filter(fitsWeekday);
  const replaced = replaces === undefined ? undefined : (await zonedAt(replaces, zone)).toPlainDate();
  const nearest = replaced && [0, 1, -1, 2, -2, 3, -3].map((days) => replaced.add({ days })).find(fitsWeekday);
  function daysFor(seconds: number | undefined): PlainDate[] {
    // By the clock, for a time that is skipped, or by the moment, for one that is repeated.
    const first = week.find(
      (date) =>
        from.until(date.toPlainDateTime().add({ seconds: seconds ?? 0 })).sign > 0 ||
        momentsOn(date, seconds).some((at) => at > after),
    );
    if (!first) return [];
    return nearest && first.until(nearest).days > 0 ? [first, nearest] : [first];
  }
  const times = parts.times ?? [keepsHourOf === undefined ? undefined : await timeOfDay(keepsHourOf, zone)];
  const moments = times.flatMap((seconds) => (dates ?? daysFor(seconds)).flatMap((date) => momentsOn(date, seconds)));

  if (dates && dates.length > 1) return { moments, fault: 'ambiguous-date' };
  if (times.length > 1) return { moments, fault: 'ambiguous-hour' };
  if (!dates && daysFor(times[0]).length > 1) return { moments, fault: 'ambiguous-day' };
  return { moments, fault: moments.length > 1 ? 'repeated' : undefined };
}

/** The moment is after `after`, unless its date was typed. */
export async function readClockTime(typed: string, context: ClockContext): Promise<ClockTime> {
  const { moments, fault } = await findReadings(typed, context);
  const [at] = moments;
  if (fault || at === undefined) return { fault: fault ?? 'skipped' };
  return at > context.now || context.allowsPast ? { at } : { fault: 'past' };
}

/** Discord's client sometimes sends a suggestion's name in place of its value, so this must read back as `at`. */
async function writeMoment(at: number, zone: string, { language }: Translator): Promise<string> {
  const moment = await zonedAt(at, zone);
  const date = new Date(at).toLocaleDateString(language.code, { dateStyle: 'full', timeZone: zone });
  const time = moment.toPlainTime().toString({ smallestUnit: moment.second ? 'second' : 'minute' });
  const isRepeated = locate(moment.toPlainDateTime(), zone).length > 1;
  return `${date}, ${time}${isRepeated ? ` UTC${moment.offset}` : ''} (${zone})`;
}

/** Autocomplete choices: each reading that the command would take, earliest first. */
export async function suggestClockTimes(
  typed: string,
  context: ClockContext,
  t: Translator,
  isAllowed = (at: number): boolean => at > Math.max(context.now, context.after),
): Promise<{ name: string; value: string }[]> {
  const { moments } = await findReadings(typed, context);
  const allowed = moments.filter(isAllowed).sort((a, b) => a - b);
  return Promise.all(
    allowed.map(async (at) => ({ name: await writeMoment(at, context.zone, t), value: `<t:${at / SECOND}:F>` })),
  );
}
