import { sql } from 'kysely';
import { prepared } from '../database/prepared.js';
import type { ContestRow, Db, EntryRow, IdKind } from '../database/tables.js';
import type { GameName } from '../games/list.js';
import { DAY, dateOf } from '../time.js';

export type Contest = ContestRow;
export type Entry = EntryRow;
export type { IdKind };

/** A contest, a race or a daily, as far as playing its rounds goes. A daily has no row: its id says it all. */
export interface Competition
  extends Omit<
    Contest,
    'kind' | 'channelId' | 'nameKey' | 'createdAt' | 'lengthMs' | 'debriefed' | `card${string}` | `results${string}`
  > {
  readonly kind: Contest['kind'] | 'daily';
}

/** Stored rounds and streaks depend on these two, so a new game changes neither. */
export const MIXED: readonly GameName[] = ['commute', 'hunt', 'map'];
export const DAILY_ROUNDS = 3;

export const MAX_PLAYERS = { contest: 5000, race: 100, daily: Infinity } as const;
export const MAX_ROUNDS = 10;
export const TEAM_NAMES = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Brown', 'White'] as const;

const DAILY = 'daily-';

export function dailyId(time: number): string {
  return DAILY + dateOf(time);
}

export function isDaily(id: string): boolean {
  return id.startsWith(DAILY);
}

export function dailyDate(id: string): string {
  return id.slice(DAILY.length);
}

/** A daily takes new players on its own day only, and whoever has begun it has the next day to finish. */
export function dailyOf(id: string, now: number): Competition {
  const opensAt = Date.parse(dailyDate(id));
  return {
    id,
    kind: 'daily',
    guildId: '',
    termChannelId: '',
    parentId: null,
    name: dailyDate(id),
    game: 'mixed',
    level: 'medium',
    rounds: DAILY_ROUNDS,
    teams: 0,
    anonymous: 0,
    askId: null,
    language: 'en',
    status: id === dailyId(now) ? 'open' : 'finished',
    opensAt,
    endsAt: opensAt + 2 * DAY,
  };
}

export async function loadCompetition(db: Db, id: string, now: number): Promise<Competition | undefined> {
  return isDaily(id) ? dailyOf(id, now) : findContest(db, id);
}

export function isLive({ status }: Competition): boolean {
  return status === 'scheduled' || status === 'open';
}

export function gameOfRound({ game }: Competition, round: number): GameName {
  return game === 'mixed' ? (MIXED[(round - 1) % MIXED.length] ?? 'commute') : game;
}

export function deadlineOf({ opensAt, endsAt }: Competition, entry: Entry | undefined): number {
  return entry ? opensAt + Math.round((endsAt - opensAt) * entry.timeFactor) + entry.extraMs : endsAt;
}

export function isLate(competition: Competition, entry: Entry | undefined, at: number): boolean {
  return at >= deadlineOf(competition, entry);
}

/** Whether the player has rounds left, and time and leave to play them. */
export function canPlayOn(competition: Competition, entry: Entry | undefined, at: number): boolean {
  return !entry?.removed && entry?.roundsDone !== competition.rounds && !isLate(competition, entry, at);
}

/** The mean of the rounds' points, where a round not played counts as 0. */
export function scoreOf({ rounds }: Pick<Competition, 'rounds'>, { points }: Pick<Entry, 'points'>): number {
  return points / rounds;
}

// SQLite uses a partial index only for a condition with the same literals, so these take no parameters.
export const IS_LIVE = sql<boolean>`status in ('scheduled', 'open')`;

const byId = prepared((db, { id }: { id: string }) => db.selectFrom('contests').selectAll().where('id', '=', id));

export async function findContest(db: Db, id: string): Promise<ContestRow | undefined> {
  return (await byId(db, { id })).rows[0];
}

export function findLiveContests(db: Db): Promise<ContestRow[]> {
  return db.selectFrom('contests').selectAll().where(IS_LIVE).where('kind', '=', 'contest').execute();
}
