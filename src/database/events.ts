import type { Store } from './store.js';
import type { Db } from './tables.js';

/** Returns true the first time that an event is seen. */
export async function claimEvent(db: Db, id: string, now: number): Promise<boolean> {
  const result = await db
    .insertInto('handledEvents')
    .values({ id, handledAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return result.numInsertedOrUpdatedRows === 1n;
}

export async function wasClaimed(db: Db, id: string): Promise<boolean> {
  return Boolean(await db.selectFrom('handledEvents').select('id').where('id', '=', id).executeTakeFirst());
}

export async function deleteEventsBefore(db: Db, time: number): Promise<void> {
  await db.deleteFrom('handledEvents').where('handledAt', '<', time).execute();
}

const PROBE = 'health';

/** Makes a real write and takes it back, since a locked file or a full disk can still be read. */
export async function isWritable(store: Store): Promise<boolean> {
  try {
    await store.write('chore:health', async (db) => {
      await claimEvent(db, PROBE, 0);
      await db.deleteFrom('handledEvents').where('id', '=', PROBE).execute();
    });
    return true;
  } catch {
    return false;
  }
}
