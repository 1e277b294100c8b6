import { findLiveContestsUnder } from '../database/contests.js';
import { findEntry, forgetPublicCopies, updateEntry } from '../database/entries.js';
import { findRounds } from '../database/sessions.js';
import { saveExtraTime } from '../database/term.js';
import { type Contest, deadlineOf, isLive } from '../play/competition.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import { hasSpentAttempt, stopClock } from '../rounds/entry.js';
import type { Actor, Person, Runtime } from '../runtime.js';
import { findChosenContest, type HostCommand } from './choose.js';
import { carryOut } from './host.js';
import { changeContest, holdContest } from './lifecycle.js';
import {
  checkLength,
  checkOverlap,
  chooseZone,
  readLength,
  readMoment,
  rememberZone,
  type TypedTimes,
} from './schedule.js';
import { entryFor, type StudentInContest } from './students.js';

export interface Extension {
  readonly contest: Contest;
  readonly zone: string | undefined;
  /** If it is for one student. `reviewedRound` is one that they closed after their deadline, and so stays over. */
  readonly student?: StudentInContest & { readonly reviewedRound: number | undefined };
}

/** Gives a deadline's new value. Once a deadline has passed, a length of time runs from now. */
type Postpone = (deadline: number) => number;

async function readPostponement(
  typed: TypedTimes,
  zone: string | undefined,
  { opensAt }: Contest,
  now: number,
): Promise<Postpone | Refusal> {
  if (typed.closes !== undefined && zone) {
    const closing = await readMoment('closes', typed, zone, now, Math.max(now, opensAt));
    return isRefusal(closing) ? closing : () => closing.at;
  }
  const more = typed.duration === undefined ? refusal('how-long') : readLength(typed);
  return isRefusal(more) ? more : (deadline) => Math.max(deadline, now) + more.ms;
}

/** For everyone, or privately for one student. A student's extra time stays on top of the class's. */
export async function extend(
  runtime: Runtime,
  command: HostCommand,
  typed: TypedTimes,
  player?: Person,
): Promise<Extension | Refusal> {
  const { host } = command;
  const chosen = await findChosenContest(runtime, command, 'ahead');
  if (isRefusal(chosen)) return chosen;
  const chosenZone = await chooseZone(runtime, host, typed);
  if (isRefusal(chosenZone)) return chosenZone;
  const { zone } = chosenZone;
  const postpone = await readPostponement(typed, zone, chosen, host.at);
  if (isRefusal(postpone)) return postpone;

  return carryOut<Extension>(runtime, { host, contest: chosen.id }, { key: player?.userId }, async (db, contest) => {
    const { id, name } = contest;
    const stored = player && (await findEntry(db, { contestId: id, userId: player.userId }));
    const deadline = deadlineOf(contest, stored);
    const endsAt = postpone(deadline);
    if (!player && !isLive(contest)) return refusal('class-has-ended', { name });
    if (endsAt <= deadline) return refusal('not-later', { name, when: new Date(deadline) });
    if (!player) {
      const refused =
        checkLength({ ...contest, endsAt }, 'duration') ?? (await checkOverlap(db, { ...contest, endsAt }));
      if (refused) return refused;
      await rememberZone(db, host, typed, zone);
      // A press just after the old deadline may have been served before this command.
      await forgetPublicCopies(db, id);
      return { contest: await changeContest(db, contest, { endsAt }), zone };
    }

    if (await hasSpentAttempt(db, id, player.userId)) return refusal('player-deleted', { name });
    if (stored?.removed) return refusal('player-removed', { name });
    await rememberZone(db, host, typed, zone);
    let entry = await entryFor(db, contest, player, host.at);
    const rounds = await findRounds(db, id, player.userId);
    const open = rounds.find((round) => !round.ending);
    // The wait between a deadline and its extension is not playing time.
    if (open && host.at >= deadline) entry = await stopClock(db, entry, open, deadline);
    entry = await updateEntry(db, entry, { extraMs: entry.extraMs + endsAt - deadline });
    const reviewedRound = rounds.find(({ ending }) => ending === 'timed-out')?.round ?? undefined;
    return { contest, zone, student: { contest, entry, reviewedRound } };
  });
}

/**
 * Multiplies a student's time in the contests of a channel and all its threads that have not ended, and in those to
 * come. Gives the former, without those of other private threads.
 */
export function setTimeFactor(
  runtime: Runtime,
  { termChannelId, parentId = termChannelId, at }: Actor,
  player: Person,
  factor: number,
): Promise<Contest[]> {
  const { userId } = player;
  return runtime.store.write(userId, async (db) => {
    await runtime.store.lock(db, parentId);
    await saveExtraTime(db, { ...player, termChannelId: parentId, factor });
    const changed: Contest[] = [];
    // In the order in which a deletion takes them.
    for (const { id } of (await findLiveContestsUnder(db, [termChannelId, parentId])).sort((a, b) =>
      a.id.localeCompare(b.id),
    )) {
      const contest = await holdContest(runtime, db, id, at);
      if (!contest || !isLive(contest) || (await hasSpentAttempt(db, id, userId))) continue;
      if (factor > 1 || (await findEntry(db, { contestId: id, userId })))
        await updateEntry(db, await entryFor(db, contest, player, at), { timeFactor: factor });
      if (contest.termChannelId === termChannelId || contest.termChannelId === parentId) changed.push(contest);
    }
    return changed.sort((a, b) => a.opensAt - b.opensAt);
  });
}
