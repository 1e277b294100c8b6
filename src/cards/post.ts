import type { REST } from 'discord.js';
import { sql } from 'kysely';
import { prepared } from '../database/prepared.js';
import type { Db } from '../database/tables.js';
import { type Contest, updateContest } from '../play/competition.js';
import { KINDS } from '../play/kinds.js';
import { loadScoreboard, type Scoreboard } from '../play/standings.js';
import type { Runtime } from '../runtime.js';

/** A contest's two public messages. What is posted, and what is still to show, is stored, so a restart carries on. */
export type Post = 'card' | 'results';

export interface Sender {
  readonly rest: REST;
  readonly applicationId: string;
}

export interface Published {
  readonly messageId: string | null;
  /** Discord answers a repeated post with the earlier message, which still needs an edit. */
  readonly behind?: boolean;
}

/** A scoreboard with only its leading standings, and counts of them all. */
export interface Card extends Scoreboard {
  readonly players: number;
  readonly finished: number;
}

/** A job for the worker pool. */
export async function loadCard(runtime: Runtime, contestId: string): Promise<Card | undefined> {
  const board = await loadScoreboard(runtime, contestId);
  if (!board) return undefined;
  const { contest, standings } = board;
  return {
    ...board,
    // A race's card needs all its players, and a contest's needs fewer.
    standings: standings.slice(0, KINDS.race.maxPlayers),
    players: standings.length,
    finished: standings.filter(({ roundsDone }) => roundsDone === contest.rounds).length,
  };
}

export function postedId(contest: Contest, post: Post): string | null {
  return post === 'card' ? contest.cardId : contest.resultsId;
}

export function unshownChanges(contest: Contest, post: Post): number {
  return post === 'card' ? contest.cardChanges : contest.resultsChanges;
}

// Written with literals, to match the partial index.
const stale = prepared((db) =>
  db.selectFrom('contests').selectAll().where(sql<boolean>`card_changes + results_changes > 0`),
);

export async function findStaleContests(db: Db): Promise<Contest[]> {
  return (await stale(db, {})).rows;
}

/** `contest` is the row from which the message was drawn. Only its changes are taken off, so a later one is still due. */
export function markPublished(
  { store }: Runtime,
  contest: Contest,
  post: Post,
  { messageId, behind }: Published,
): Promise<void> {
  const [counter, shown] = [`${post}Changes` as const, behind ? 0 : unshownChanges(contest, post)];
  return store.write(`contest:${contest.id}`, async (db) => {
    await db
      .updateTable('contests')
      .set((eb) => ({ [counter]: eb(counter, '-', shown) }))
      .where('id', '=', contest.id)
      .where(counter, '>=', shown)
      .execute();
    if (messageId !== postedId(contest, post)) await updateContest(db, contest.id, { [`${post}Id`]: messageId });
  });
}
