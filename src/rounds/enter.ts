import { updateEntry } from '../database/entries.js';
import { findRounds } from '../database/sessions.js';
import type { Db } from '../database/tables.js';
import { range } from '../games/range.js';
import { type Competition, isLate } from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import { createSession, restoreSession } from '../play/session.js';
import type { Actor, Runtime } from '../runtime.js';
import { admit, type IdQuestion } from './admission.js';
import { dealFor } from './deal.js';
import { type Participant, resumeClock, retriedRounds } from './entry.js';
import { asParticipant, describeRound, mayCorrectId, type RoundBoard } from './referee.js';
import { readStudentId, saveStudentId } from './student-id.js';

/** Where a command takes a player, and what else they might have meant. */
export interface Destination {
  readonly contestId: string;
  readonly other?: Competition | undefined;
}

export interface EnterOptions {
  /** Between rounds, deal the next one. Otherwise the last board is shown again, and no clock starts. */
  readonly advance?: boolean;
  /** The student's id, as they typed it. */
  readonly typedId?: string;
}

async function dealRound(
  runtime: Runtime,
  db: Db,
  { competition, entry }: Participant,
  actor: Actor,
  round: number,
): Promise<RoundBoard> {
  const { id } = competition;
  const deal = await dealFor(db, competition, round, runtime.random);
  const session = await createSession(
    db,
    actor,
    deal,
    { channelId: null, contestId: id, round, isPrivate: 1 },
    runtime.now(),
  );
  const running = await updateEntry(db, entry, { clockFrom: actor.at });
  return { session, round: await describeRound(db, { competition, entry: running }, actor.at) };
}

async function currentBoard(
  runtime: Runtime,
  db: Db,
  participant: Participant,
  actor: Actor,
  advance: boolean,
): Promise<RoundBoard | Refusal> {
  const { competition, entry } = participant;
  const dealt = await findRounds(db, competition.id, actor.userId);
  const open = dealt.find((session) => !session.ending);
  const late = isLate(competition, entry, actor.at);
  const next = range(competition.rounds, 1).find((round) => !dealt.some((session) => session.round === round));
  const repeated = dealt.some((session) => session.id === actor.id);
  if (next && !open && !late && !repeated && (advance || dealt.length === 0 || retriedRounds(entry).includes(next))) {
    return dealRound(runtime, db, participant, actor, next);
  }
  const shown = open ?? dealt.toSorted((a, b) => a.startedAt - b.startedAt).at(-1);
  if (!shown) return refusal('ended', { name: competition.name });
  const current = open && !late ? await resumeClock(db, entry, actor.at) : entry;
  return { session: restoreSession(shown), round: await describeRound(db, { competition, entry: current }, actor.at) };
}

/** Joins if need be, and finds where the player was. */
export async function enter(
  runtime: Runtime,
  actor: Actor,
  contestId: string,
  { advance = false, typedId }: EnterOptions = {},
): Promise<RoundBoard | IdQuestion | Refusal> {
  const turnedAway = advance ? undefined : await admit(runtime, actor, contestId, typedId);
  if (turnedAway) return turnedAway;
  let question: IdQuestion | undefined;
  const board = await runtime.store.write(actor.userId, (db) =>
    asParticipant(db, actor, contestId, async ({ competition, entry }) => {
      const { askId } = competition;
      if (!askId || typedId === undefined) return currentBoard(runtime, db, { competition, entry }, actor, advance);

      const studentId = readStudentId(askId, typedId);
      if (!studentId) question = { asks: askId, contestId, again: true };
      const mayCorrect = mayCorrectId({ competition, entry, timeIsUp: isLate(competition, entry, actor.at) });
      if (!studentId || (studentId !== entry.studentId && !mayCorrect)) return refusal('id-locked');
      await saveStudentId(db, competition, { userId: actor.userId, kind: askId, studentId });
      return currentBoard(runtime, db, { competition, entry: { ...entry, studentId } }, actor, advance);
    }),
  );
  return question ?? board;
}
