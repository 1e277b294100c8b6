import type { Temporal } from 'temporal-polyfill';
import { tidy } from '../../games/input.js';
import type { Language } from '../../languages/translator.js';
import { withoutAccents } from '../../languages/words.js';
import { type CalendarDate, type Day, type DayFault, readDay } from './days.js';
import { END_OF_DAY, type TimeOfDay, takeTimeOfDay } from './hours.js';
import { toEnglish } from './words.js';

export type ClockFault = 'unreadable' | 'ambiguous-date' | 'wrong-weekday' | 'past' | 'skipped' | 'repeated';
export type ClockTime = { readonly at: number } | { readonly fault: ClockFault };

export interface ClockContext {
  /** An IANA name. */
  readonly zone: string;
  readonly now: number;
  /** A weekday or a bare time is the first one after this: the opening, or now. */
  readonly after: number;
  readonly edge: 'opens' | 'closes';
  readonly language: Language;
}

type PlainDate = Temporal.PlainDate;
type Reading = Day & { readonly time?: TimeOfDay };

const MAX_TEXT_LENGTH = 100;
/** `5 March` typed on 6 March is a slip, and should be called past, not a year away. */
const RECENT_DAYS = 90;

function readEnglish(text: string, today: PlainDate, language: Language): Reading | DayFault {
  const split = takeTimeOfDay(text.replace(/\s+/g, ' ').trim());
  if (!split) return 'unreadable';
  const day = readDay(split.rest, today, language.code === 'de');
  if (typeof day === 'string') return day;
  return split.time || day.date || day.weekday ? { ...day, time: split.time } : 'unreadable';
}

function findDate({ year, month, day }: CalendarDate, today: PlainDate): PlainDate | undefined {
  if (month < 1 || day < 1) return undefined;
  const years = year ? [year] : [today.year - 1, today.year, today.year + 1];
  const date = years
    .map((candidate) => today.with({ year: candidate, month, day }))
    .find((candidate) => year || candidate.until(today).days <= RECENT_DAYS);
  // Temporal turns 31 April into the 30th.
  return date?.month === month && date.day === day ? date : undefined;
}

/** The dates that a reading may mean, earliest first. */
function datesOf({ date, weekday, next }: Day, today: PlainDate, from: PlainDate): PlainDate[] | ClockFault {
  if (date) {
    const found = findDate(date, today);
    if (!found) return 'unreadable';
    return weekday && weekday !== found.dayOfWeek ? 'wrong-weekday' : [found];
  }
  if (weekday && next) {
    // On a Wednesday, `next Friday` is in two days to some people and in nine to others.
    if (next === 'next' && weekday > today.dayOfWeek) return 'ambiguous-date';
    return [today.add({ days: 7 - today.dayOfWeek + weekday })];
  }
  const week = Array.from({ length: 8 }, (_, days) => from.add({ days }));
  return week.filter(({ dayOfWeek }) => !weekday || dayOfWeek === weekday);
}

function minutesOf(time: TimeOfDay | undefined, edge: ClockContext['edge'], isToday: boolean): number {
  if (!time) return edge === 'opens' ? 0 : END_OF_DAY - 1;
  // A contest from Monday midnight to Friday midnight takes in both days.
  if (time.minutes === 'midnight') return edge === 'opens' && !isToday ? 0 : END_OF_DAY;
  return time.minutes;
}

/** When a zone's clocks show a time, and whether a clock change makes that never or twice. */
function locate(wall: Temporal.PlainDateTime, zone: string): { first: number; last: number; fault?: ClockFault } {
  const earlier = wall.toZonedDateTime(zone, { disambiguation: 'earlier' });
  const last = wall.toZonedDateTime(zone, { disambiguation: 'later' }).epochMilliseconds;
  if (earlier.epochMilliseconds === last) return { first: last, last };
  if (earlier.toPlainDateTime().equals(wall)) return { first: earlier.epochMilliseconds, last, fault: 'repeated' };
  const change = earlier.getTimeZoneTransition('next')?.epochMilliseconds ?? last;
  return { first: change, last: change, fault: 'skipped' };
}

/** The moment is after `now`. It is after `after` too, unless its date was typed. */
export async function readClockTime(typed: string, context: ClockContext): Promise<ClockTime> {
  const { zone, now, after, edge, language } = context;
  const text = withoutAccents(tidy(typed));
  if (text.length > MAX_TEXT_LENGTH) return { fault: 'unreadable' };
  const { Temporal } = await import('temporal-polyfill');
  const dateAt = (time: number, where: string): PlainDate =>
    Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(where).toPlainDate();
  const today = dateAt(now, zone);

  const english = readEnglish(text, today, language);
  const reading = english === 'unreadable' ? readEnglish(toEnglish(text, language), today, language) : english;
  if (typeof reading === 'string') return { fault: reading };

  const { time } = reading;
  const clockZone = time?.offset ?? zone;
  const dates = datesOf(reading, today, dateAt(after, clockZone));
  if (typeof dates === 'string') return { fault: dates };
  const moments = dates.map((date) => {
    const minutes = minutesOf(time, edge, !!reading.date && date.equals(today));
    const { first, last, fault } = locate(date.toPlainDateTime().add({ minutes, seconds: time?.seconds }), clockZone);
    // A day begins and ends just once, even where the clocks change at midnight.
    if (!time) return { at: edge === 'opens' ? first : last };
    return time.minutes === 'midnight' || minutes === END_OF_DAY ? { at: first } : { at: last, fault };
  });
  const moment = moments.find(({ at }) => at > after) ?? moments[0];
  if (!moment || moment.at <= now) return { fault: 'past' };
  return moment.fault ? { fault: moment.fault } : { at: moment.at };
}
