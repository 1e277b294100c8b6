import type { Person, Runtime } from '../play/runtime.js';
import { noteChange } from '../store/contests.js';
import { correctStudentIds, findEntry, rememberStudentId, updateEntry } from '../store/entries.js';
import { isAttemptSpent } from '../store/personal.js';
import { findRounds } from '../store/sessions.js';
import type { Db } from '../store/tables.js';
import { type Contest, deadlineOf, type Entry } from './contest.js';
import { ensureEntry, spentAttempt, stopClock, voidRound } from './entry.js';
import { carryOut, type Order } from './host.js';
import { findPlace } from './join.js';
import { isRefused, type Refused } from './refusal.js';
import { kindOfId, readStudentId } from './student-id.js';

/** A host's command about one player. */
export interface PlayerOrder extends Order {
  readonly player: Person;
}

export interface Ruling {
  readonly contest: Contest;
  readonly entry: Entry;
}

export interface ExtraTime extends Ruling {
  /** A round that the player reviewed after their deadline. It stays over, unless the host grants a retry. */
  readonly reviewedRound: number | undefined;
}

export interface Retry extends Ruling {
  readonly round: number;
  readonly pointsErased: number;
}

function rule(
  runtime: Runtime,
  order: PlayerOrder,
  work: (db: Db, contest: Contest) => Promise<Entry | Refused>,
): Promise<Ruling | Refused> {
  return carryOut<Ruling>(runtime, order, order.player.userId, async (db, contest) => {
    const entry = await work(db, contest);
    return isRefused(entry) ? entry : { contest, entry };
  });
}

/** Adds to the player's own deadline. If that has passed, the time runs from now. */
export function extendPlayer(runtime: Runtime, order: PlayerOrder, ms: number): Promise<ExtraTime | Refused> {
  const { origin, player } = order;
  return carryOut<ExtraTime>(runtime, order, player.userId, async (db, contest) => {
    if (await isAttemptSpent(db, spentAttempt(contest.id, player.userId))) return { refused: 'player-deleted' };
    let entry = await ensureEntry(db, contest.id, player);
    if (entry.removed) return { refused: 'player-removed' };
    const deadline = deadlineOf(contest, entry);
    const rounds = await findRounds(db, contest.id, player.userId);
    const open = rounds.find((round) => !round.ending);
    // The wait between a deadline and its extension is not playing time.
    if (open && origin.at >= deadline) entry = await stopClock(db, entry, open, deadline);
    entry = await updateEntry(db, entry, { extraMs: Math.max(deadline, origin.at) + ms - contest.endsAt });
    return { contest, entry, reviewedRound: rounds.find(({ ending }) => ending === 'timed-out')?.round ?? undefined };
  });
}

export function retryRound(runtime: Runtime, order: PlayerOrder, round: number): Promise<Retry | Refused> {
  const { userId } = order.player;
  return carryOut<Retry>(runtime, order, userId, async (db, contest) => {
    if (round > contest.rounds) return { refused: 'no-such-round', rounds: contest.rounds };
    const entry = await findEntry(db, { contestId: contest.id, userId });
    if (!entry?.joinedAt) return { refused: 'not-entered' };
    if (entry.removed) return { refused: 'player-removed' };
    const session = (await findRounds(db, contest.id, userId)).find((dealt) => dealt.round === round);
    if (!session) return { refused: 'round-not-begun', round };
    return { contest, entry: await voidRound(db, entry, session), round, pointsErased: session.points ?? 0 };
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
    const kind = contest.askId ?? kindOfId(typed);
    const studentId = readStudentId(kind, typed);
    if (!studentId) return { refused: 'bad-id', kind };
    const correction = { userId: order.player.userId, guildId: contest.guildId, kind, studentId };
    await rememberStudentId(db, correction);
    await correctStudentIds(db, contest.homeId, correction);
    return updateEntry(db, await ensureEntry(db, contest.id, order.player), { studentId });
  });
}
