import { DAY, HOUR } from '../../time.js';

/** Whole days on the calendar, then exact time. Either may be negative. */
export interface Span {
  readonly days: number;
  readonly ms: number;
}

export interface Calendar {
  add(at: number, span: Span): number;
  /** The inverse of `add`. Added to the same clock time in another week, the span ends at the same clock time too. */
  between(from: number, to: number): Span;
}

/** Anything shorter is a sitting, whose length matters more than the clock time at its end. */
const LONGEST_SITTING = 12 * HOUR;

/** Where no zone is known, no clock changes. */
const UNZONED: Calendar = {
  add: (at, { days, ms }) => at + days * DAY + ms,
  between: (from, to) => ({ days: 0, ms: to - from }),
};

/** Only loading Temporal is asynchronous, so a calendar can be used inside a transaction. */
export async function loadCalendar(zone: string | undefined): Promise<Calendar> {
  if (!zone) return UNZONED;
  const { Temporal } = await import('temporal-polyfill');
  const zoned = (at: number) => Temporal.Instant.fromEpochMilliseconds(Math.floor(at)).toZonedDateTimeISO(zone);
  // Clocks change in the small hours. Counting days from 03:00 keeps those hours out of a span's exact part,
  // so Monday 00:00 to Sunday 23:59 is seven days less a minute.
  const dayOf = (at: number) => zoned(at).toPlainDateTime().subtract({ hours: 3 }).toPlainDate();
  const add: Calendar['add'] = (at, { days, ms }) => zoned(at).add({ days }).epochMilliseconds + ms;

  return {
    add,
    between(from, to) {
      const days = to - from < LONGEST_SITTING ? 0 : dayOf(from).until(dayOf(to)).days;
      return { days, ms: to - add(from, { days, ms: 0 }) };
    },
  };
}
