import { sql } from 'kysely';
import type { ContestRow, Db } from '../database/tables.js';
import { asOf, type Contest, findContest } from '../play/competition.js';
import { canPlayOn, deadlineOf, findEntry } from '../play/entry.js';
import type { Destination } from '../play/round.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { nameKey } from './names.js';
import { findContestByName, findLatestContest, findLiveContestsIn, findTerm } from './queries.js';

/** A host's command. `contest` is an id from a suggestion, or a typed name. */
export interface HostCommand {
  readonly host: Actor;
  readonly contest: string | undefined;
}

/** Which contest is meant when none is named: the one that is open or next, or the latest that has opened. */
export type Fallback = 'upcoming' | 'latest';

async function defaultContest(db: Db, { channelId, at }: Actor, fallback: Fallback): Promise<Contest | undefined> {
  const coming = (await findLiveContestsIn(db, channelId)).find(({ endsAt }) => at < endsAt);
  if (coming && (fallback === 'upcoming' || coming.opensAt <= at)) return coming;
  const latest = await findLatestContest(db, channelId, at);
  return latest && latest.status !== 'cancelled' ? latest : (coming ?? latest);
}

async function namedContest(db: Db, { channelId }: Actor, named: string): Promise<Contest | undefined> {
  const byId = /^\d+$/.test(named) ? await findContest(db, named) : undefined;
  return byId?.channelId === channelId ? byId : findContestByName(db, channelId, nameKey(named));
}

/** A host reaches only the contests of the channel in which they ask. */
export async function chooseContest(
  db: Db,
  { host, contest: named }: HostCommand,
  fallback: Fallback,
): Promise<Contest> {
  const contest = await (named === undefined ? defaultContest(db, host, fallback) : namedContest(db, host, named));
  if (!contest) throw new UserError(named === undefined ? 'no-contest' : 'unknown-contest');
  if (contest.status === 'cancelled') throw new UserError('cancelled', { name: contest.name });
  return asOf(contest, host.at);
}

/** This channel's own come first, and then the latest, so that a name leads to the contest that is suggested under it. */
async function termByName({ store }: Runtime, { channelId, termChannelId }: Actor): Promise<Contest[]> {
  const term = (await store.read((db) => findTerm(db, termChannelId))).sort(
    (a, b) => Number(a.channelId === channelId) - Number(b.channelId === channelId),
  );
  return [...new Map(term.map((contest) => [contest.nameKey, contest])).values()];
}

/** The contest that `like` names. It may be in another thread of the term. */
export async function findModel(runtime: Runtime, host: Actor, named: string): Promise<Contest> {
  const term = await termByName(runtime, host);
  const model = term.find(({ id }) => id === named) ?? term.find((contest) => contest.nameKey === nameKey(named));
  if (!model) throw new UserError('unknown-contest');
  return model;
}

/** The contests whose name has the typed text, those nearest to now first. */
export async function searchContests(
  runtime: Runtime,
  host: Actor,
  typed: string,
  within: 'channel' | 'term',
): Promise<Contest[]> {
  return (await termByName(runtime, host))
    .filter(
      (contest) =>
        (within === 'term' || contest.channelId === host.channelId) && contest.nameKey.includes(nameKey(typed)),
    )
    .sort((a, b) => Math.abs(a.opensAt - host.at) - Math.abs(b.opensAt - host.at));
}

/** Where `/play` leads. A contest that the player has begun comes first, so that no other clock starts unasked. */
export function whereToPlay({ store }: Runtime, actor: Actor): Promise<Destination> {
  const { userId, channelId, at } = actor;
  return store.read(async (db) => {
    const current = await defaultContest(db, actor, 'upcoming');
    if (!current) throw new UserError('no-contest');
    const earlier = (await findUnfinishedContests(db, userId, channelId, at)).filter(({ id }) => id !== current.id);
    if (earlier.length === 0) return { contestId: current.id };

    const playable: { contest: Contest; begun: boolean; order: number }[] = [];
    for (const contest of [...earlier, current]) {
      const entry = await findEntry(db, contest.id, userId);
      const begun = Boolean(entry?.joinedAt);
      if (contest.opensAt <= at && canPlayOn(contest, entry, at)) {
        playable.push({ contest, begun, order: begun ? deadlineOf(contest, entry) : contest.opensAt });
      }
    }
    const [first, second] = playable.sort((a, b) => Number(b.begun) - Number(a.begun) || a.order - b.order);
    const other =
      first?.contest !== current && playable.some(({ contest }) => contest === current) ? current : second?.contest;
    return { contestId: (first?.contest ?? current).id, other };
  });
}

/** The contests of this channel in which the user has an entry with rounds to play, and may have time for them. */
function findUnfinishedContests(db: Db, userId: string, channelId: string, now: number): Promise<ContestRow[]> {
  return db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .selectAll('contests')
    .where('userId', '=', userId)
    .where('channelId', '=', channelId)
    .where('status', '<>', 'cancelled')
    .whereRef('roundsDone', '<', 'rounds')
    .where(sql<boolean>`opens_at + (ends_at - opens_at) * time_factor + extra_ms > ${now}`)
    .execute();
}
