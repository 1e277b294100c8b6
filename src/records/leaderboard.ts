import { type Batch, batched } from '../batch.js';
import { streaksOf } from '../daily/streaks.js';
import { findDailyTotals, findLatestName, findTermTotals, type Total } from '../database/records.js';
import type { Db } from '../database/tables.js';
import { DAILY_ROUNDS, dailyId } from '../play/competition.js';
import { type Ranked, ranked } from '../rounds/standings.js';
import type { Actor, Runtime } from '../runtime.js';

export const BOARDS = ['contests', 'daily'] as const;
export type BoardName = (typeof BOARDS)[number];

const PAGE_SIZE = 10;

export interface Leader extends Ranked<Total> {
  readonly streak?: number;
}

export interface Leaderboard {
  readonly board: BoardName;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly players: number;
  readonly leaders: readonly Leader[];
  readonly own: Ranked<Pick<Total, 'score'>> | undefined;
}

interface Request {
  readonly runtime: Runtime;
  readonly actor: Actor;
  readonly board: BoardName;
  readonly page: number;
}

async function answerAll(db: Db, requests: Batch<Request>): Promise<(request: Request) => Leaderboard> {
  const [{ actor, board }] = requests;
  const { termChannelId, guildId = '', at } = actor;
  const totals: (Omit<Total, 'name'> & Partial<Total>)[] =
    board === 'daily'
      ? await findDailyTotals(db, dailyId(at), guildId, DAILY_ROUNDS)
      : await findTermTotals(db, termChannelId);
  const rows = ranked(totals, (a, b) => b.score - a.score);
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  const pageOf = ({ page }: Request): number => Math.min(Math.max(1, page), pages);

  const leadersOn = new Map<number, Leader[]>();
  for (const page of new Set(requests.map(pageOf))) {
    const leaders: Leader[] = [];
    for (const row of rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)) {
      const name = row.name ?? (await findLatestName(db, termChannelId, row.userId));
      leaders.push({
        ...row,
        name,
        streak: board === 'daily' ? (await streaksOf(db, row.userId, at)).current : undefined,
      });
    }
    leadersOn.set(page, leaders);
  }
  return (request) => ({
    board,
    page: pageOf(request),
    pages,
    players: rows.length,
    leaders: leadersOn.get(pageOf(request)) ?? [],
    own: rows.find((row) => row.userId === request.actor.userId),
  });
}

const loadForCrowd = batched((requests: Batch<Request>) =>
  requests[0].runtime.store.read((db) => answerAll(db, requests)),
);

export async function loadLeaderboard(
  runtime: Runtime,
  actor: Actor,
  board: BoardName,
  page: number,
): Promise<Leaderboard> {
  const request = { runtime, actor, board, page };
  const key = board === 'daily' ? `${dailyId(actor.at)} ${actor.guildId}` : actor.termChannelId;
  return (await loadForCrowd(key, request))(request);
}
