import { sql } from 'kysely';
import { prepared } from '../database/prepared.js';
import type { ContestRow, Db } from '../database/tables.js';
import type { Level } from '../games/game.js';
import { type GameName, hasLevel } from '../games/list.js';
import type { Detail } from '../user-error.js';
import { KINDS, type KindName } from './kinds.js';

/** A contest or a race: a competition that has a row. */
export type Contest = ContestRow;

/** A contest, a race or a daily. A daily has no row, since its id says it all. */
export type Competition = Omit<Contest, 'kind'> & {
  readonly kind: KindName;
  /** The games that are played on another level than the rest. */
  readonly levels?: Partial<Record<GameName, Level>>;
};

/** Stored rounds depend on this order, so a new game does not change it. */
const MIXED: readonly GameName[] = ['commute', 'hunt', 'map'];

export const MAX_ROUNDS = 10;
export const TEAM_NAMES = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Brown', 'White'] as const;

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
    termEndedAt: 0,
    parentId: null,
    nameKey: given.id,
    teams: 0,
    anonymous: 0,
    askId: null,
    language: 'en',
    status: given.opensAt > given.createdAt ? 'scheduled' : 'open',
    lengthMs: given.endsAt - given.opensAt,
    extendedUntil: 0,
    endedOffline: 0,
    cardId: null,
    resultsId: null,
    cardChanges: 0,
    resultsChanges: 0,
    debriefed: 0,
    ...given,
  };
}

export function isLive({ status }: Competition): boolean {
  return status === 'scheduled' || status === 'open';
}

/** With the status that it has at this moment. Its row may lag behind that, or be ahead of a command that arrives late. */
export function asOf<It extends Competition>(competition: It, at: number): It {
  if (competition.status === 'cancelled') return competition;
  if (at >= competition.endsAt) return { ...competition, status: 'finished' };
  return { ...competition, status: at < competition.opensAt ? 'scheduled' : 'open' };
}

/** Until when anyone may play. It is after the end if a host has since given everyone extra time. */
export function classDeadlineOf({ endsAt, extendedUntil }: Competition): number {
  return Math.max(endsAt, extendedUntil);
}

/** For a refusal. A race has no name of its own, so each reader gets their own word for it. */
export function nameOf({ kind, name }: Competition): Detail {
  return kind === 'race' ? { sentence: 'race.name' } : name;
}

export function gameOfRound({ game }: Competition, round: number): GameName {
  return game === 'mixed' ? (MIXED[(round - 1) % MIXED.length] ?? 'commute') : game;
}

/** A game that lacks the competition's level is played on hard. */
export function levelOfRound(competition: Competition, round: number): Level {
  const game = gameOfRound(competition, round);
  const level = competition.levels?.[game] ?? competition.level;
  return hasLevel(game, level) ? level : 'hard';
}

// SQLite uses a partial index only for a condition with the same literals, so this takes no parameters.
export const IS_LIVE = sql<boolean>`status in ('scheduled', 'open')`;

const byId = prepared((db, { id }: { id: string }) => db.selectFrom('contests').selectAll().where('id', '=', id));

export async function findContest(db: Db, id: string): Promise<Contest | undefined> {
  return (await byId(db, { id })).rows[0];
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
  const canReopen = KINDS[contest.kind].hasExtraTime && changed.status !== 'cancelled';
  if (!isLive(changed) && !canReopen)
    await db.deleteFrom('spentAttempts').where('contestId', '=', contest.id).execute();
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
