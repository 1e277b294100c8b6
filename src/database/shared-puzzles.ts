import type { Db, SharedPuzzleRow } from './tables.js';

export function findSharedPuzzle(db: Db, contestId: string, round: number): Promise<SharedPuzzleRow | undefined> {
  return db
    .selectFrom('sharedPuzzles')
    .selectAll()
    .where('contestId', '=', contestId)
    .where('round', '=', round)
    .executeTakeFirst();
}

/** Of two that are dealt at once, the first stays. Gives that one. */
export function keepSharedPuzzle(db: Db, row: SharedPuzzleRow): Promise<SharedPuzzleRow> {
  return db
    .insertInto('sharedPuzzles')
    .values(row)
    .onConflict((conflict) => conflict.columns(['contestId', 'round']).doUpdateSet({ round: row.round }))
    .returningAll()
    .executeTakeFirstOrThrow();
}
