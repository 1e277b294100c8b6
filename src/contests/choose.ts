import { findContestByName, findLatestContest, findLiveContestsIn, findTerm } from '../database/contests.js';
import { findEntry, findUnfinishedContests } from '../database/entries.js';
import type { Db } from '../database/tables.js';
import { type Contest, canPlayOn, deadlineOf, findContest } from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import type { Destination } from '../rounds/enter.js';
import type { Actor, Runtime } from '../runtime.js';
import { asOf } from './lifecycle.js';
import { nameKey } from './names.js';

/** A host's command. `contest` is an id from a suggestion, or a typed name. */
export interface HostCommand {
  readonly host: Actor;
  readonly contest: string | undefined;
}

/** Which contest is meant when none is named: the one that is open or next, or the latest that has opened. */
export type Looking = 'ahead' | 'back';

async function defaultContest(db: Db, { channelId, at }: Actor, looking: Looking): Promise<Contest | undefined> {
  const coming = (await findLiveContestsIn(db, channelId)).find(({ endsAt }) => at < endsAt);
  if (coming && (looking === 'ahead' || coming.opensAt <= at)) return coming;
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
  looking: Looking,
): Promise<Contest | Refusal> {
  const contest = await (named === undefined ? defaultContest(db, host, looking) : namedContest(db, host, named));
  if (!contest) return refusal(named === undefined ? 'no-contest' : 'unknown-contest');
  return contest.status === 'cancelled' ? refusal('cancelled', { name: contest.name }) : asOf(contest, host.at);
}

export function findChosenContest(
  { store }: Runtime,
  command: HostCommand,
  looking: Looking,
): Promise<Contest | Refusal> {
  return store.read((db) => chooseContest(db, command, looking));
}

/** This channel's own come first, and then the latest, so that a name leads to the contest that is suggested under it. */
async function termByName({ store }: Runtime, { channelId, termChannelId }: Actor): Promise<Contest[]> {
  const term = (await store.read((db) => findTerm(db, termChannelId))).sort(
    (a, b) => Number(a.channelId === channelId) - Number(b.channelId === channelId),
  );
  return [...new Map(term.map((contest) => [contest.nameKey, contest])).values()];
}

/** The contest that `like` names. It may be in another thread of the term. */
export async function findModel(runtime: Runtime, host: Actor, named: string): Promise<Contest | Refusal> {
  const term = await termByName(runtime, host);
  return (
    term.find(({ id }) => id === named) ??
    term.find((contest) => contest.nameKey === nameKey(named)) ??
    refusal('unknown-contest')
  );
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
export function whereToPlay({ store }: Runtime, actor: Actor): Promise<Destination | Refusal> {
  const { userId, channelId, at } = actor;
  return store.read(async (db) => {
    const current = await defaultContest(db, actor, 'ahead');
    if (!current) return refusal('no-contest');
    const earlier = (await findUnfinishedContests(db, userId, channelId, at)).filter(({ id }) => id !== current.id);
    if (earlier.length === 0) return { contestId: current.id };

    const playable: { contest: Contest; begun: boolean; order: number }[] = [];
    for (const contest of [...earlier, current]) {
      const entry = await findEntry(db, { contestId: contest.id, userId });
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
