import { type Batch, batched } from '../batch.js';
import { findEntriesIn, findEntry, findScores, updateEntry } from '../database/entries.js';
import type { Db } from '../database/tables.js';
import { type Contest, findContest } from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import type { Actor, Runtime } from '../runtime.js';
import { barred, keepPublicCopy, publicEntry, showOnCard } from './entry.js';
import { bestFirst, playingTime, type Standing, standingsOf } from './standings.js';

export interface OwnRank {
  readonly contest: Contest;
  readonly players: number;
  readonly own: Standing;
}

interface Request {
  readonly runtime: Runtime;
  readonly userId: string;
  readonly contestId: string;
}

const loadForCrowd = batched((requests: Batch<Request>) => {
  const [{ runtime, contestId }] = requests;
  return runtime.store.read(async (db) => {
    const contest = await findContest(db, contestId);
    if (!contest) return undefined;
    const now = runtime.now();
    const scores = (await findScores(db, contestId))
      .map(publicEntry)
      .filter(({ joinedAt }) => joinedAt)
      .map((entry) => ({
        userId: entry.userId,
        points: entry.points,
        totalMs: playingTime(entry, Math.min(now, contest.endsAt)),
      }));
    const askers = await findEntriesIn(
      db,
      contestId,
      requests.map(({ userId }) => userId),
    );
    return { contest, now, scores, askers };
  });
});

async function rename(db: Db, competition: Contest, { userId, name, at }: Actor): Promise<void> {
  const entry = await findEntry(db, { contestId: competition.id, userId });
  if (entry)
    await showOnCard(db, await updateEntry(db, await keepPublicCopy(db, { competition, entry }, at), { name }));
}

/** The player's own latest result among the others' public ones, so that nobody's rank shows another's extra time. */
export async function findOwnRank(runtime: Runtime, actor: Actor, contestId: string): Promise<OwnRank | Refusal> {
  const { userId } = actor;
  const loaded = await loadForCrowd(contestId, { runtime, userId, contestId });
  if (!loaded) return refusal('no-contest');
  const { contest, askers, scores, now } = loaded;
  const entry = askers.find((asker) => asker.userId === userId);
  const [own] = standingsOf(contest, entry ? [entry] : [], now);
  const bar = barred(contest, entry);
  if (bar || !own) return bar ?? refusal('no-rank', { name: contest.name });

  if (own.name !== actor.name) await runtime.store.write(userId, (db) => rename(db, contest, actor));
  const mine = { userId, points: own.points, totalMs: own.totalMs };
  let [rank, players] = [1, 1];
  for (const other of scores) {
    if (other.userId === userId) continue;
    players++;
    if (bestFirst(other, mine) < 0) rank++;
  }
  return { contest, players, own: { ...own, rank } };
}
