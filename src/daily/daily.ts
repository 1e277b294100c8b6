import { sql } from 'kysely';
import type { Db } from '../database/tables.js';
import { changeEntry, type Entry, findEntry } from '../play/entry.js';
import { CRITERIA, KINDS } from '../play/kinds.js';
import { type Destination, describeRound, type Round } from '../play/round.js';
import { findRounds } from '../play/session.js';
import type { Actor, Runtime } from '../runtime.js';
import { DAY, HOUR } from '../time.js';
import { UserError } from '../user-error.js';
import { DAILY_ROUNDS, dailyId, dailyOf, isDailyId } from './days.js';
import { addToServerBoards, isMissingFromServerBoards } from './servers.js';
import { currentStreak } from './streaks.js';

/** Begun or finished this recently, an earlier daily is the one that the player means. */
const STILL_AT_IT_MS = 3 * HOUR;

export interface DailyResult {
  readonly streak: number;
  /** Among all who have finished that daily, wherever they played, if the player has. */
  readonly rank: { readonly rank: number; readonly players: number } | undefined;
  readonly hasFinishedTodays: boolean;
}

/** Where `/daily` leads. Going to today's starts its clock, so an earlier one that the player is still at comes first. */
export function whichDaily({ store }: Runtime, actor: Actor): Promise<Destination> {
  const { userId, at } = actor;
  const todaysId = dailyId(at);
  const yesterdaysId = dailyId(at - DAY);
  return store.read(async (db) => {
    // The day before yesterday's may have been finished in its last hours.
    for (const contestId of [todaysId, yesterdaysId, dailyId(at - 2 * DAY)])
      if (await wasJustFinishedElsewhere(db, contestId, actor)) return { contestId };

    const yesterdays = await findEntry(db, yesterdaysId, userId);
    const isStillAtIt =
      yesterdays && yesterdays.roundsDone < DAILY_ROUNDS && at - (yesterdays.joinedAt ?? 0) < STILL_AT_IT_MS;
    return { contestId: isStillAtIt ? yesterdaysId : todaysId };
  });
}

/** Such a player has come to this server to share it. */
async function wasJustFinishedElsewhere(db: Db, contestId: string, actor: Actor): Promise<boolean> {
  const finishedAt = (await findRounds(db, contestId, actor.userId))[DAILY_ROUNDS - 1]?.finishedAt;
  if (!finishedAt || actor.at - finishedAt >= STILL_AT_IT_MS) return false;
  return isMissingFromServerBoards(db, contestId, actor);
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
    const todays = await findEntry(db, dailyId(at), entry.userId);
    return {
      streak: await currentStreak(db, entry.userId, at),
      rank: entry.roundsDone === DAILY_ROUNDS ? await rankAmongFinishers(db, entry) : undefined,
      hasFinishedTodays: todays?.roundsDone === DAILY_ROUNDS,
    };
  });
}

export async function requireFinished(db: Db, contestId: string, userId: string): Promise<Entry> {
  const entry = isDailyId(contestId) ? await findEntry(db, contestId, userId) : undefined;
  if (entry?.roundsDone !== DAILY_ROUNDS) throw new UserError('unknown-session');
  return entry;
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
    const entry = await requireFinished(db, contestId, userId);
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
    await changeEntry(db, { competition: dailyOf(contestId, at), entry }, { shared: 1, sharedIn });
    await addToServerBoards(db, contestId, [actor]);
  });
}
