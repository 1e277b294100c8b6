import { DAILY_ROUNDS, dailyDate, isDaily } from '../rounds/competition.js';
import { findEntriesOf } from '../store/entries.js';
import type { Db } from '../store/tables.js';
import { DAY } from '../time.js';

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

/** Runs of days whose daily was finished, whatever the score. A streak lives on until a whole day is missed. */
export async function streaksOf(db: Db, userId: string, now: number): Promise<Streaks> {
  const days = (await findEntriesOf(db, userId))
    .filter((entry) => isDaily(entry.contestId) && entry.roundsDone === DAILY_ROUNDS)
    .map((entry) => Date.parse(dailyDate(entry.contestId)) / DAY)
    .sort((a, b) => a - b);
  let run = 0;
  let best = 0;
  let last = -Infinity;
  for (const day of days) {
    run = day === last + 1 ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  return { current: last >= Math.floor(now / DAY) - 1 ? run : 0, best };
}
