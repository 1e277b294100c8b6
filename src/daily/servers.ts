import type { Db } from '../database/tables.js';
import type { Entry } from '../play/entry.js';
import type { Actor } from '../runtime.js';
import { DAILY_ROUNDS } from './days.js';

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

/** For a press on a daily's board. A look at a finished daily puts no one on a server's boards, and only renames them. */
export async function updateServerBoards(db: Db, { contestId, roundsDone }: Entry, actor: Actor): Promise<void> {
  const { guildId, userId, name } = actor;
  if (roundsDone < DAILY_ROUNDS) return addToServerBoards(db, contestId, [actor]);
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
