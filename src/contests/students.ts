import type { Db, SessionRow } from '../database/tables.js';
import { type Contest, isLive } from '../play/competition.js';
import {
  bookRound,
  changeEntry,
  type Entry,
  entryFor,
  findEntries,
  findEntry,
  hasSpentAttempt,
  keepSnapshot,
  retriedRounds,
  totalsOf,
} from '../play/entry.js';
import { findTeamSizes, takePlace } from '../play/join.js';
import { findRounds, findSession } from '../play/session.js';
import { standingsOf } from '../play/standings.js';
import type { Actor, Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { TOP } from './card.js';
import type { HostCommand } from './choose.js';
import { snapshotWithErased } from './debrief.js';
import { withLockedContest } from './host.js';

/** A host's command about one student. */
export interface StudentCommand extends HostCommand {
  readonly player: Person;
}

export interface StudentInContest {
  readonly contest: Contest;
  readonly entry: Entry;
}

export interface Retry extends StudentInContest {
  readonly round: SessionRow;
  /** False while the host has yet to confirm that the round's points are to go. */
  readonly done: boolean;
  /** Whose score the class would see fall. */
  readonly fallsOnCard?: 'player' | 'team' | undefined;
}

/** From the class's deadline on, the card no longer changes. */
async function whoseScoreFalls(db: Db, contest: Contest, userId: string, at: number): Promise<Retry['fallsOnCard']> {
  if (!isLive(contest)) return undefined;
  const onCard = standingsOf(contest, await findEntries(db, contest.id), at).slice(0, TOP);
  if (onCard.some((standing) => standing.userId === userId)) return 'player';
  return contest.teams > 0 ? 'team' : undefined;
}

/** Points are erased only for `confirmedId`, the session that the host was asked about. */
function retry(
  runtime: Runtime,
  command: HostCommand,
  userId: string,
  number: number,
  confirmedId?: string,
): Promise<Retry> {
  return withLockedContest(runtime, { ...command, userId }, async (db, contest) => {
    const { id, name, rounds } = contest;
    if (number > rounds) throw new UserError('no-such-round', { name, rounds });
    const stored = await findEntry(db, id, userId);
    if (!stored?.joinedAt) throw new UserError('not-entered', { name });
    if (stored.removed) throw new UserError('player-removed', { name });
    const dealt = await findRounds(db, id, userId);
    const round = dealt.find((it) => it.round === number);
    if (confirmedId && round?.id !== confirmedId) throw new UserError('result-gone');
    if (!round) throw new UserError('round-not-begun', { name, round: number });
    if (round.points && !confirmedId) {
      const fallsOnCard = await whoseScoreFalls(db, contest, userId, command.host.at);
      return { contest, entry: stored, round, done: false, fallsOnCard };
    }

    const participant = await keepSnapshot(db, { competition: contest, entry: stored }, command.host.at);
    const entry = await changeEntry(db, participant, {
      atDeadline: snapshotWithErased(contest, participant.entry, round),
      ...totalsOf(dealt.filter((it) => it !== round)),
      retried: [...retriedRounds(stored), number].join(','),
      clockFrom: round.ending ? stored.clockFrom : null,
    });
    // With the round gone, a fresh puzzle is dealt when the student comes to it.
    await db.deleteFrom('sessions').where('id', '=', round.id).execute();
    return { contest, entry, round, done: true };
  });
}

export function retryRound(runtime: Runtime, command: StudentCommand, round: number): Promise<Retry> {
  return retry(runtime, command, command.player.userId, round);
}

export async function confirmRetry(runtime: Runtime, host: Actor, sessionId: string): Promise<Retry> {
  const session = await runtime.store.read((db) => findSession(db, sessionId));
  if (!session?.contestId || !session.round) throw new UserError('result-gone');
  return retry(runtime, { host, contest: session.contestId }, session.userId, session.round, sessionId);
}

/** Keeps the student's rounds, so that it can be undone. Someone who has not joined is kept out. */
export function setRemoved(runtime: Runtime, command: StudentCommand, removed: boolean): Promise<StudentInContest> {
  const { host, player } = command;
  return withLockedContest(runtime, { ...command, userId: player.userId }, async (db, contest) => {
    const { id, name } = contest;
    if (await hasSpentAttempt(db, id, player.userId)) throw new UserError('player-deleted', { name });
    const stored = await findEntry(db, id, player.userId);
    if (!removed && !stored?.removed) throw new UserError('not-removed', { name });
    if (!removed && stored?.joinedAt) takePlace(contest, await findTeamSizes(db, contest));

    let entry = await entryFor(db, contest, player, host.at);
    const open = removed && (await findRounds(db, id, player.userId)).find((round) => !round.ending);
    if (open) entry = await bookRound(db, { competition: contest, entry }, open, host.at);
    entry = await changeEntry(db, { competition: contest, entry }, { removed: removed ? 1 : 0 });
    return { contest, entry };
  });
}
