import { findEntriesIn, updateEntry } from '../database/entries.js';
import { claimEvent } from '../database/events.js';
import { deleteTeamRemainders } from '../database/personal.js';
import type { Db } from '../database/tables.js';
import { type Contest, canPlayOn, deadlineOf, isLive } from '../play/competition.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import type { Runtime } from '../runtime.js';
import { chooseContest, type HostCommand, type Looking } from './choose.js';
import { changeContest, holdContest } from './lifecycle.js';

/** Carries a command out once, with its contest held. `key` is the student's id, if the command is about one. */
export function carryOut<Value extends object>(
  runtime: Runtime,
  command: HostCommand,
  { looking = 'ahead', key = command.host.termChannelId }: { looking?: Looking; key?: string | undefined },
  work: (db: Db, contest: Contest) => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
  return runtime.store.write(key, async (db) => {
    if (!(await claimEvent(db, command.host.id, runtime.now()))) return refusal('repeated');
    const chosen = await chooseContest(db, command, looking);
    if (isRefusal(chosen)) return chosen;
    const contest = await holdContest(runtime, db, chosen.id, command.host.at);
    return contest && contest.status !== 'cancelled' ? work(db, contest) : refusal('cancelled', { name: chosen.name });
  });
}

export interface Ended {
  readonly contest: Contest;
  /** How many students had extra time, and rounds to play in it. */
  readonly cutShort: number;
}

/** Ends it for everyone, those with extra time too. */
export function endContest(runtime: Runtime, command: HostCommand): Promise<Ended | Refusal> {
  const { at } = command.host;
  return carryOut<Ended>(runtime, command, {}, async (db, contest) => {
    const { name } = contest;
    if (contest.status === 'scheduled') return refusal('end-before-opening', { name });
    const endsAt = Math.min(contest.endsAt, at);
    const extended = (await findEntriesIn(db, contest.id)).filter(
      (entry) => deadlineOf(contest, entry) > Math.max(contest.endsAt, at),
    );
    const cutShort = extended.filter((entry) => canPlayOn(contest, entry, at)).length;
    if (!isLive(contest) && cutShort === 0) return refusal('ended', { name });
    for (const entry of extended) await updateEntry(db, entry, { timeFactor: 1, extraMs: at - endsAt });
    return {
      contest: isLive(contest) ? await changeContest(db, contest, { status: 'finished', endsAt }) : contest,
      cutShort,
    };
  });
}

export function cancelContest(runtime: Runtime, command: HostCommand): Promise<Contest | Refusal> {
  return carryOut<Contest>(runtime, command, {}, async (db, contest) => {
    await deleteTeamRemainders(db, contest.id);
    return changeContest(db, contest, { status: 'cancelled' });
  });
}
