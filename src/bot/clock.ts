import { type REST, RESTEvents } from 'discord.js';
import { SECOND } from '../time.js';

/** A response's date is in whole seconds, and a busy process reads it late. */
const SLACK_MS = 5 * SECOND;

/** Discord's time, whatever the machine's clock says. It may be a moment behind, but is never ahead. */
export interface Clock {
  now(): number;
  /** Takes a time that Discord has given. */
  hasReached(time: number): void;
}

export function followDiscord(rest: REST): Clock {
  let origin: number | undefined;
  const now = (): number => (origin === undefined ? Date.now() : Math.floor(origin + performance.now()));
  const setTo = (time: number): void => {
    origin = time - performance.now();
  };
  rest.on(RESTEvents.Response, (_, { headers }) => {
    const date = Date.parse(headers.get('date') ?? '');
    if (date && (origin === undefined || date > now() || date < now() - SLACK_MS)) setTo(date);
  });
  return { now, hasReached: (time) => void (time > now() && setTo(time)) };
}
