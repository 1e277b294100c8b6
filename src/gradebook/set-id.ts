import { chooseContest, type HostCommand } from '../contests/choose.js';
import { findTerm } from '../contests/queries.js';
import type { Db } from '../database/tables.js';
import type { Contest } from '../play/competition.js';
import { changeEntry, type Entry, entryFor } from '../play/entry.js';
import type { Person, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { kindOf, readStudentId, saveStudentId } from './student-ids.js';

/** The term's latest contest that asked for an id like this, or else for any id, or else its latest of all. */
async function contestForId(db: Db, { termChannelId, at }: HostCommand['host'], typed: string): Promise<Contest> {
  const term = await findTerm(db, termChannelId);
  const latestFirst = [
    ...term.filter(({ opensAt }) => opensAt <= at).reverse(),
    ...term.filter(({ opensAt }) => opensAt > at),
  ];
  const kind = kindOf({ askId: null, studentId: typed });
  const contest =
    latestFirst.find(({ askId }) => askId === kind) ?? latestFirst.find(({ askId }) => askId) ?? latestFirst[0];
  if (!contest) throw new UserError('no-contest');
  return contest;
}

export function correctStudentId(
  runtime: Runtime,
  command: HostCommand & { readonly player: Person },
  typed: string,
): Promise<{ contest: Contest; entry: Entry }> {
  const { host, player } = command;
  return runtime.store.write(`user:${player.userId}`, async (db) => {
    const named = command.contest === undefined ? undefined : await chooseContest(db, command, 'upcoming');
    const contest = named?.askId ? named : await contestForId(db, host, typed);
    const kind = kindOf({ askId: contest.askId, studentId: typed });
    const studentId = readStudentId(kind, typed);
    if (!studentId) throw new UserError(`bad-${kind}`);
    await runtime.store.lock(db, `contest:${contest.id}`);
    await saveStudentId(db, contest, { userId: player.userId, kind, studentId }, host.at);
    const entry = await entryFor(db, contest, player, host.at);
    return {
      contest: named ?? contest,
      entry: await changeEntry(db, { competition: contest, entry }, host.at, { studentId }),
    };
  });
}
