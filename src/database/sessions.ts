import type { GameName } from '../games/list.js';
import { prepared } from './prepared.js';
import type { Db, SessionRow } from './tables.js';

const byId = prepared((db, { id }: { id: string }) => db.selectFrom('sessions').selectAll().where('id', '=', id));

export async function findSession(db: Db, id: string): Promise<SessionRow | undefined> {
  return (await byId(db, { id })).rows[0];
}

export function findOpenGame(
  db: Db,
  userId: string,
  channelId: string,
  game: GameName,
): Promise<SessionRow | undefined> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('userId', '=', userId)
    .where('channelId', '=', channelId)
    .where('game', '=', game)
    .where('ending', 'is', null)
    .where('contestId', 'is', null)
    .executeTakeFirst();
}

export function findRoundsOf(db: Db, contestId: string, userIds: readonly string[]): Promise<SessionRow[]> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('contestId', '=', contestId)
    .where('userId', 'in', userIds)
    .orderBy('round')
    .execute();
}

const roundsOfPlayer = prepared((db, { contestId, userId }: { contestId: string; userId: string }) =>
  db
    .selectFrom('sessions')
    .selectAll()
    .where('contestId', '=', contestId)
    .where('userId', '=', userId)
    .orderBy('round'),
);

export async function findRounds(db: Db, contestId: string, userId: string): Promise<SessionRow[]> {
  return (await roundsOfPlayer(db, { contestId, userId })).rows;
}

/** When each of a user's free games since `since` was started, oldest first. */
export async function findStartTimes(db: Db, userId: string, since: number): Promise<number[]> {
  const rows = await db
    .selectFrom('sessions')
    .select('startedAt')
    .where('userId', '=', userId)
    .where('startedAt', '>', since)
    .where('contestId', 'is', null)
    .orderBy('startedAt')
    .execute();
  return rows.map((row) => row.startedAt);
}

export async function insertSession(db: Db, session: SessionRow): Promise<void> {
  await db.insertInto('sessions').values(session).execute();
}

type Progress = Pick<SessionRow, 'id' | 'moves' | 'moveCount' | 'touchedAt'> & { readonly revision: number };

// It names no indexed column, so a move rewrites one page.
const progress = prepared((db, { id, revision, moves, moveCount, touchedAt }: Progress) =>
  db
    .updateTable('sessions')
    .set({ moves, moveCount, touchedAt })
    .where('id', '=', id)
    .where('moveCount', '=', revision),
);

export async function saveMove(db: Db, move: Progress): Promise<void> {
  const { numAffectedRows } = await progress(db, move);
  if (numAffectedRows !== 1n) throw new Error(`Session ${move.id} changed while its owner's key was held.`);
}

export async function updateSession(db: Db, id: string, change: Partial<SessionRow>): Promise<void> {
  await db.updateTable('sessions').set(change).where('id', '=', id).execute();
}

export async function deleteSession(db: Db, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

/** Deletes up to `limit` unfinished free games, and says how many went. */
export async function deleteIdleGames(db: Db, touchedBefore: number, limit: number): Promise<number> {
  const idle = db
    .selectFrom('sessions')
    .select('id')
    .where('ending', 'is', null)
    .where('contestId', 'is', null)
    .where('touchedAt', '<', touchedBefore)
    .limit(limit);
  const result = await db
    .deleteFrom('sessions')
    .where('id', 'in', idle)
    .where('touchedAt', '<', touchedBefore)
    .executeTakeFirstOrThrow();
  return Number(result.numDeletedRows);
}

export interface RoundProgress {
  readonly round: number;
  readonly begun: number;
  readonly solved: number;
  readonly atPar: number;
}

/** Without the players who were removed and, `inPublic`, those whose entry has a copy from the deadline. */
export function findRoundProgress(db: Db, contestId: string, inPublic = false): Promise<RoundProgress[]> {
  const apart = db
    .selectFrom('entries')
    .select('userId')
    .where('contestId', '=', contestId)
    .where((eb) => (inPublic ? eb('removed', '=', 1).or('atDeadline', 'is not', null) : eb('removed', '=', 1)));
  return db
    .selectFrom('sessions')
    .select((eb) => [
      eb.ref('round').$notNull().as('round'),
      eb.fn.countAll<number>().as('begun'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').as('solved'),
      eb.fn.countAll<number>().filterWhere('ending', '=', 'won').filterWhereRef('moveCount', '<=', 'par').as('atPar'),
    ])
    .where('contestId', '=', contestId)
    .where('userId', 'not in', apart)
    .groupBy('round')
    .execute();
}

/** When each player last did something in a round. */
export async function findLastMoves(db: Db, contestId: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('sessions')
    .select((eb) => ['userId', eb.fn.max('touchedAt').as('at')])
    .where('contestId', '=', contestId)
    .groupBy('userId')
    .execute();
  return new Map(rows.map(({ userId, at }) => [userId, at]));
}

export function findRoundResults(
  db: Db,
  contestId: string,
): Promise<Pick<SessionRow, 'userId' | 'round' | 'points' | 'moveCount'>[]> {
  return db
    .selectFrom('sessions')
    .select(['userId', 'round', 'points', 'moveCount'])
    .where('contestId', '=', contestId)
    .execute();
}
