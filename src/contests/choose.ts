import { sql } from 'kysely';
import type { Db } from '../database/tables.js';
import { nameKey } from '../names.js';
import { asOf, type Contest, findContest } from '../play/competition.js';
import { canPlayOn, deadlineOf, findEntry } from '../play/entry.js';
import type { Destination } from '../play/round.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { findContestByName, findLastOpened, findZone, IN_CURRENT_TERM, NOT_CANCELLED } from './queries.js';

/** A host's command. `contest` is an id from a suggestion, or a typed name. */
export interface HostCommand {
  readonly host: Actor;
  readonly contest: string | undefined;
}

/**
 * Which contest is meant when none is named. Both take the one that is open. Between two contests, `latest` takes the
 * one before and `upcoming` the one after.
 */
type Fallback = 'upcoming' | 'latest';

export async function defaultContest(db: Db, actor: Actor, fallback: Fallback): Promise<Contest | undefined> {
  const { channelId, at } = actor;
  const inChannel = db
    .selectFrom('contests')
    .selectAll()
    .where('channelId', '=', channelId)
    .where(IN_CURRENT_TERM)
    .limit(1);
  // By its times and not by its status, since a command goes by when it was made.
  const coming = await inChannel.where(NOT_CANCELLED).where('endsAt', '>', at).orderBy('opensAt').executeTakeFirst();
  if (coming && (fallback === 'upcoming' || coming.opensAt <= at)) return coming;
  const [latest] = await findLastOpened(db, actor, 1);
  // If only cancelled ones are left, the refusal can name one.
  return latest ?? coming ?? inChannel.orderBy('opensAt', 'desc').orderBy('id', 'desc').executeTakeFirst();
}

async function namedContest(db: Db, host: Actor, named: string): Promise<Contest | undefined> {
  const { channelId } = host;
  const byId = /^\d+$/.test(named) ? await findContest(db, named) : undefined;
  if (byId?.channelId === channelId) return byId;
  const byName = await findContestByName(db, channelId, named);
  if (byName) return byName;
  // An earlier term's contest goes by its suggestion's label, which has its date.
  const listed = (await listOwnContests(db, host)).find(({ name }) => nameKey(name) === nameKey(named));
  return listed && findContest(db, listed.id);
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

/** A contest as a suggestion shows it. Typing its `name` leads to it. */
type Listed = Pick<Contest, 'id' | 'name' | 'opensAt'>;

/**
 * What `like` can copy: every contest of the term, and from a private thread those of its channel too. Where several
 * share a name, it stays with the likeliest, and the others get their opening added.
 */
async function listModels(db: Db, host: Actor): Promise<Listed[]> {
  const { channelId, termChannelId, parentId = termChannelId } = host;
  const withOpening = await datedNames(db, host);
  const likeliestFirst = await db
    .selectFrom('contests')
    .select(['id', 'name', 'nameKey', 'opensAt'])
    .where('termChannelId', 'in', [termChannelId, parentId])
    .orderBy(NOT_CANCELLED, 'desc')
    .orderBy((eb) => eb('channelId', '=', channelId), 'desc')
    .orderBy('opensAt', 'desc')
    .execute();
  const taken = new Set<string>();
  return likeliestFirst.map((contest) => {
    const isTaken = taken.has(contest.nameKey);
    taken.add(contest.nameKey);
    return isTaken ? withOpening(contest) : contest;
  });
}

/** Returns a function that adds a contest's opening to its name. */
async function datedNames(db: Db, host: Actor): Promise<(contest: Listed) => Listed> {
  const timeZone = (await findZone(db, host)) ?? 'UTC';
  // Swedish writes dates as ISO does.
  const format = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium', timeZone });
  return ({ id, name, opensAt }) => ({ id, name: `${name} (${format.format(opensAt)})`, opensAt });
}

/** The contest that `like` names. */
export function findModel({ store }: Runtime, host: Actor, named: string): Promise<Contest> {
  return store.read(async (db) => {
    const models = await listModels(db, host);
    const listed = models.find(({ id }) => id === named) ?? models.find(({ name }) => nameKey(name) === nameKey(named));
    const model = listed && (await findContest(db, listed.id));
    if (!model) throw new UserError('unknown-contest');
    return model;
  });
}

async function listOwnContests(db: Db, host: Actor): Promise<Listed[]> {
  const withOpening = await datedNames(db, host);
  const contests = await db
    .selectFrom('contests')
    .select(['id', 'name', 'opensAt', 'termEndedAt'])
    .where('channelId', '=', host.channelId)
    .where(NOT_CANCELLED)
    .execute();
  return contests.map((contest) => (contest.termEndedAt ? withOpening(contest) : contest));
}

/** The contests whose name has the typed text, those nearest to now first. */
export async function searchContests(
  { store }: Runtime,
  host: Actor,
  typed: string,
  within: 'channel' | 'term',
): Promise<Listed[]> {
  const listed = await store.read((db) => (within === 'term' ? listModels(db, host) : listOwnContests(db, host)));
  const wanted = nameKey(typed);
  return listed
    .filter(({ name }) => nameKey(name).includes(wanted))
    .sort((a, b) => Math.abs(a.opensAt - host.at) - Math.abs(b.opensAt - host.at));
}

/** The contests of this channel in which the user may have rounds to play and the time for them. */
async function findUnfinishedContests(db: Db, { userId, channelId, at }: Actor): Promise<Contest[]> {
  const opened = db
    .selectFrom('contests')
    .selectAll('contests')
    .where('channelId', '=', channelId)
    .where(NOT_CANCELLED)
    .where('opensAt', '<=', at);
  const withOwnTime = opened
    .innerJoin('entries', 'contests.id', 'entries.contestId')
    .where('userId', '=', userId)
    .whereRef('roundsDone', '<', 'rounds')
    .where(sql<boolean>`opens_at + (ends_at - opens_at) * time_factor + extra_ms > ${at}`);
  return withOwnTime.union(opened.where('extendedUntil', '>', at)).execute();
}

/** Where `/play` leads. A contest that the player has begun comes first, so that no other clock starts unasked. */
export function whereToPlay({ store }: Runtime, actor: Actor): Promise<Destination> {
  const { userId, at } = actor;
  return store.read(async (db) => {
    const current = await defaultContest(db, actor, 'upcoming');
    if (!current) throw new UserError('no-contest');
    const earlier = (await findUnfinishedContests(db, actor)).filter(({ id }) => id !== current.id);
    if (earlier.length === 0) return { contestId: current.id };

    const playable: { contest: Contest; begun: boolean; order: number }[] = [];
    for (const contest of [...earlier, current]) {
      const entry = await findEntry(db, contest.id, userId);
      const begun = Boolean(entry?.joinedAt);
      if (contest.opensAt <= at && canPlayOn(contest, entry, at)) {
        playable.push({ contest, begun, order: begun ? deadlineOf(contest, entry) : contest.opensAt });
      }
    }
    playable.sort((a, b) => Number(b.begun) - Number(a.begun) || a.order - b.order);
    const [first = current, ...others] = playable.map(({ contest }) => contest);
    return { contestId: first.id, other: others.includes(current) ? current : others[0] };
  });
}
