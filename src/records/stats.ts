import { type Streaks, streaksOf } from '../daily/streaks.js';
import { countRaces } from '../database/races.js';
import {
  countContestsEntered,
  countPracticeGames,
  findGameRecords,
  findRecentPoints,
  type GameRecord,
} from '../database/records.js';
import type { Db } from '../database/tables.js';
import { GAME_NAMES, type GameName } from '../games/list.js';
import type { Runtime } from '../runtime.js';

export type { GameRecord };

const GAMES_COMPARED = 10;

/** The mean points of the latest `count` games of one kind, and of as many before them. */
export interface Progress {
  readonly game: GameName;
  readonly count: number;
  readonly recent: number;
  readonly earlier: number;
}

export interface Stats {
  readonly progress: readonly Progress[];
  readonly practice: readonly { readonly game: GameName; readonly count: number }[];
  readonly records: readonly GameRecord[];
  readonly streaks: Streaks;
  readonly contests: number;
  readonly races: { readonly entered: number; readonly won: number };
}

async function progressOf(db: Db, userId: string): Promise<Progress[]> {
  const progress: Progress[] = [];
  for (const game of GAME_NAMES) {
    const points = await findRecentPoints(db, userId, game, 2 * GAMES_COMPARED);
    const count = Math.floor(points.length / 2);
    const mean = (from: number): number =>
      Math.round(points.slice(from, from + count).reduce((sum, it) => sum + it, 0) / count);
    if (count > 0) progress.push({ game, count, recent: mean(0), earlier: mean(count) });
  }
  return progress;
}

export function loadStats({ store, now }: Runtime, userId: string): Promise<Stats> {
  return store.read(async (db) => ({
    records: await findGameRecords(db, userId),
    progress: await progressOf(db, userId),
    practice: await countPracticeGames(db, userId),
    streaks: await streaksOf(db, userId, now()),
    contests: await countContestsEntered(db, userId),
    races: await countRaces(db, userId),
  }));
}
