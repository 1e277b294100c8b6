import { type SelectQueryBuilder, sql } from 'kysely';
import type { Db, RaceRow, Tables } from '../database/tables.js';
import type { Translator } from '../languages/translator.js';
import {
  type Contest,
  changeContest,
  deleteContests,
  findContest,
  IS_LIVE,
  isLive,
  newCompetition,
} from '../play/competition.js';
import { changeEntry, type Entry, findEntries } from '../play/entry.js';
import { standingsOf } from '../play/standings.js';
import { checkStartLimit } from '../play/start.js';
import type { Actor, Runtime } from '../runtime.js';
import { MINUTE, SECOND } from '../time.js';
import { UserError } from '../user-error.js';

// A race is stored in the table of contests, with no channel id, so it is in no term, export or leaderboard.
// It ends in one of three ways, all through `finishRace`: its time runs out, two or more players have all finished, or a
// player ends it.
// `buttons.ts` has the handlers of End race, Results and Rematch, `messages.ts` what they show, and `card.ts` the edits of
// the public card. A player who is in the middle of a round is told at their next press.

export const MAX_RACE_ROUNDS = 5;
const LENGTH_MS = 10 * MINUTE;
/** The time for a latecomer to join, once everyone else has finished. */
const LAST_CALL_MS = 10 * SECOND;
/** After this long without a move, whoever has finished may end the race. */
const ABANDONED_MS = MINUTE;

export type RaceSettings = Pick<Contest, 'game' | 'level' | 'rounds'> & { readonly seriesId?: string };

export function startRace({ store }: Runtime, actor: Actor, settings: RaceSettings, t: Translator): Promise<Contest> {
  const { id, userId, guildId = '', at } = actor;
  const { game, level, rounds, seriesId = id } = settings;
  return store.write(`user:${userId}`, async (db) => {
    if (await findContest(db, id)) throw new UserError('repeated');
    await checkStartLimit(db, actor);
    const times = { createdAt: at, opensAt: at, endsAt: at + LENGTH_MS };
    const race = newCompetition('race', {
      id,
      guildId,
      name: t('race.name'),
      language: t.language.code,
      game,
      level,
      rounds,
      ...times,
    });
    await db.insertInto('contests').values(race).execute();
    await db
      .insertInto('races')
      .values({ contestId: id, starterId: userId, startedAt: at, seriesId, token: null, tokenUntil: null })
      .execute();
    return race;
  });
}

