import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import { findUsersWithSharedId, requireStudentId, saveStudentId } from '../gradebook/student-ids.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { nameOf } from './competition.js';
import { isLate, type Participant, retriedRounds } from './entry.js';
import { type IdQuestion, join, SHARED_ID } from './join.js';
import { type Board, checkIn, dealerFor, describeRound, ensureClockRuns, mayCorrectId } from './round.js';
import { findRounds, insertSessions, restoreSession } from './session.js';

export interface EnterOptions {
  /** Between rounds, deal the next one. Otherwise the last board is shown again, and no clock starts. */
  readonly advance?: boolean;
  /** The student's id, as they typed it. */
  readonly typedId?: string;
}

async function takeTypedId(db: Db, participant: Participant, typedId: string, at: number): Promise<Participant> {
  const { competition, entry } = participant;
  if (!competition.askId) return participant;
  const studentId = requireStudentId(competition, competition.askId, typedId);
  const round = { competition, entry, timeIsUp: isLate(competition, entry, at) };
  if (studentId !== entry.studentId && !mayCorrectId(round)) throw new UserError('id-locked');
  await saveStudentId(db, competition, { userId: entry.userId, kind: competition.askId, studentId }, at);
  return { competition, entry: { ...entry, studentId } };
}

/** What Play and Next round do: joins if need be, and returns the player's open round, their next or their last. */
export async function enterRound(
  runtime: Runtime,
  actor: Actor,
  contestId: string,
  { advance = false, typedId }: EnterOptions = {},
): Promise<Board | IdQuestion> {
  const { userId, at } = actor;
  const joined = advance ? undefined : await join(runtime, actor, contestId, typedId);
  // An id that was just typed is saved under the player's own lock, below.
  if (joined && typedId === undefined) return joined;

  return runtime.store.write(`user:${userId}`, async (db) => {
    let participant = await checkIn(db, actor, contestId);
    if (typedId !== undefined) participant = await takeTypedId(db, participant, typedId, at);
    const { competition, entry } = participant;
    const timeIsUp = isLate(competition, entry, at);

    const dealt = await findRounds(db, contestId, userId);
    let row = dealt.find((round) => !round.ending);
    const next = range(competition.rounds, 1).find((number) => !dealt.some(({ round }) => round === number));
    const isRepeatedEvent = dealt.some(({ id }) => id === actor.id);
    const wantsNext = next && (advance || dealt.length === 0 || retriedRounds(entry).includes(next));
    if (wantsNext && !row && !timeIsUp && !isRepeatedEvent) {
      const deal = await dealerFor(db, competition, next, runtime.random);
      row = deal(actor);
      await insertSessions(db, [row]);
    }
    if (row && !timeIsUp) participant = await ensureClockRuns(db, participant, at);
    row ??= dealt.toSorted((a, b) => a.startedAt - b.startedAt).at(-1);
    if (!row) throw new UserError('ended', { name: nameOf(competition) });

    const sharers = !advance && entry.studentId ? await findUsersWithSharedId(db, competition, [userId]) : [];
    const notice = sharers.length > 0 ? SHARED_ID : undefined;
    return { session: restoreSession(row), notice, round: await describeRound(db, participant, at) };
  });
}
