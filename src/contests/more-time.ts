import { type Contest, changeContest, isLive } from '../play/competition.js';
import { bookRound, changeEntry, deadlineOf, entryFor, findEntry, hasSpentAttempt } from '../play/entry.js';
import { findRounds } from '../play/session.js';
import type { Actor, Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { chooseContest, type HostCommand } from './choose.js';
import { withLockedContest } from './host.js';
import { lockContest, termLock } from './lifecycle.js';
import { findLiveContestsUnder, saveExtraTime } from './queries.js';
import {
  checkLength,
  checkOverlap,
  chooseZone,
  readLength,
  readMoment,
  rememberZone,
  type TypedTimes,
} from './schedule.js';
import type { StudentInContest } from './students.js';

export interface Extension {
  readonly contest: Contest;
  readonly zone: string | undefined;
  /** If it is for one student. `reviewedRound` is one that they closed after their deadline, and so stays over. */
  readonly student?: StudentInContest & { readonly reviewedRound: number | undefined };
}

/** Returns a deadline's new value. Once a deadline has passed, a length of time runs from now. */
type Postpone = (deadline: number) => number;

async function readPostponement(
  typed: TypedTimes,
  zone: string | undefined,
  { opensAt }: Contest,
  now: number,
): Promise<Postpone> {
  if (typed.closes !== undefined && zone) {
    const closing = await readMoment('closes', typed, zone, now, Math.max(now, opensAt));
    return () => closing;
  }
  if (typed.duration === undefined) throw new UserError('how-long');
  const more = readLength(typed);
  return (deadline) => Math.max(deadline, now) + more;
}

/** For everyone, or privately for one student. A student's extra time stays on top of the class's. */
export async function extendContest(
  runtime: Runtime,
  command: HostCommand,
  typed: TypedTimes,
  player?: Person,
): Promise<Extension> {
  const { host } = command;
  const chosen = await runtime.store.read((db) => chooseContest(db, command, 'upcoming'));
  const zone = await chooseZone(runtime, host, typed);
  const postpone = await readPostponement(typed, zone, chosen, host.at);

  return withLockedContest(runtime, { host, contest: chosen.id }, { userId: player?.userId }, async (db, contest) => {
    const { id, name } = contest;
    const stored = player && (await findEntry(db, id, player.userId));
    const deadline = deadlineOf(contest, stored);
    const endsAt = postpone(deadline);
    if (!player && !isLive(contest)) throw new UserError('class-has-ended', { name });
    if (endsAt <= deadline) throw new UserError('not-later', { name, when: new Date(deadline) });
    if (!player) {
      checkLength({ ...contest, endsAt }, 'duration');
      await checkOverlap(db, { ...contest, endsAt });
      await rememberZone(db, host, typed, zone);
      // A press just after the old deadline may have been served before this command.
      await db
        .updateTable('entries')
        .set({ atDeadline: null })
        .where('contestId', '=', id)
        .where('atDeadline', 'is not', null)
        .execute();
      return { contest: await changeContest(db, contest, { endsAt }), zone };
    }

    if (await hasSpentAttempt(db, id, player.userId)) throw new UserError('player-deleted', { name });
    if (stored?.removed) throw new UserError('player-removed', { name });
    await rememberZone(db, host, typed, zone);
    let entry = await entryFor(db, contest, player, host.at);
    const rounds = await findRounds(db, id, player.userId);
    const open = rounds.find((round) => !round.ending);
    // The wait between a deadline and its extension is not playing time.
    if (open && host.at >= deadline) entry = await bookRound(db, { competition: contest, entry }, open, host.at);
    entry = await changeEntry(db, { competition: contest, entry }, host.at, {
      extraMs: entry.extraMs + endsAt - deadline,
    });
    const reviewedRound = rounds.find(({ ending }) => ending === 'timed-out')?.round ?? undefined;
    return { contest, zone, student: { contest, entry, reviewedRound } };
  });
}

/**
 * Multiplies a student's time in the contests of a channel and all its threads that have not ended, and in those to
 * come. Returns the former, without those of other private threads.
 */
export function setTimeFactor(
  runtime: Runtime,
  { termChannelId, parentId = termChannelId, at }: Actor,
  player: Person,
  factor: number,
): Promise<Contest[]> {
  const { userId } = player;
  return runtime.store.write(`user:${userId}`, async (db) => {
    await runtime.store.lock(db, termLock({ termChannelId, parentId }));
    await saveExtraTime(db, { ...player, termChannelId: parentId, factor });
    const changed: Contest[] = [];
    // Contests are locked in the order of their ids.
    for (const { id } of (await findLiveContestsUnder(db, [termChannelId, parentId])).sort((a, b) =>
      a.id < b.id ? -1 : 1,
    )) {
      const contest = await lockContest(runtime, db, id, at);
      if (!contest || !isLive(contest) || (await hasSpentAttempt(db, id, userId))) continue;
      if (factor > 1 || (await findEntry(db, id, userId)))
        await changeEntry(db, { competition: contest, entry: await entryFor(db, contest, player, at) }, at, {
          timeFactor: factor,
        });
      if (contest.termChannelId === termChannelId || contest.termChannelId === parentId) changed.push(contest);
    }
    return changed.sort((a, b) => a.opensAt - b.opensAt);
  });
}
