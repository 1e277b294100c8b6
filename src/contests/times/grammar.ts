import type { Temporal } from 'temporal-polyfill';
import { translatorFor } from '../../languages/list.js';
import type { Language } from '../../languages/translator.js';
import { inEnglish, type Words } from '../../languages/words.js';

type PlainDate = Temporal.PlainDate;

/** What a text says. A list has two items where the text has two readings. */
export interface Parts {
  /** Nothing for a plain weekday or a bare time, whose date depends on the time. */
  readonly dates: readonly PlainDate[] | undefined;
  /** From 1 for Monday to 7 for Sunday. */
  readonly weekday: number | undefined;
  /** In seconds since the day began. */
  readonly times: readonly number[] | undefined;
}

type Groups = Partial<Record<string, string>>;

/** `5 March` typed on 6 March is a slip, and should be called past, not a year away. */
const RECENT_DAYS = 90;
const DAYS_AHEAD = ['today', 'tomorrow', 'overmorrow'];
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** The first and last hour of each. */
const PERIODS = { am: [0, 11], pm: [12, 23], morning: [1, 11], evening: [17, 23] } as const;

const DAY = String.raw`(?<day>\d\d?)(?:\.|st|nd|rd|th|er|o)?`;
const MONTH = `(?<name>${MONTHS.join('|')})`;
const DATES = [
  // `--3-5` is ISO's form for a date without a year.
  /(?:(?<year>20\d\d)|-)-(?<month>\d\d?)-(?<day>\d\d?)/.source,
  /(?<day>\d\d?)\/(?<either>\d\d?)(?:\/(?<year>20\d\d))?/.source,
  /(?<day>\d\d?)\.(?<either>\d\d?)(?<dotted>\.)(?<year>20\d\d)?/.source,
  `${DAY} ${MONTH}(?: (?<year>20\\d\\d))?`,
  `${MONTH} ${DAY}(?: (?<year>20\\d\\d))?`,
];
/** A number is an hour only if something marks it as one. */
const CLOCKS = [
  /(?<hour>\d\d?):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:\.0+)?)?(?: oclock)?/.source,
  /(?<hour>\d\d?) oclock (?<minute>[0-5]\d)/.source,
  /(?<hour>\d\d?)(?:\.(?<minute>[0-5]\d))?(?: oclock|(?= [ap]m | morning| evening))/.source,
  /(?:(?<hour>12) )?noon/.source,
  /at (?<hour>\d\d?)/.source,
];
/** German for "on", before a date or a weekday. */
const GERMAN_AM = /(?<!\S)am (?=\d|\w+tag|mittwoch|\w\w\b)/g;

const calendarWords = new Map<string, Words>();

/** Intl's long and short names for the weekdays and months. */
function calendarWordsOf(code: string): Words {
  const namesOf = (part: 'weekday' | 'month', date: number): string[] =>
    ['long', 'short']
      .map((length) => new Date(date).toLocaleDateString(code, { [part]: length, timeZone: 'UTC' }))
      .flatMap((name) => [name.replace('.', ''), name.replace('-feira', '')])
      // `mar` is March in every language, though it is short for Tuesday in some. Chinese numbers its months.
      .filter((name) => !/^mar\.?$|\d/.test(name));
  // 2024 began on a Monday.
  const words = calendarWords.get(code) ?? {
    ...Object.fromEntries(WEEKDAYS.map((name, index) => [name, namesOf('weekday', Date.UTC(2024, 0, index + 1))])),
    ...Object.fromEntries(MONTHS.map((name, index) => [name, namesOf('month', Date.UTC(2024, index))])),
  };
  calendarWords.set(code, words);
  return words;
}

function toEnglish(text: string, { code }: Language): string {
  const line = (code === 'de' ? text.replace(GERMAN_AM, '') : text)
    .replace(/(?<=\d)t(?=\d)|[,()]| - /g, ' ')
    .replace(/([ap])\. ?m\b\.?/, '$1m');
  return [code, 'en']
    .flatMap((language) => [translatorFor(language).language.words.clock, calendarWordsOf(language)])
    .reduce(inEnglish, line);
}

function datesOf({ day, month, name, either, dotted, year }: Groups, today: PlainDate, code: string): PlainDate[] {
  const typed = { day: Number(day), month: name ? MONTHS.indexOf(name) + 1 : Number(month ?? either) };
  const hasOneOrder = !either || typed.month === typed.day || (dotted && code === 'de');
  const years = year ? [Number(year)] : [today.year - 1, today.year, today.year + 1];
  if (typed.day === 0 || typed.month === 0) return [];
  return (hasOneOrder ? [typed] : [typed, { day: typed.month, month: typed.day }]).flatMap((fields) => {
    const date = years
      .map((candidate) => today.with({ ...fields, year: candidate }))
      .find((candidate) => year || candidate.until(today).days <= RECENT_DAYS);
    // Temporal turns 31 April into the 30th.
    return date?.month === fields.month && date.day === fields.day ? [date] : [];
  });
}

function timesOf({ hour = '12', minute = '0', second = '0' }: Groups, period: string | undefined): number[] {
  const [first, last] = period ? PERIODS[period as keyof typeof PERIODS] : [0, 24];
  const typed = Number(hour);
  const isTwelveHour = period ? typed >= 1 && typed <= 12 : /^[1-6]$/.test(hour);
  return (isTwelveHour ? [(typed % 12) + 12, typed % 12] : [typed])
    .filter((hours) => hours >= first && hours <= last)
    .map((hours) => hours * 3600 + Number(minute) * 60 + Number(second))
    .filter((seconds) => seconds <= 24 * 3600);
}

/** Takes tidied text, in English or the language, with its parts in any order. Returns nothing if a word is left over. */
export function parseClockTime(text: string, today: PlainDate, language: Language): Parts | undefined {
  let rest = ` ${toEnglish(text, language)} `.replace(/\s+/g, ' ');
  function take(...patterns: string[]): RegExpExecArray | undefined {
    const match = patterns.map((pattern) => new RegExp(`(?<= )(?:${pattern})(?= )`).exec(rest)).find(Boolean);
    // The semicolon keeps what stood on either side from being read as one part.
    if (match) rest = `${rest.slice(0, match.index)};${rest.slice(match.index + match[0].length)}`;
    return match ?? undefined;
  }

  function takeDates(weekday: number | undefined): PlainDate[] | undefined {
    const date = take(...DATES)?.groups;
    if (date) return datesOf(date, today, language.code);
    const ahead = take(...DAYS_AHEAD)?.[0];
    if (ahead) return [today.add({ days: DAYS_AHEAD.indexOf(ahead) })];
    const next = weekday && take('next week', 'next')?.[0];
    if (!next) return undefined;
    // On a Wednesday, `next Friday` is in two days to some people and in nine to others.
    const days = weekday - today.dayOfWeek;
    return (next === 'next' && days > 0 ? [days, days + 7] : [days + 7]).map((count) => today.add({ days: count }));
  }

  const weekday = WEEKDAYS.indexOf(take(...WEEKDAYS)?.[0] ?? '') + 1 || undefined;
  const dates = takeDates(weekday);
  const clock = take(...CLOCKS)?.groups;
  const times = clock && timesOf(clock, take(...Object.keys(PERIODS))?.[0]);
  const isLeftOver = /[^ ;]/.test(rest.replaceAll(' at ', ' '));
  const isImpossible = dates?.length === 0 || times?.length === 0;
  return (dates || weekday || times) && !isLeftOver && !isImpossible ? { dates, weekday, times } : undefined;
}
