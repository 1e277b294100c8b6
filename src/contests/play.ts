import { games } from '../games/index.js';
import type { Origin, Runtime } from '../play/runtime.js';
import { createSession, revive } from '../play/session.js';
import { findContestsIn } from '../store/contests.js';
import { findEntry, findOvertime, updateEntry } from '../store/entries.js';
import { noteDailyPlace } from '../store/records.js';
import { findRounds } from '../store/sessions.js';
import type { Db } from '../store/tables.js';
import { deadlineOf, gameOfRound, isDaily, isLive, loadTerms, retriedRounds, type Terms } from './contest.js';
import { join, type NeedsId, rememberId } from './join.js';
import { barred, type Entered, resumeClock } from './press.js';
import { isRefused, type Refused } from './refusal.js';
import { type AnyBoard, describeRound, isLate, mayCorrectId, nextRoundNumber } from './round.js';
import { readStudentId } from './student-id.js';

export type Arrival = AnyBoard | NeedsId | Refused;

/** Where a command took the player, and what else they might have meant. */
export interface Choice {
  readonly arrival: Arrival;
  readonly other: Terms | undefined;
}

export interface PlayOptions {
  /** Between rounds, deal the next one. Otherwise the last board is shown again, and no clock starts. */
  readonly advance?: boolean;
  /** The student's id, as they typed it. */
  readonly typedId?: string;
}

async function dealRound(
  runtime: Runtime,
  db: Db,
  { terms, entry }: Entered,
  origin: Origin,
  number: number,
): Promise<AnyBoard> {
  const game = gameOfRound(terms, number);
  const deal = { game, level: terms.level, puzzle: games[game].deal(terms.level, runtime.random) };
  const seat = { channelId: null, contestId: terms.id, round: number, isPrivate: 1 } as const;
  const session = await createSession(db, origin, deal, seat, runtime.now());
  const running = await updateEntry(db, entry, { clockFrom: origin.at });
  return { session, round: await describeRound(db, terms, running, origin.at) };
}

async function currentBoard(
  runtime: Runtime,
  db: Db,
  { terms, entry }: Entered,
  origin: Origin,
  advance: boolean,
): Promise<AnyBoard | Refused> {
  const dealt = await findRounds(db, terms.id, origin.userId);
  const open = dealt.find((session) => !session.ending);
  const late = isLate(terms, entry, origin.at);
  const next = nextRoundNumber(terms, dealt);
  const repeated = dealt.some((session) => session.id === origin.id);
  if (next && !open && !late && !repeated && (advance || dealt.length === 0 || retriedRounds(entry).includes(next))) {
    return dealRound(runtime, db, { terms, entry }, origin, next);
  }
  const shown = open ?? dealt.toSorted((a, b) => a.startedAt - b.startedAt).at(-1);
  if (!shown) return { refused: 'ended', name: terms.name };
  const current = open && !late ? await resumeClock(db, entry, origin.at) : entry;
  return { session: revive(shown), round: await describeRound(db, terms, current, origin.at) };
}

async function correctOwnId(
  db: Db,
  { terms, entry }: Entered,
  origin: Origin,
  studentId: string,
): Promise<Entered | Refused> {
  if (studentId === entry.studentId || !terms.askId) return { terms, entry };
  if (!mayCorrectId({ terms, entry, timeIsUp: isLate(terms, entry, origin.at) })) return { refused: 'id-locked' };
  await rememberId(db, origin, terms.askId, studentId);
  return { terms, entry: await updateEntry(db, entry, { studentId }) };
}

async function enter(
  runtime: Runtime,
  db: Db,
  terms: Terms,
  origin: Origin,
  typedId: string | undefined,
): Promise<Entered | NeedsId | Refused> {
  const known = await findEntry(db, { contestId: terms.id, userId: origin.userId });
  const refusal = barred(terms, known);
  if (refusal) return refusal;
  let studentId: string | undefined;
  if (terms.askId && typedId !== undefined) {
    studentId = readStudentId(terms.askId, typedId);
    if (!studentId) return { refused: 'bad-id', kind: terms.askId, contestId: terms.id };
  }
  if (known && known.joinedAt !== null) {
    const entered = { terms, entry: known };
    return studentId ? correctOwnId(db, entered, origin, studentId) : entered;
  }
  const entry = await join(runtime, db, terms, origin, known, studentId);
  return isRefused(entry) || 'needsId' in entry ? entry : { terms, entry };
}

/** Joins if need be, and finds where the player was. Runs inside the player's write. */
export async function arrive(
  runtime: Runtime,
  db: Db,
  terms: Terms,
  origin: Origin,
  options: PlayOptions = {},
): Promise<Arrival> {
  const entered = await enter(runtime, db, terms, origin, options.typedId);
  if (isRefused(entered) || 'needsId' in entered) return entered;
  const { guildId, userId, name } = origin;
  if (guildId && isDaily(terms.id) && entered.entry.roundsDone < terms.rounds) {
    await noteDailyPlace(db, { contestId: terms.id, guildId, userId, name });
  }
  return currentBoard(runtime, db, entered, origin, options.advance ?? false);
}

export function play(runtime: Runtime, origin: Origin, contestId: string, options?: PlayOptions): Promise<Arrival> {
  return runtime.store.write(origin.userId, async (db): Promise<Arrival> => {
    const terms = await loadTerms(db, contestId, runtime.now());
    return terms ? arrive(runtime, db, terms, origin, options) : { refused: 'no-contest' };
  });
}

/** The channel's latest contest, or an earlier one in which the player has extra time: whichever ends first for them. */
export function playHere(runtime: Runtime, origin: Origin): Promise<Choice> {
  const { userId, channelId, at } = origin;
  return runtime.store.write(userId, async (db): Promise<Choice> => {
    const [latest] = await findContestsIn(db, channelId, 1);
    if (!latest) return { arrival: { refused: 'no-contest' }, other: undefined };
    const playable: { terms: Terms; deadline: number }[] = [];
    for (const terms of [...(await findOvertime(db, userId, channelId, at)), ...(isLive(latest) ? [latest] : [])]) {
      const entry = await findEntry(db, { contestId: terms.id, userId });
      const open = at >= terms.opensAt && !isLate(terms, entry, at) && !entry?.removed;
      if (open && entry?.roundsDone !== terms.rounds) playable.push({ terms, deadline: deadlineOf(terms, entry) });
    }
    const [first, second] = playable.sort((a, b) => a.deadline - b.deadline);
    return { arrival: await arrive(runtime, db, first?.terms ?? latest, origin), other: second?.terms };
  });
}
