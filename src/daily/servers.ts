import type { Db } from '../database/tables.js';
import { DAILY_ROUNDS } from '../play/competition.js';
import { bestFirst, type Ranked, ranked, type Score } from '../play/standings.js';
import type { Actor } from '../runtime.js';

// A daily belongs to no server. A server's boards list those who played it or shared it there.

/** Stores the player's name in this server. A look at a finished daily only renames them: it `adds` no one. */
export async function noteDailyServer(
  db: Db,
  { guildId, userId, name }: Actor,
  contestId: string,
  adds: boolean,
): Promise<void> {
  if (!guildId) return;
  const place = { contestId, guildId, userId };
  const query = adds
    ? db
        .insertInto('dailyPlaces')
        .values({ ...place, name })
        .onConflict((conflict) => conflict.columns(['contestId', 'guildId', 'userId']).doUpdateSet({ name }))
    : db
        .updateTable('dailyPlaces')
        .set({ name })
        .where((eb) => eb.and(place));
  await query.execute();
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
