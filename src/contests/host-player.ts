import type { Person, Runtime } from '../sessions/runtime.js';
import { noteChange } from '../store/contests.js';
import { correctStudentIds, findEntry, rememberStudentId, updateEntry } from '../store/entries.js';
import { findRounds } from '../store/sessions.js';
import type { Db } from '../store/tables.js';
import { type Contest, deadlineOf, type Entry } from './contest.js';
import { ensureEntry, stopClock, voidRound } from './entry.js';
import { carryOut, type Order } from './host.js';
import { findPlace } from './join.js';
import type { Refused } from './refusal.js';
import { isLate } from './round.js';
import { readStudentId } from './student-id.js';

/** A host's command about one player. */
export interface PlayerOrder extends Order {
  readonly player: Person;
}

export interface Ruling {
  readonly contest: Contest;
  readonly entry: Entry;
}

function rule(
  runtime: Runtime,
  order: PlayerOrder,
  work: (db: Db, contest: Contest) => Promise<Entry | Refused>,
): Promise<Ruling | Refused> {
  return carryOut<Ruling>(runtime, order, order.player.userId, async (db, contest) => {
    const entry = await work(db, contest);
    return 'refused' in entry ? entry : { contest, entry };
  });
}

/** The time between a deadline and its extension is not playing time, and a puzzle once reviewed is not played on. */
async function reopen(db: Db, contest: Contest, expired: Entry): Promise<Entry> {
  let entry = expired;
  for (const round of await findRounds(db, contest.id, entry.userId)) {
    if (!round.ending) entry = await stopClock(db, entry, round, deadlineOf(contest, entry));
    else if (round.ending === 'timed-out') entry = await voidRound(db, entry, round);
  }
  return entry;
}

/** Adds to the player's own deadline. If that has passed, the time runs from now. */
export function extendPlayer(runtime: Runtime, order: PlayerOrder, ms: number): Promise<Ruling | Refused> {
  const { at } = order.origin;
  return rule(runtime, order, async (db, contest) => {
    const known = await ensureEntry(db, contest.id, order.player);
    const entry = isLate(contest, known, at) ? await reopen(db, contest, known) : known;
    return updateEntry(db, entry, { extraMs: Math.max(deadlineOf(contest, entry), at) + ms - contest.endsAt });
  });
}

export function retryRound(runtime: Runtime, order: PlayerOrder, round: number): Promise<Ruling | Refused> {
  const { userId } = order.player;
  return rule(runtime, order, async (db, contest) => {
    if (round > contest.rounds) return { refused: 'no-such-round', rounds: contest.rounds };
    const entry = await findEntry(db, { contestId: contest.id, userId });
    if (!entry?.joinedAt) return { refused: 'not-entered' };
    const session = (await findRounds(db, contest.id, userId)).find((dealt) => dealt.round === round);
    return session ? voidRound(db, entry, session) : { refused: 'round-not-begun', round };
  });
}

/** Keeps the player's rounds, so that it can be undone. Someone who has not joined is kept out. */
export function removePlayer(runtime: Runtime, order: PlayerOrder): Promise<Ruling | Refused> {
  return rule(runtime, order, async (db, contest) => {
    let entry = await ensureEntry(db, contest.id, order.player);
    const open = (await findRounds(db, contest.id, entry.userId)).find((round) => !round.ending);
    if (open) entry = await stopClock(db, entry, open, Math.min(order.origin.at, deadlineOf(contest, entry)));
    entry = await updateEntry(db, entry, { removed: 1 });
    await noteChange(db, contest.id);
    return entry;
  });
}

export function restorePlayer(runtime: Runtime, order: PlayerOrder): Promise<Ruling | Refused> {
  return rule(runtime, order, async (db, contest) => {
    const removed = await findEntry(db, { contestId: contest.id, userId: order.player.userId });
    if (!removed?.removed) return { refused: 'not-removed' };
    if (removed.joinedAt && !(await findPlace(runtime, db, contest))) return { refused: 'full' };
    const entry = await updateEntry(db, removed, { removed: 0 });
    await noteChange(db, contest.id);
    return entry;
  });
}

/** A wrong id is wrong all term, so the correction reaches this channel's other contests and the remembered id. */
export function correctStudentId(runtime: Runtime, order: PlayerOrder, typed: string): Promise<Ruling | Refused> {
  return rule(runtime, order, async (db, contest) => {
    const kind = contest.askId ?? (typed.includes('@') ? 'email' : 'login');
    const studentId = readStudentId(kind, typed);
    if (!studentId) return { refused: 'bad-id', kind };
    const correction = { userId: order.player.userId, guildId: contest.guildId, kind, studentId };
    await rememberStudentId(db, correction);
    await correctStudentIds(db, contest.homeId, correction);
    return updateEntry(db, await ensureEntry(db, contest.id, order.player), { studentId });
  });
}
