import { sql } from 'kysely';
import type { Db } from '../database/tables.js';
import { nameKey } from '../names.js';
import { asOf, type Contest, findContest, IS_LIVE } from '../play/competition.js';
import { canPlayOn, deadlineOf, findEntry } from '../play/entry.js';
import type { Destination } from '../play/round.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { findContestByName, findLastOpened, findZone, NOT_CANCELLED } from './queries.js';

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
  const inChannel = db.selectFrom('contests').selectAll().where('channelId', '=', channelId).limit(1);
  const coming = await inChannel.where(IS_LIVE).where('endsAt', '>', at).orderBy('opensAt').executeTakeFirst();
  if (coming && (fallback === 'upcoming' || coming.opensAt <= at)) return coming;
  const [latest] = await findLastOpened(db, actor, 1);
  // If only cancelled ones are left, the refusal can name one.
  return latest ?? coming ?? inChannel.orderBy('opensAt', 'desc').orderBy('id', 'desc').executeTakeFirst();
}

async function namedContest(db: Db, { channelId }: Actor, named: string): Promise<Contest | undefined> {
  const byId = /^\d+$/.test(named) ? await findContest(db, named) : undefined;
  return byId?.channelId === channelId ? byId : findContestByName(db, channelId, named);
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
  const timeZone = (await findZone(db, host)) ?? 'UTC';
  const likeliestFirst = await db
    .selectFrom('contests')
    .select(['id', 'name', 'nameKey', 'opensAt'])
    .where('termChannelId', 'in', [termChannelId, parentId])
    .orderBy(NOT_CANCELLED, 'desc')
    .orderBy((eb) => eb('channelId', '=', channelId), 'desc')
    .orderBy('opensAt', 'desc')
    .execute();
  const opening = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium', timeZone });
  const taken = new Set<string>();
  return likeliestFirst.map(({ id, name, nameKey, opensAt }) => {
    const label = taken.has(nameKey) ? `${name} (${opening.format(opensAt)})` : name;
    taken.add(nameKey);
    return { id, name: label, opensAt };
  });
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

function listOwnContests(db: Db, { channelId }: Actor): Promise<Listed[]> {
  return db
    .selectFrom('contests')
    .select(['id', 'name', 'opensAt'])
    .where('channelId', '=', channelId)
    .where(NOT_CANCELLED)
    .execute();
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

/** The contests of this channel in which the user has an entry with rounds to play, and may have time for them. */
function findUnfinishedContests(db: Db, { userId, channelId, at }: Actor): Promise<Contest[]> {
  return db
    .selectFrom('entries')
    .innerJoin('contests', 'contests.id', 'entries.contestId')
    .selectAll('contests')
    .where('userId', '=', userId)
    .where('channelId', '=', channelId)
    .where(NOT_CANCELLED)
    .where('opensAt', '<=', at)
    .whereRef('roundsDone', '<', 'rounds')
    .where(sql<boolean>`opens_at + (ends_at - opens_at) * time_factor + extra_ms > ${at}`)
    .execute();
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
