import { deleteEventsBefore } from '../database/events.js';
import { deleteSpentAttempts, findContestsWithSpentAttempts } from '../database/personal.js';
import { isLive, loadCompetition } from '../play/competition.js';
import { sweepIdleGames } from '../play/start.js';
import type { Runtime } from '../runtime.js';
import { DAY } from '../time.js';
import { scrubErased } from './privacy.js';

/** In the server's own time zone. A large file is rewritten only then. */
const QUIET_HOUR = 3;

/** Drops what is no longer needed: idle free games, the fingerprints of closed attempts, old event ids, and erased bytes. */
export async function sweep(runtime: Runtime): Promise<void> {
  const now = runtime.now();
  await sweepIdleGames(runtime);
  await runtime.store.write('sweep', async (db) => {
    for (const contestId of await findContestsWithSpentAttempts(db)) {
      const competition = await loadCompetition(db, contestId, now);
      if (!competition || !isLive(competition)) await deleteSpentAttempts(db, contestId);
    }
    await deleteEventsBefore(db, now - DAY);
  });
  await scrubErased(runtime, new Date(now).getHours() === QUIET_HOUR);
}
