import { type Streaks, streaksOf } from '../daily/streaks.js';
import type { Runtime } from '../play/runtime.js';
import { countRaces } from '../store/races.js';
import { countContestsEntered, findGameRecords, type GameRecord } from '../store/records.js';

export type { GameRecord };

export interface Stats {
  readonly records: readonly GameRecord[];
  readonly streaks: Streaks;
  readonly contests: number;
  readonly races: { readonly entered: number; readonly won: number };
}

export function loadStats({ store, now }: Runtime, userId: string): Promise<Stats> {
  return store.read(async (db) => ({
    records: await findGameRecords(db, userId),
    streaks: await streaksOf(db, userId, now()),
    contests: await countContestsEntered(db, userId),
    races: await countRaces(db, userId),
  }));
}
