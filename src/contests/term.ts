import type { Db, Term } from '../database/tables.js';
import { forgetTermIds } from '../gradebook/student-ids.js';
import { type Contest, classDeadlineOf, deleteContests } from '../play/competition.js';
import { canPlayOn } from '../play/entry.js';
import { requestScrub, scrubErased } from '../records/privacy.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { endStandingTimes } from './extra-time.js';
import { lockContest, termLock } from './lifecycle.js';
import { currentTerm, findEntriesWithExtraTime, inTerm, NOT_CANCELLED } from './queries.js';

// A term is the contests of a channel and its public threads, and the ids that were given in them. Ending it marks them
// all with the moment of its end, which takes them out of whatever reads the current term.

export interface NewTerm {
  /** The latest earlier term that held a contest. */
  readonly previous: Term | undefined;
  /** When the latest earlier term ended, if there is one. */
  readonly lastEnd: number | undefined;
}

/** What `/contest new-term` does. In an empty term it changes nothing, so that a host can get its reply again. */
export function beginTerm(runtime: Runtime, host: Actor): Promise<NewTerm> {
  const { termChannelId, parentId, at } = host;
  const term = currentTerm(host);
  return runtime.store.write(termLock(host), async (db) => {
    if (await isEmptyTerm(db, host)) return findEarlierTerms(db, termChannelId);
    await checkAllOver(runtime, db, host);
    for (const table of ['contests', 'termIds'] as const)
      await db.updateTable(table).set({ termEndedAt: at }).where(inTerm(term)).execute();
    // Standing extra time belongs to the whole channel, so a private thread cannot end it.
    if (!parentId) await endStandingTimes(db, host);
    await db
      .insertInto('termStarts')
      .values({ termChannelId, startedAt: at })
      .onConflict((conflict) => conflict.column('termChannelId').doUpdateSet({ startedAt: at }))
      .execute();
    return findEarlierTerms(db, termChannelId);
  });
}

/** Whether no contest has been made since the command was last used here. Those in private threads use the extra time too. */
async function isEmptyTerm(db: Db, { termChannelId, at }: Actor): Promise<boolean> {
  const start = await db
    .selectFrom('termStarts')
    .selectAll()
    .where('termChannelId', '=', termChannelId)
    .executeTakeFirst();
  if (!start) return false;
  // A repeated event must not end the term that it began.
  if (start.startedAt === at) return true;
  const made = await db
    .selectFrom('contests')
    .select('id')
    .where((eb) =>
      eb.or([
        inTerm(currentTerm({ termChannelId })),
        eb('parentId', '=', termChannelId).and('createdAt', '>', start.startedAt),
      ]),
    )
    .limit(1)
    .executeTakeFirst();
  return !made;
}

/** Refuses while a contest can still be played. Each is locked, so that no extra time is given in between. */
async function checkAllOver(runtime: Runtime, db: Db, host: Actor): Promise<void> {
  const { at } = host;
  const rows = await db
    .selectFrom('contests')
    .select('id')
    .where(inTerm(currentTerm(host)))
    .where(NOT_CANCELLED)
    .execute();
  const contests: Contest[] = [];
  for (const id of rows.map((row) => row.id).sort()) {
    const contest = await lockContest(runtime, db, id, at);
    if (contest) contests.push(contest);
  }
  for (const contest of contests.sort((a, b) => a.opensAt - b.opensAt)) {
    const { name, channelId: channel } = contest;
    const details = { name, channel: { channelId: channel } };
    if (at < contest.endsAt) throw new UserError('term-has-contest', details);
    const entries = await findEntriesWithExtraTime(db, contest.id);
    if (at < classDeadlineOf(contest) || entries.some((entry) => canPlayOn(contest, entry, at)))
      throw new UserError('term-has-extra-time', details);
  }
}

async function findEarlierTerms(db: Db, termChannelId: string): Promise<NewTerm> {
  const { lastEnd, lastHeld } = await db
    .selectFrom('contests')
    .select(({ fn }) => [
      fn.max<number | null>('termEndedAt').as('lastEnd'),
      fn.max<number | null>('termEndedAt').filterWhere(NOT_CANCELLED).as('lastHeld'),
    ])
    .where('termChannelId', '=', termChannelId)
    .executeTakeFirstOrThrow();
  return { previous: lastHeld ? { termChannelId, termEndedAt: lastHeld } : undefined, lastEnd: lastEnd || undefined };
}

/** The contests of the terms that had ended by `lastEnd`. A host's yes covers no term that has ended since. */
export function findEarlierContests(db: Db, { termChannelId }: Actor, lastEnd: number): Promise<Contest[]> {
  return db
    .selectFrom('contests')
    .selectAll()
    .where('termChannelId', '=', termChannelId)
    .where('termEndedAt', '>', 0)
    .where('termEndedAt', '<=', lastEnd)
    .orderBy('opensAt')
    .execute();
}

/** Erases those terms. Each contest is a transaction of its own, so that no player elsewhere waits for them all. */
export async function deleteEarlierTerms(runtime: Runtime, host: Actor, lastEnd: number): Promise<void> {
  const { store } = runtime;
  const { termChannelId, guildId = '' } = host;
  const erase = (work: (db: Db) => Promise<void>): Promise<void> =>
    store.write(termLock(host), async (db) => {
      await work(db);
      await requestScrub(db, runtime.now());
    });

  const contests = await store.read((db) => findEarlierContests(db, host, lastEnd));
  // The ids go first: if this is cut short, the contests that are left lead a host back here.
  for (const termEndedAt of new Set(contests.map((contest) => contest.termEndedAt)))
    await erase((db) => forgetTermIds(db, { termChannelId, termEndedAt }, guildId));
  for (const { id } of contests) await erase((db) => deleteContests(db, [id]));
  await scrubErased(runtime, false).catch(() => {});
}
