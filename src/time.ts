export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In UTC. */
export function startOfDay(time: number): number {
  return Math.floor(time / DAY) * DAY;
}

/** The UTC date, such as `2027-01-31`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
