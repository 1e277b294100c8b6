import { type Streaks, streaksOf } from '../daily/streaks.js';
import type { Runtime } from '../play/runtime.js';
import { countContestsEntered, findGameRecords, type GameRecord } from '../store/records.js';

export type { GameRecord };

export interface Stats {
  readonly records: readonly GameRecord[];
  readonly streaks: Streaks;
  readonly contests: number;
}

export function loadStats({ store, now }: Runtime, userId: string): Promise<Stats> {
  return store.read(async (db) => ({
    records: await findGameRecords(db, userId),
    streaks: await streaksOf(db, userId, now()),
    contests: await countContestsEntered(db, userId),
  }));
}
