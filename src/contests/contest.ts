import { GAME_NAMES, type GameName } from '../games/index.js';
import { findContest } from '../store/contests.js';
import type { ContestRow, Db, EntryRow, IdKind } from '../store/tables.js';
import { DAY, dateOf } from '../time.js';

export type Contest = ContestRow;
export type Entry = EntryRow;
export type { IdKind };

export const MOST_PLAYERS = 5000;
export const MOST_ROUNDS = 10;
export const TEAM_NAMES = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Brown', 'White'] as const;

/** What playing rounds needs to know. A daily has terms too, though it has no row. */
export type Terms = Pick<
  Contest,
  'id' | 'name' | 'game' | 'level' | 'rounds' | 'teams' | 'anonymous' | 'askId' | 'status' | 'opensAt' | 'endsAt'
>;

const DAILY = 'daily-';
export const DAILY_ROUNDS = GAME_NAMES.length;

export function dailyId(time: number): string {
  return DAILY + dateOf(time);
}

export function isDaily(contestId: string): boolean {
  return contestId.startsWith(DAILY);
}

export function dailyDate(contestId: string): string {
  return contestId.slice(DAILY.length);
}

/** A daily takes new players on its own day only, and whoever has begun it has the next day to finish. */
export function dailyTerms(id: string, now: number): Terms {
  const status = id === dailyId(now) ? 'open' : 'finished';
  const name = `Daily ${dailyDate(id)}`;
  return {
    id,
    name,
    game: 'mixed',
    level: 'medium',
    rounds: DAILY_ROUNDS,
    teams: 0,
    anonymous: 0,
    askId: null,
    status,
    opensAt: 0,
    endsAt: nextDailyAt(id) + DAY,
  };
}

/** When the daily after this one opens. */
export function nextDailyAt(contestId: string): number {
  return Date.parse(dailyDate(contestId)) + DAY;
}

export async function loadTerms(db: Db, id: string, now: number): Promise<Terms | undefined> {
  return isDaily(id) ? dailyTerms(id, now) : findContest(db, id);
}

export function isLive({ status }: Terms): boolean {
  return status === 'scheduled' || status === 'open';
}

export function gameOfRound({ game }: Terms, round: number): GameName {
  return game === 'mixed' ? (GAME_NAMES[(round - 1) % GAME_NAMES.length] ?? 'commute') : game;
}

export function deadlineOf({ endsAt }: Terms, entry: Entry | undefined): number {
  return endsAt + (entry?.extraMs ?? 0);
}

/** The mean of the rounds' points, where a round not played counts as 0. */
export function scoreOf({ rounds }: Pick<Terms, 'rounds'>, { points }: Pick<Entry, 'points'>): number {
  return points / rounds;
}

export function retriedRounds({ retried }: Entry): number[] {
  return retried === '' ? [] : retried.split(',').map(Number);
}

export function teamName(team: number): string {
  return TEAM_NAMES[team - 1] ?? '';
}
