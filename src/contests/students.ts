import { findTerm, noteChange } from '../database/contests.js';
import { findEntry, insertEntries, updateEntry } from '../database/entries.js';
import { findRounds, findSession } from '../database/sessions.js';
import type { Db, SessionRow } from '../database/tables.js';
import { type Contest, deadlineOf, type Entry, type IdKind, MAX_PLAYERS } from '../play/competition.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import { openPlaces } from '../rounds/admission.js';
import {
  blankEntry,
  hasSpentAttempt,
  keepPublicCopy,
  publicEntry,
  showOnCard,
  stopClock,
  voidRound,
} from '../rounds/entry.js';
import { kindOf, readStudentId, saveStudentId } from '../rounds/student-id.js';
import type { Person, Runtime } from '../runtime.js';
import { chooseContest, type HostCommand } from './choose.js';
import { carryOut } from './host.js';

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
}

/** The student's entry, made blank if they have none, and ready to be changed. The contest must be held. */
export async function entryFor(db: Db, competition: Contest, player: Person, at: number): Promise<Entry> {
  const stored = await findEntry(db, { contestId: competition.id, userId: player.userId });
  const entry = stored ?? blankEntry(competition.id, player);
  if (!stored) await insertEntries(db, [entry]);
  return keepPublicCopy(db, { competition, entry }, at);
}

/** Points are erased only for `confirmedId`, the session that the host was asked about. */
function retry(
  runtime: Runtime,
  command: HostCommand,
  userId: string,
  number: number,
  confirmedId?: string,
): Promise<Retry | Refusal> {
  return carryOut<Retry>(runtime, command, { looking: 'back', key: userId }, async (db, contest) => {
    const { id, name, rounds } = contest;
    if (number > rounds) return refusal('no-such-round', { name, rounds });
    const stored = await findEntry(db, { contestId: id, userId });
    if (!stored?.joinedAt) return refusal('not-entered', { name });
    if (stored.removed) return refusal('player-removed', { name });
    const round = (await findRounds(db, id, userId)).find((dealt) => dealt.round === number);
    if (confirmedId && round?.id !== confirmedId) return refusal('result-gone');
    if (!round) return refusal('round-not-begun', { name, round: number });
    if (round.points && !confirmedId) return { contest, entry: stored, round, done: false };

    const entry = await voidRound(
      db,
      await keepPublicCopy(db, { competition: contest, entry: stored }, command.host.at),
      round,
    );
    await showOnCard(db, entry);
    return { contest, entry, round, done: true };
  });
}

export function retryRound(runtime: Runtime, command: StudentCommand, round: number): Promise<Retry | Refusal> {
  return retry(runtime, command, command.player.userId, round);
}

export async function confirmRetry(
  runtime: Runtime,
  host: HostCommand['host'],
  sessionId: string,
): Promise<Retry | Refusal> {
  const session = await runtime.store.read((db) => findSession(db, sessionId));
  if (!session?.contestId || !session.round) return refusal('result-gone');
  return retry(runtime, { host, contest: session.contestId }, session.userId, session.round, sessionId);
}

/** Keeps the student's rounds, so that it can be undone. Someone who has not joined is kept out. */
export function setRemoved(
  runtime: Runtime,
  command: StudentCommand,
  removed: boolean,
): Promise<StudentInContest | Refusal> {
  const { host, player } = command;
  return carryOut<StudentInContest>(runtime, command, { looking: 'back', key: player.userId }, async (db, contest) => {
    const { id, name } = contest;
    if (await hasSpentAttempt(db, id, player.userId)) return refusal('player-deleted', { name });
    const stored = await findEntry(db, { contestId: id, userId: player.userId });
    if (!removed && !stored?.removed) return refusal('not-removed', { name });
    if (!removed && stored?.joinedAt && !(await openPlaces(db, contest))())
      return refusal('full', { name, most: MAX_PLAYERS.contest });

    let entry = await entryFor(db, contest, player, host.at);
    const open = removed && (await findRounds(db, id, player.userId)).find((round) => !round.ending);
    if (open) entry = await stopClock(db, entry, open, Math.min(host.at, deadlineOf(contest, entry)));
    entry = await updateEntry(db, entry, { removed: removed ? 1 : 0 });
    if (publicEntry(entry).joinedAt) await noteChange(db, id);
    return { contest, entry };
  });
}

/** The term's latest contest that asked for an id like this, or else for any id, or else its latest of all. */
async function contestForId(
  db: Db,
  { termChannelId, at }: HostCommand['host'],
  typed: string,
): Promise<Contest | Refusal> {
  const term = await findTerm(db, termChannelId);
  const latestFirst = [
    ...term.filter(({ opensAt }) => opensAt <= at).reverse(),
    ...term.filter(({ opensAt }) => opensAt > at),
  ];
  const kind = kindOf({ askId: null, studentId: typed });
  return (
    latestFirst.find(({ askId }) => askId === kind) ??
    latestFirst.find(({ askId }) => askId) ??
    latestFirst[0] ??
    refusal('no-contest')
  );
}

export function correctStudentId(
  runtime: Runtime,
  command: StudentCommand,
  typed: string,
): Promise<(StudentInContest & { kind: IdKind }) | Refusal> {
  const { host, player } = command;
  return runtime.store.write(player.userId, async (db) => {
    const chosen = await chooseContest(db, command, 'ahead');
    const isNamed = command.contest !== undefined && (isRefusal(chosen) || chosen.askId);
    const contest = isNamed ? chosen : await contestForId(db, host, typed);
    if (isRefusal(contest)) return contest;
    const kind = kindOf({ askId: contest.askId, studentId: typed });
    const studentId = readStudentId(kind, typed);
    if (!studentId) return refusal(`bad-${kind}`);
    await runtime.store.lock(db, contest.id);
    await saveStudentId(db, contest, { userId: player.userId, kind, studentId });
    return {
      contest: isRefusal(chosen) ? contest : chosen,
      kind,
      entry: await updateEntry(db, await entryFor(db, contest, player, host.at), { studentId }),
    };
  });
}