export async function loadRace(db: Db, id: string): Promise<Contest & Pick<RaceRow, 'starterId' | 'seriesId'>> {
  const race = await db
    .selectFrom('contests')
    .innerJoin('races', 'races.contestId', 'contests.id')
    .selectAll('contests')
    .select(['starterId', 'seriesId'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!race) throw new UserError('race-gone');
  return race;
}

/** A race counts as running only once its card is posted, so a rematch that Discord never showed can be started again. */
export async function findRunningRace(db: Db, seriesId: string, at: number): Promise<string | undefined> {
  const race = await db
    .selectFrom('races')
    .innerJoin('contests', 'contests.id', 'races.contestId')
    .select('id')
    .where('seriesId', '=', seriesId)
    .where('status', '=', 'open')
    .where('endsAt', '>', at)
    .where('cardId', 'is not', null)
    .executeTakeFirst();
  return race?.id;
}

/**
 * Open rounds stay at 0 points. Whoever shares the first rank, with points and against at least one other, has won.
 * The win is stored now, since it could not be worked out again after a rival has deleted their data. So a press that
 * arrives after this does not count, however early it was made.
 * `changeContest` marks the card as stale, and `card.ts` then turns it into the results.
 */
async function finishRace(db: Db, running: Contest, at: number): Promise<void> {
  const competition = { ...running, endsAt: Math.min(running.endsAt, at) };
  const entries = await findEntries(db, running.id);
  const winners = standingsOf(competition, entries, at).filter(({ rank, points }) => rank === 1 && points > 0);
  for (const entry of entries.length > 1 ? winners : []) await changeEntry(db, { competition, entry }, { won: 1 });
  await changeContest(db, running, { status: 'finished', endsAt: competition.endsAt });
}

const LAST_MOVE_AT = sql<number>`(select max(touched_at) from sessions where contest_id = contests.id)`;

/**
 * What End race does. The starter may always end it, and so may whoever has finished once nobody has moved for a minute.
 * Until it is confirmed, a race in which someone is still playing goes on, and this returns those players.
 * If the time has already run out, anyone's press ends it.
 */
export function endRace(
  { store }: Runtime,
  { userId, at }: Actor,
  id: string,
  isConfirmed: boolean,
): Promise<{ stillPlaying: Entry[] }> {
  return store.write(`contest:${id}`, async (db) => {
    const race = await loadRace(db, id);
    if (!isLive(race)) return { stillPlaying: [] };
    if (at < race.endsAt) {
      const entries = await findEntries(db, id);
      if (userId !== race.starterId) {
        if (!entries.some((entry) => entry.userId === userId && entry.roundsDone === race.rounds))
          throw new UserError('not-starter');
        const { lastMoveAt } = await db
          .selectFrom('contests')
          .select(LAST_MOVE_AT.as('lastMoveAt'))
          .where('id', '=', id)
          .executeTakeFirstOrThrow();
        if (at < lastMoveAt + ABANDONED_MS)
          throw new UserError('race-not-abandoned', { seconds: Math.ceil((lastMoveAt + ABANDONED_MS - at) / SECOND) });
      }
      const stillPlaying = entries.filter(({ roundsDone }) => roundsDone < race.rounds);
      if (stillPlaying.length > 0 && !isConfirmed) return { stillPlaying };
    }
    await finishRace(db, race, at);
    return { stillPlaying: [] };
  });
}

/** The running races whose time is up, or in which two or more players all finished at least 10 seconds ago. */
function selectDueRaces(db: Db, now: number): SelectQueryBuilder<Tables, 'contests', Contest & { dueAt: number }> {
  const allFinished = sql`(select count(*) >= 2 and min(rounds_done) = contests.rounds from entries where contest_id = contests.id)`;
  const dueAt = sql<number>`case when ${allFinished} then ${LAST_MOVE_AT} + ${sql.lit(LAST_CALL_MS)} else ends_at end`;
  return db
    .selectFrom('contests')
    .selectAll()
    .select(dueAt.as('dueAt'))
    .where(IS_LIVE)
    .where('kind', '=', 'race')
    .where((eb) => eb('endsAt', '<=', now).or(dueAt, '<=', now));
}

/** Ends the races that need no one to end them. `bot/scheduler.ts` calls it a few times a second. */
export async function endDueRaces({ store, now }: Runtime, isOurs: (race: Contest) => boolean): Promise<void> {
  const at = now();
  const end = async (db: Db, id: string): Promise<void> => {
    // Asked again under the race's lock, since someone may just have joined.
    const race = await selectDueRaces(db, at).where('id', '=', id).executeTakeFirst();
    if (race) await finishRace(db, race, race.dueAt);
  };
  const due = await store.read((db) => selectDueRaces(db, at).execute());
  await Promise.all(due.filter(isOurs).map(({ id }) => store.write(`contest:${id}`, (db) => end(db, id))));
}

/** Deletes up to `limit` races that ended before this time and have no entry, and returns how many went. */
export async function deleteEmptyRaces(db: Db, endedBefore: number, limit: number): Promise<number> {
  const empty = await db
    .selectFrom('contests')
    .select('id')
    .where('termChannelId', '=', '')
    .where('status', '=', 'finished')
    .where('endsAt', '<', endedBefore)
    .where(sql<boolean>`not exists (select 1 from entries where contest_id = contests.id)`)
    .limit(limit)
    .execute();
  const ids = empty.map(({ id }) => id);
  if (ids.length > 0) await deleteContests(db, ids);
  return ids.length;
}
