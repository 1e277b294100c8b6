import { chooseContest, type HostCommand } from '../contests/choose.js';
import { currentTerm, findTerm } from '../contests/queries.js';
import type { Db, Term, TermIdRow } from '../database/tables.js';
import { type Contest, findContest } from '../play/competition.js';
import type { Actor, Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { isSameId, kindOf, readStudentId } from './spelling.js';
import { areRivals, findHolders, findTermIds, setTermId } from './student-ids.js';

export interface IdChange {
  readonly contest: Contest;
  readonly player: Person;
  readonly studentId: string;
  /** Another account that has this id. The id is stored all the same, so that two swapped ones can be set in turn. */
  readonly rival?: TermIdRow | undefined;
}

/** The term's latest contest that asked for an id like this, or else for any id, or else its latest of all. */
async function contestForId(db: Db, wanted: Term, typed: string, at: number): Promise<Contest> {
  const term = await findTerm(db, wanted);
  const latestFirst = [
    ...term.filter(({ opensAt }) => opensAt <= at).reverse(),
    ...term.filter(({ opensAt }) => opensAt > at),
  ];
  const contest =
    latestFirst.find(({ askId }) => askId === kindOf(typed)) ??
    latestFirst.find(({ askId }) => askId) ??
    latestFirst[0];
  if (!contest) throw new UserError('no-contest');
  return contest;
}

/** Sets a student's id for the host's own term, or for that of the contest which they name. */
export function correctStudentId(
  runtime: Runtime,
  command: HostCommand & { readonly player: Person },
  typed: string,
): Promise<IdChange> {
  const { host, player } = command;
  const { termChannelId, at } = host;
  const { userId, username, name } = player;
  return runtime.store.write(`user:${userId}`, async (db) => {
    const named = command.contest === undefined ? undefined : await chooseContest(db, command, 'upcoming');
    const contest = named?.askId ? named : await contestForId(db, named ?? currentTerm(host), typed, at);
    const kind = contest.askId ?? kindOf(typed);
    const studentId = readStudentId(kind, typed);
    if (!studentId) throw new UserError(`bad-${kind}`);

    const holders = await findHolders(db, contest, studentId);
    const confirmed = holders.filter(({ source }) => source === 'same-student');
    const source = confirmed.some((holder) => holder.userId === userId) ? 'same-student' : 'host';
    const id = {
      termChannelId,
      termEndedAt: contest.termEndedAt,
      userId,
      username,
      name,
      kind,
      studentId,
      source,
      formerId: null,
      changedAt: at,
    } as const;
    // A third account joins those that are confirmed already, so it is asked about one of them.
    const rival = [...confirmed, ...holders].find((other) => areRivals(id, other));
    await setTermId(db, id, contest.guildId);
    return { contest, player, studentId, rival };
  });
}

interface SameStudentQuestion {
  readonly contestId: string;
  readonly userId: string;
  readonly otherId: string;
  readonly askedAt: number;
}

/**
 * Makes two accounts with one id into one student, and returns that id. The host's answer holds only for the ids as
 * they were at `askedAt`, since a student may have changed theirs since.
 */
export function confirmSameStudent(
  { store }: Runtime,
  { at }: Actor,
  { contestId, userId, otherId, askedAt }: SameStudentQuestion,
): Promise<string> {
  const both = [userId, otherId].sort();
  return store.write(`user:${both[0]}`, async (db) => {
    await store.lock(db, `user:${both[1]}`);
    const contest = await findContest(db, contestId);
    if (!contest) throw new UserError('competition-gone');
    const rows = await findTermIds(db, contest, both);
    const own = rows.filter((row) => row.userId === userId);
    const theirs = rows.filter((row) => row.userId === otherId);
    const common = theirs.find((row) => own.some(({ studentId }) => isSameId(studentId, row.studentId)));
    if (common && !own.some((row) => areRivals(row, common))) return common.studentId;
    if (!common || rows.some(({ changedAt }) => changedAt > askedAt)) throw new UserError('id-changed');

    const confirmed = { source: 'same-student', formerId: null, changedAt: at } as const;
    for (const row of rows.filter(({ studentId }) => isSameId(studentId, common.studentId)))
      await setTermId(db, { ...row, ...confirmed }, contest.guildId);
    return common.studentId;
  });
}
