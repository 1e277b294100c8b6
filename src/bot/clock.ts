import { type REST, RESTEvents } from 'discord.js';
import { SECOND } from '../time.js';

/** A response's date is in whole seconds, and a busy process reads it late. */
const TOLERANCE_MS = 5 * SECOND;

/** Discord's time, whatever the machine's clock says. */
export interface Clock {
  now(): number;
  /** Takes the time in an interaction's id. */
  hasReached(time: number): void;
}

function lowerMedian(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? Infinity;
}

/**
 * A clock that is ahead ends contests for good, while one that is behind only posts their results late. So this one
 * starts from the machine's time, and only an interaction's id moves it forward. The `Date` of a response, which any
 * proxy may have written, can only set it back, and never to before the newest interaction.
 */
export function followDiscord(rest: REST): Clock {
  // Times are kept as offsets from the monotonic clock, so that changing the machine's clock changes nothing.
  const offsetOf = (time: number): number => time - performance.now();
  let offset = offsetOf(Date.now());
  /** The last three readings of Discord's time. Their median outvotes one wrong date. */
  let readings: number[] = [];
  let newestInteraction = 0;
  const now = (): number => Math.floor(offset + performance.now());

  rest.on(RESTEvents.Response, (_, { headers }) => {
    const date = Date.parse(headers.get('date') ?? '');
    if (Number.isNaN(date)) return;
    readings = [...readings.slice(-2), offsetOf(date)];
    const agreed = Math.max(lowerMedian(readings), offsetOf(newestInteraction));
    if (agreed < offset - TOLERANCE_MS) offset = agreed;
  });

  function hasReached(time: number): void {
    if (newestInteraction === 0 || time > now()) {
      offset = offsetOf(time);
      readings = [offset, offset];
    }
    newestInteraction = Math.max(newestInteraction, time);
  }

  return { now, hasReached };
}
