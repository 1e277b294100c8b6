import { findRoundsOf, type Session } from '../play/session.js';
import { type Leaderboard, loadLeaderboard } from '../records/leaderboard.js';
import type { Runtime } from '../runtime.js';
import { dailyId } from './days.js';

export interface DailyResults {
  readonly table: Leaderboard;
  /** The rounds of the players on this page of the table. */
  readonly rounds: readonly Session[];
}

/** A job for the worker pool. It holds the solutions, so it is only for someone who has finished that daily. */
export async function loadDailyResults(
  runtime: Runtime,
  request: { readonly guildId: string; readonly day: number; readonly page: number },
): Promise<DailyResults> {
  const table = await loadLeaderboard(runtime, { ...request, termChannelId: '', board: 'daily' });
  const userIds = table.leaders.map(({ userId }) => userId);
  return { table, rounds: await runtime.store.read((db) => findRoundsOf(db, dailyId(request.day), userIds)) };
}
