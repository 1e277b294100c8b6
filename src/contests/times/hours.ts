// chrono knows no `24:00`, takes Friday's midnight for its start, and guesses an hour for `evening`. So the time of
// day is taken out here, and chrono reads the day from what is left.

export interface TimeOfDay {
  /** Since the day began: 1440 is its end. A plain `midnight` may be either end. */
  readonly minutes: number | 'midnight';
  readonly seconds: number;
  /** A typed offset from UTC, such as `+05:30`. */
  readonly offset?: string;
}

export const END_OF_DAY = 24 * 60;

const PERIOD = /\b(?:in the )?(morning|afternoon|evening|night)\b/;
const NAMED = /\b(?:noon|midday|midnight)\b/;
const START = /(?<![\w:./+-])/.source;
/** Best first. A number is a time only if something marks it as one: `10.03` may be a date. */
const CLOCKS: readonly RegExp[] = [
  /(?<hour>\d\d?)(?:[:.]?(?<minute>\d\d)(?::(?<second>\d\d))?)? ?(?<half>[ap])\.? ?m\b\.?/,
  /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.0+)?)?(?![\d:])/,
  /(?<=\bat )(?<hour>\d\d?)(?:\.(?<minute>\d\d))?(?![\w./-])/,
  /(?<hour>\d\d?)\.(?<minute>00|1[3-9]|[2-5]\d)(?![\w./-])/,
  /(?<hour>\d\d?) ?o['’]?clock/,
  // The 12 of `March 12 noon` is the day.
  /(?<!(?<!\d\w* )\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)\w* )(?<hour>12)(?= (?:noon|midday|midnight))/,
].map(({ source }) => new RegExp(START + source));

/** A minus needs `UTC` before it, or `9:00-10:00` would be an offset. */
const OFFSET = /(?:(?:\b|(?<=\d))(?:utc|gmt|z)|(?=\+))(?: ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?$/;

function takeOffset(text: string): { rest: string; offset?: string } {
  const spaced = text.replace(/^(\d{4}-\d\d-\d\d)t([\d:.]+)(-?)/, (_, date, time, minus) =>
    minus ? `${date} ${time} utc-` : `${date} ${time}`,
  );
  const match = OFFSET.exec(spaced);
  if (!match) return { rest: spaced };
  const [, sign = '+', hours = '0', minutes = '00'] = match;
  return { rest: spaced.slice(0, match.index), offset: `${sign}${hours.padStart(2, '0')}:${minutes}` };
}

/** The hour of 24, or nothing if the words around it contradict it or leave it open. */
function hourOf(hour: number, marks: readonly string[], bare: boolean): number | undefined {
  const has = (...words: string[]): boolean => words.some((word) => marks.includes(word));
  if (has('midnight')) return hour % 12 === 0 ? 24 : undefined;
  if (has('noon', 'midday')) return [11, 12, 13, 1].includes(hour) ? (hour === 1 ? 13 : hour) : undefined;
  // The small hours of `Friday night` are on Saturday, and not everyone means that.
  if (has('night') && hour < 6) return undefined;
  if (has('night', 'evening') && hour === 12) return 24;
  const [early, late] = [has('a', 'morning'), has('p', 'afternoon', 'evening', 'night')];
  if (early) return late || hour > 12 || (hour === 12 && !has('a')) ? undefined : hour % 12;
  if (late) return hour === 0 ? undefined : hour > 12 ? hour : (hour % 12) + 12;
  // Nobody who types `at 5` means five in the morning, but we do not guess.
  return bare && hour >= 1 && hour <= 6 ? undefined : hour;
}

/** Splits English text into its time of day, if it has one, and the rest. Nothing if the time is vague or impossible. */
export function takeTimeOfDay(text: string): { time?: TimeOfDay; rest: string } | undefined {
  const { rest: line, offset } = takeOffset(
    text.replace('tonight', 'today night').replace(/^this (?=morn|after|even)/, 'today '),
  );
  const clock = CLOCKS.map((pattern) => pattern.exec(line)).find(Boolean);
  const [period, named] = [PERIOD.exec(line)?.[1], NAMED.exec(line)?.[0]];
  // The semicolon keeps chrono from joining what stood on either side.
  const unclocked = clock ? `${line.slice(0, clock.index)} ; ${line.slice(clock.index + clock[0].length)}` : line;
  const rest = unclocked.replace(PERIOD, ' ; ').replace(NAMED, ' ; ');
  if (!clock && !named) return period || offset ? undefined : { rest };

  const { hour = '12', minute, second = '0', half } = clock?.groups ?? {};
  const marks = [half, period, named].filter((mark) => mark !== undefined);
  const [hours, minutes, seconds] = [hourOf(Number(hour), marks, !minute), Number(minute ?? 0), Number(second)];
  if (hours === undefined || minutes > 59 || seconds > 59) return undefined;
  if (hours * 60 + minutes + seconds / 60 > END_OF_DAY) return undefined;
  return { time: { minutes: named === 'midnight' && !period ? named : hours * 60 + minutes, seconds, offset }, rest };
}
