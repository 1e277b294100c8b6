import type { Origin, Runtime } from '../play/runtime.js';
import { claimEvent, findContest, findContestByName, findContestsIn } from '../store/contests.js';
import { capExtraTime } from '../store/entries.js';
import { deleteTeamRemainders } from '../store/personal.js';
import type { Db } from '../store/tables.js';
import { type Contest, isLive } from './contest.js';
import { changeContest, holdContest } from './lifecycle.js';
import { nameKey } from './names.js';
import { isRefused, type Refused } from './refusal.js';

const RECENT_CONTESTS = 25;
const SEARCHED_CONTESTS = 500;

/** A host's command. `contest` is an id from autocomplete or a typed name; left out, it is the latest that stands. */
export interface Order {
  readonly origin: Origin;
  readonly contest: string | undefined;
}

async function lookUp(db: Db, { origin: { channelId }, contest }: Order): Promise<Contest | undefined> {
  if (contest === undefined) {
    const recent = await findContestsIn(db, channelId, RECENT_CONTESTS);
    return recent.find(({ status }) => status !== 'cancelled') ?? recent[0];
  }
  const byId = /^\d+$/.test(contest) ? await findContest(db, contest) : undefined;
  return byId?.channelId === channelId ? byId : findContestByName(db, channelId, nameKey(contest));
}

/** A host reaches only the contests of the channel in which they ask. */
export async function chooseContest(db: Db, order: Order): Promise<Contest | Refused> {
  const contest = await lookUp(db, order);
  if (!contest) return { refused: order.contest === undefined ? 'no-contest' : 'unknown-contest' };
  return contest.status === 'cancelled' ? { refused: 'cancelled', name: contest.name } : contest;
}

export function findChosenContest({ store }: Runtime, order: Order): Promise<Contest | Refused> {
  return store.read((db) => chooseContest(db, order));
}

/** This channel's contests whose name has the typed text, newest first. */
export async function searchContests({ store }: Runtime, channelId: string, typed: string): Promise<Contest[]> {
  const contests = await store.read((db) => findContestsIn(db, channelId, SEARCHED_CONTESTS));
  return contests.filter((contest) => contest.status !== 'cancelled' && contest.nameKey.includes(nameKey(typed)));
}

/** Carries an order out once, with its contest held. `key` is the player's id, if the order is about one. */
export function carryOut<Value>(
  runtime: Runtime,
  order: Order,
  key: string,
  work: (db: Db, contest: Contest) => Promise<Value | Refused>,
): Promise<Value | Refused> {
  return runtime.store.write(key, async (db): Promise<Value | Refused> => {
    if (!(await claimEvent(db, order.origin.id, runtime.now()))) return { refused: 'repeated' };
    const chosen = await chooseContest(db, order);
    if (isRefused(chosen)) return chosen;
    const contest = await holdContest(runtime, db, chosen.id, order.origin.at);
    return contest && contest.status !== 'cancelled' ? work(db, contest) : { refused: 'cancelled', name: chosen.name };
  });
}

export interface Ended {
  readonly contest: Contest;
  /** How many players had extra time left. */
  readonly cutShort: number;
}

/** Ends it for everyone, those with extra time too. */
export function endContest(runtime: Runtime, order: Order): Promise<Ended | Refused> {
  const { at, channelId } = order.origin;
  return carryOut<Ended>(runtime, order, channelId, async (db, contest) => {
    const endsAt = Math.min(contest.endsAt, at);
    const cutShort = await capExtraTime(db, contest.id, at - endsAt);
    if (!isLive(contest) && cutShort === 0) return { refused: 'ended', name: contest.name };
    const ending = { status: 'finished', opensAt: Math.min(contest.opensAt, at), endsAt } as const;
    return { contest: await changeContest(db, contest, ending), cutShort };
  });
}

export function cancelContest(runtime: Runtime, order: Order): Promise<Contest | Refused> {
  return carryOut<Contest>(runtime, order, order.origin.channelId, async (db, contest) => {
    await deleteTeamRemainders(db, contest.id);
    return changeContest(db, contest, { status: 'cancelled' });
  });
}

/** A player's extra time stays on top of the new end. */
export function extendContest(runtime: Runtime, order: Order, ms: number): Promise<Contest | Refused> {
  return carryOut<Contest>(runtime, order, order.origin.channelId, async (db, contest) =>
    isLive(contest)
      ? changeContest(db, contest, { endsAt: contest.endsAt + ms })
      : { refused: 'class-has-ended', name: contest.name },
  );
}
