import type { Db } from '../database/tables.js';
import { DAILY_ROUNDS } from '../play/competition.js';
import { bestFirst, type Ranked, ranked, type Score } from '../play/standings.js';
import type { Actor } from '../runtime.js';

// A daily belongs to no server. A server's boards list those who played it or shared it there.

/** Puts each player on the boards of the server that they are in, under the name that they have there. */
export async function addToServerBoards(db: Db, contestId: string, actors: readonly Actor[]): Promise<void> {
  const places = actors.flatMap(({ guildId, userId, name }) => (guildId ? [{ contestId, guildId, userId, name }] : []));
  if (places.length === 0) return;
  await db
    .insertInto('dailyPlaces')
    .values(places)
    .onConflict((conflict) =>
      conflict.columns(['contestId', 'guildId', 'userId']).doUpdateSet((eb) => ({ name: eb.ref('excluded.name') })),
    )
    .execute();
}

export async function renameOnServerBoards(db: Db, contestId: string, { guildId, userId, name }: Actor): Promise<void> {
  if (!guildId) return;
  await db
    .updateTable('dailyPlaces')
    .set({ name })
    .where((eb) => eb.and({ contestId, guildId, userId }))
    .execute();
}

export async function isMissingFromServerBoards(
  db: Db,
  contestId: string,
  { guildId, userId }: Actor,
): Promise<boolean> {
  if (!guildId) return false;
  const place = db
    .selectFrom('dailyPlaces')
    .select('userId')
    .where((eb) => eb.and({ contestId, guildId, userId }));
  return !(await place.executeTakeFirst());
}

export interface DailyTotal extends Score {
  readonly userId: string;
  readonly name: string;
}

/** Each player's finished dailies in a server, added up, best first. A player has the name of their latest. */
export async function rankDailies(
  db: Db,
  guildId: string,
  contestIds: readonly string[],
): Promise<Ranked<DailyTotal>[]> {
  const rows = await db
    .selectFrom('dailyPlaces')
    .innerJoin('entries', (join) =>
      join.onRef('entries.contestId', '=', 'dailyPlaces.contestId').onRef('entries.userId', '=', 'dailyPlaces.userId'),
    )
    .select(['entries.userId', 'dailyPlaces.name', 'points', 'roundsDone', 'wonMoves', 'playedMs'])
    .where('dailyPlaces.contestId', 'in', contestIds)
    .where('guildId', '=', guildId)
    .orderBy('dailyPlaces.contestId')
    .orderBy('dailyPlaces.userId')
    .execute();
  const totals = new Map<string, DailyTotal>();
  for (const row of rows.filter(({ roundsDone }) => roundsDone === DAILY_ROUNDS)) {
    const { points = 0, wonMoves = 0, playedMs = 0 } = totals.get(row.userId) ?? {};
    totals.set(row.userId, {
      ...row,
      points: points + row.points,
      wonMoves: wonMoves + row.wonMoves,
      playedMs: playedMs + row.playedMs,
    });
  }
  return ranked([...totals.values()], bestFirst({ kind: 'daily', rounds: DAILY_ROUNDS }));
}
