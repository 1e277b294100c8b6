import { noteDailyServer } from '../daily/servers.js';
import type { Db, SessionRow } from '../database/tables.js';
import { games } from '../games/list.js';
import type { Random } from '../games/random.js';
import { range } from '../games/range.js';
import { isIdShared, requireStudentId, saveStudentId } from '../gradebook/student-ids.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import { type Competition, findCompetition, gameOfRound } from './competition.js';
import { changeEntry, checkNotBarred, findEntry, isLate, namesFor, type Participant, retriedRounds } from './entry.js';
import { type IdQuestion, join } from './join.js';
import { KINDS } from './kinds.js';
import { createSession, type Deal, findRounds, type Notice, restoreSession, type Session } from './session.js';

/** What a board shows when its session is a round. */
export interface Round extends Participant {
  readonly timeIsUp: boolean;
  /** All of the player's rounds, once there is nothing left to play. */
  readonly summary?: readonly SessionRow[];
}

/** All that is needed to draw a board. */
export interface Board {
  readonly session: Session;
  readonly notice?: Notice | undefined;
  readonly round?: Round;
}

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

/** Finds the entry of a player who has joined, and brings their name up to date. It begins every transaction on a round. */
export async function checkIn(db: Db, actor: Actor, contestId: string): Promise<Participant> {
  const competition = await findCompetition(db, contestId, actor.at);
  const stored = await findEntry(db, contestId, actor.userId);
  if (!competition || !stored?.joinedAt) throw new UserError('unknown-session');
  checkNotBarred(competition, stored);
  const entry = await changeEntry(db, { competition, entry: stored }, actor.at, namesFor(competition, actor));
  if (!KINDS[competition.kind].hasCard)
    await noteDailyServer(db, actor, contestId, entry.roundsDone < competition.rounds);
  return { competition, entry };
}

/** The clock runs only while a round is open. After more time is granted, it waits until the player is back. */
export async function ensureClockRuns(db: Db, participant: Participant, at: number): Promise<Participant> {
  const { competition, entry } = participant;
  return { competition, entry: await changeEntry(db, participant, at, { clockFrom: entry.clockFrom ?? at }) };
}

export async function describeRound(db: Db, { competition, entry }: Participant, at: number): Promise<Round> {
  const round = { competition, entry, timeIsUp: isLate(competition, entry, at) };
  if (entry.roundsDone < competition.rounds && !round.timeIsUp) return round;
  return { ...round, summary: await findRounds(db, competition.id, entry.userId) };
}

/** The player's own id can be corrected until their first round ends. */
export function mayCorrectId({ competition, entry, timeIsUp }: Round): boolean {
  return competition.askId !== null && entry.roundsDone === 0 && entry.retried === '' && !timeIsUp;
}

/** A review gives the solution away, so a round that extra time could reopen has to be closed for it. */
export function mustCloseToReview({ session, round }: Board): boolean {
  return !session.ending && round?.timeIsUp === true && KINDS[round.competition.kind].hasExtraTime;
}

/** A shared puzzle comes from chance and not from a seed, so there is nothing to work out in advance. */
async function dealRound(db: Db, competition: Competition, round: number, random: Random): Promise<Deal> {
  const { id: contestId, kind, level } = competition;
  const game = gameOfRound(competition, round);
  if (!KINDS[kind].sharesPuzzles) return { game, level, puzzle: games[game].deal(level, random) };
  const stored = db
    .selectFrom('sharedPuzzles')
    .select('puzzle')
    .where('contestId', '=', contestId)
    .where('round', '=', round);
  // Of two that are dealt at once, the first stays, and both players get that one.
  const { puzzle } =
    (await stored.executeTakeFirst()) ??
    (await db
      .insertInto('sharedPuzzles')
      .values({ contestId, round, puzzle: JSON.stringify(games[game].deal(level, random)) })
      .onConflict((conflict) => conflict.columns(['contestId', 'round']).doUpdateSet({ round }))
      .returning('puzzle')
      .executeTakeFirstOrThrow());
  return { game, level, puzzle: games[game].parse(JSON.parse(puzzle)) };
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
  const question = advance ? undefined : await join(runtime, actor, contestId, typedId);
  if (question) return question;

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
      const deal = await dealRound(db, competition, next, runtime.random);
      row = await createSession(db, actor, deal, { channelId: null, contestId, round: next, isPrivate: 1 });
    }
    if (row && !timeIsUp) participant = await ensureClockRuns(db, participant, at);
    row ??= dealt.toSorted((a, b) => a.startedAt - b.startedAt).at(-1);
    if (!row) throw new UserError('ended', { name: competition.name });

    const isShared = !advance && entry.studentId !== null && (await isIdShared(db, competition, userId));
    const notice = isShared ? ({ kind: 'shared-id' } as const) : undefined;
    return { session: restoreSession(row), notice, round: await describeRound(db, participant, at) };
  });
}
