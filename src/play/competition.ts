import { sql } from 'kysely';
import { prepared } from '../database/prepared.js';
import type { ContestRow, Db } from '../database/tables.js';
import type { GameName } from '../games/list.js';
import { DAY, dateOf } from '../time.js';
import type { KindName } from './kinds.js';

/** A contest or a race: a competition that has a row. */
export type Contest = ContestRow;

/** A contest, a race or a daily. A daily has no row, since its id says it all. */
export type Competition = Omit<Contest, 'kind'> & { readonly kind: KindName };

/** Stored rounds and streaks depend on these two, so a new game changes neither. */
const MIXED: readonly GameName[] = ['commute', 'hunt', 'map'];
export const DAILY_ROUNDS = 3;

export const MAX_ROUNDS = 10;
export const TEAM_NAMES = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Brown', 'White'] as const;
export const DAILY_PREFIX = 'daily-';

type Essentials = Pick<Competition, 'id' | 'name' | 'game' | 'level' | 'rounds' | 'createdAt' | 'opensAt' | 'endsAt'>;

/** Builds a competition of any kind. What is left out is as for one that belongs to no channel. */
export function newCompetition<Kind extends KindName>(
  kind: Kind,
  given: Essentials & Partial<Omit<Competition, 'kind'>>,
): Competition & { readonly kind: Kind } {
  return {
    kind,
    guildId: '',
    channelId: '',
    termChannelId: '',
    parentId: null,
    nameKey: given.id,
    teams: 0,
    anonymous: 0,
    askId: null,
    language: 'en',
    status: given.opensAt > given.createdAt ? 'scheduled' : 'open',
    lengthMs: given.endsAt - given.opensAt,
    cardId: null,
    resultsId: null,
    cardChanges: 0,
    resultsChanges: 0,
    debriefed: 0,
    ...given,
  };
}

export function dailyId(time: number): string {
  return DAILY_PREFIX + dateOf(time);
}

/** A daily stays open until the end of the next day, so that friends in any time zone can play the same one. */
export function dailyOf(id: string, now: number): Competition {
  const name = id.slice(DAILY_PREFIX.length);
  const opensAt = Date.parse(name);
  const times = { createdAt: opensAt, opensAt, endsAt: opensAt + 2 * DAY };
  return asOf(
    newCompetition('daily', { id, name, game: 'mixed', level: 'medium', rounds: DAILY_ROUNDS, ...times }),
    now,
  );
}

export function isLive({ status }: Competition): boolean {
  return status === 'scheduled' || status === 'open';
}

/** With the status that it has at this moment, which its row may not have caught up with. */
export function asOf<It extends Competition>(competition: It, at: number): It {
  if (!isLive(competition) || at < competition.opensAt) return competition;
  return { ...competition, status: at < competition.endsAt ? 'open' : 'finished' };
}

export function gameOfRound({ game }: Competition, round: number): GameName {
  return game === 'mixed' ? (MIXED[(round - 1) % MIXED.length] ?? 'commute') : game;
}

// SQLite uses a partial index only for a condition with the same literals, so this takes no parameters.
export const IS_LIVE = sql<boolean>`status in ('scheduled', 'open')`;

const byId = prepared((db, { id }: { id: string }) => db.selectFrom('contests').selectAll().where('id', '=', id));

export async function findContest(db: Db, id: string): Promise<Contest | undefined> {
  return (await byId(db, { id })).rows[0];
}

export async function findCompetition(db: Db, id: string, now: number): Promise<Competition | undefined> {
  return id.startsWith(DAILY_PREFIX) ? dailyOf(id, now) : findContest(db, id);
}

export function findLiveContests(db: Db): Promise<Contest[]> {
  return db.selectFrom('contests').selectAll().where(IS_LIVE).where('kind', '=', 'contest').execute();
}

export async function updateContest(db: Db, id: string, change: Partial<Contest>): Promise<void> {
  await db.updateTable('contests').set(change).where('id', '=', id).execute();
}

/** Stores a change, and has the card and the results show it. */
export async function changeContest(db: Db, contest: Contest, change: Partial<Contest>): Promise<Contest> {
  const changed = { ...contest, ...change };
  await updateContest(db, contest.id, change);
  await markCardStale(db, contest.id);
  if (!isLive(changed)) await db.deleteFrom('spentAttempts').where('contestId', '=', contest.id).execute();
  return changed;
}

/**
 * Counts a change for the card, and for the final results once there are any. `cards/updater.ts` sends it on. A
 * transaction writes a contest's row after its entries' rows, never before, so that two cannot deadlock.
 */
export async function markCardStale(db: Db, id: string, shownOn: 'card' | 'both' = 'both'): Promise<void> {
  const hasResults = sql<number>`case when kind = 'contest' and (status = 'finished' or results_id is not null) then 1 else 0 end`;
  await db
    .updateTable('contests')
    .set((eb) => ({
      cardChanges: eb('cardChanges', '+', 1),
      resultsChanges: eb('resultsChanges', '+', shownOn === 'both' ? hasResults : 0),
    }))
    .where('id', '=', id)
    .execute();
}

/** With all that their players have left behind. */
export async function deleteContests(db: Db, ids: readonly string[]): Promise<void> {
  for (const table of ['sessions', 'entries', 'spentAttempts', 'teamRemainders', 'races', 'sharedPuzzles'] as const) {
    await db.deleteFrom(table).where('contestId', 'in', ids).execute();
  }
  await db.deleteFrom('contests').where('id', 'in', ids).execute();
}
