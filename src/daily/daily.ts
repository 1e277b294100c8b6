import { sql } from 'kysely';
import type { Db } from '../database/tables.js';
import { DAILY_PREFIX, DAILY_ROUNDS, dailyId, dailyOf } from '../play/competition.js';
import { changeEntry, type Entry, findEntry } from '../play/entry.js';
import { CRITERIA, KINDS } from '../play/kinds.js';
import { type Destination, describeRound, type Round } from '../play/round.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, HOUR } from '../time.js';
import { UserError } from '../user-error.js';
import { addToServerBoards, isMissingFromServerBoards } from './servers.js';
import { currentStreak } from './streaks.js';

/** Begun this recently, yesterday's daily is the one that the player means. */
const STILL_AT_IT_MS = 3 * HOUR;

export interface DailyResult {
  readonly streak: number;
  /** Among all who have finished that daily, wherever they played, if the player has. */
  readonly rank: { readonly rank: number; readonly players: number } | undefined;
  /** The other daily that is open, if the player has not finished it. */
  readonly otherId: string | undefined;
}

export function whichDaily({ store }: Runtime, actor: Actor): Promise<Destination> {
  const { userId, at } = actor;
  const yesterday = dailyOf(dailyId(at - DAY), at);
  return store.read(async (db) => {
    const entry = await findEntry(db, yesterday.id, userId);
    if (!entry) return { contestId: dailyId(at) };
    const isUnfinished = entry.roundsDone < DAILY_ROUNDS;
    if (isUnfinished && at - (entry.joinedAt ?? 0) < STILL_AT_IT_MS) return { contestId: yesterday.id };
    // Someone who finished it elsewhere needs a way to its Share button.
    const isOffered = isUnfinished || (await isMissingFromServerBoards(db, yesterday.id, actor));
    return { contestId: dailyId(at), other: isOffered ? yesterday : undefined };
  });
}

/** Everyone may play the daily, so its finishers are counted in the index, by the criteria of the table of kinds. */
async function rankAmongFinishers(db: Db, entry: Entry): Promise<DailyResult['rank']> {
  const columns = KINDS.daily.rankBy.filter((criterion) => criterion !== 'finished');
  const theirs = sql.join(columns.map((column) => sql`${sql.lit(CRITERIA[column])} * ${sql.ref(column)}`));
  const own = sql.join(columns.map((column) => CRITERIA[column] * entry[column]));
  const { players, ahead } = await db
    .selectFrom('entries')
    .select((eb) => [
      eb.fn.countAll<number>().as('players'),
      eb.fn.countAll<number>().filterWhere(sql<boolean>`(${theirs}) < (${own})`).as('ahead'),
    ])
    .where('contestId', '=', entry.contestId)
    .where('roundsDone', '=', DAILY_ROUNDS)
    .executeTakeFirstOrThrow();
  return { rank: ahead + 1, players };
}

export function loadDailyResult({ store }: Runtime, entry: Entry, at: number): Promise<DailyResult> {
  return store.read(async (db) => {
    const otherId = dailyId(entry.contestId === dailyId(at) ? at - DAY : at);
    const other = await findEntry(db, otherId, entry.userId);
    return {
      streak: await currentStreak(db, entry.userId, at),
      rank: entry.roundsDone === DAILY_ROUNDS ? await rankAmongFinishers(db, entry) : undefined,
      otherId: other?.roundsDone === DAILY_ROUNDS ? undefined : otherId,
    };
  });
}

function sharedChannels({ sharedIn }: Entry): string[] {
  return sharedIn.split(',').filter(Boolean);
}

/** The finished daily that a player wants to share, if they have not yet in this channel. */
export function loadDailyToShare(
  { store }: Runtime,
  { userId, channelId, at }: Actor,
  contestId: string,
): Promise<Round> {
  return store.read(async (db) => {
    const entry = contestId.startsWith(DAILY_PREFIX) ? await findEntry(db, contestId, userId) : undefined;
    if (entry?.roundsDone !== DAILY_ROUNDS) throw new UserError('unknown-session');
    if (sharedChannels(entry).includes(channelId)) throw new UserError('already-shared');
    return describeRound(db, { competition: dailyOf(contestId, at), entry }, at);
  });
}

/** Sharing in a server puts the player on its boards, wherever they played. */
export function markShared({ store }: Runtime, actor: Actor, contestId: string): Promise<void> {
  const { userId, channelId, at } = actor;
  return store.write(`user:${userId}`, async (db) => {
    const entry = await findEntry(db, contestId, userId);
    if (!entry) return;
    const sharedIn = [...sharedChannels(entry), channelId].join(',');
    await changeEntry(db, { competition: dailyOf(contestId, at), entry }, at, { shared: 1, sharedIn });
    await addToServerBoards(db, contestId, [actor]);
  });
}
