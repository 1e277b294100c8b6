import { asOf, type Competition, newCompetition } from '../play/competition.js';
import { DAY, dateOf, startOfDay } from '../time.js';

// A daily has no row of its own: its id, such as `daily-2027-01-31`, says it all. Days and weeks are those of UTC.

export const DAILY_PREFIX = 'daily-';
/** Stored streaks depend on it, so a new game does not change it. */
export const DAILY_ROUNDS = 3;

export function dailyId(time: number): string {
  return DAILY_PREFIX + dateOf(time);
}

export function isDailyId(id: string): boolean {
  return id.startsWith(DAILY_PREFIX);
}

export function openingOf(id: string): number {
  return Date.parse(id.slice(DAILY_PREFIX.length));
}

/** A daily stays open until the end of the next day, so that friends in any time zone can play the same one. */
export function dailyOf(id: string, now: number): Competition {
  const opensAt = openingOf(id);
  const times = { createdAt: opensAt, opensAt, endsAt: opensAt + 2 * DAY };
  const rounds = { game: 'mixed', level: 'medium', levels: { map: 'expert' }, rounds: DAILY_ROUNDS } as const;
  return asOf(newCompetition('daily', { id, name: dateOf(opensAt), ...rounds, ...times }), now);
}

/** The start of the Monday of this moment's week. */
export function mondayOf(time: number): number {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return startOfDay(time) - daysSinceMonday * DAY;
}
