import { claimEvent } from './contests.js';
import type { Store } from './store.js';

const PROBE = 'health';

/** Makes a real write and takes it back, since a locked file or a full disk can still be read. */
export async function isWritable(store: Store): Promise<boolean> {
  try {
    await store.write(PROBE, async (db) => {
      await claimEvent(db, PROBE, 0);
      await db.deleteFrom('handledEvents').where('id', '=', PROBE).execute();
    });
    return true;
  } catch {
    return false;
  }
}
