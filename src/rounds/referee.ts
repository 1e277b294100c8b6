import { findEntry, updateEntry } from '../database/entries.js';
import { noteDailyPlace, renameDailyPlace } from '../database/records.js';
import { findRounds } from '../database/sessions.js';
import type { Db, SessionRow } from '../database/tables.js';
import { deadlineOf, type Entry, isDaily, isLate, loadCompetition } from '../play/competition.js';
import type { Referee } from '../play/press.js';
import { isRefusal, type Refusal, refusal } from '../play/refusal.js';
import { type Board, finishSession } from '../play/session.js';
import type { Actor } from '../runtime.js';
import { barred, keepPublicCopy, type Participant, resumeClock, showOnCard, stopClock } from './entry.js';

export type RoundSummary = Pick<SessionRow, 'id' | 'round' | 'game' | 'ending' | 'points' | 'moveCount' | 'par'>;

/** What a board shows when its session is a round. */
export interface Round extends Participant {
  readonly timeIsUp: boolean;
  /** All of the player's rounds, once there is nothing left to play. */
  readonly summary?: readonly RoundSummary[];
}

export interface RoundBoard extends Board {
  readonly round?: Round;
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
export function mustCloseToReview({ session, round }: RoundBoard): boolean {
  return !session.ending && round?.timeIsUp === true && round.competition.kind === 'contest';
}

/** Runs `work` for a player who has joined, inside their write, and passes on to the card what it has changed. */
export async function asParticipant(
  db: Db,
  actor: Actor,
  contestId: string,
  work: (participant: Participant) => Promise<RoundBoard | Refusal>,
): Promise<RoundBoard | Refusal> {
  const { userId, username, name, guildId, at } = actor;
  // Asked together, they take one round trip to a database server.
  const [competition, stored] = await Promise.all([
    loadCompetition(db, contestId, at),
    findEntry(db, { contestId, userId }),
  ]);
  if (!competition || !stored?.joinedAt) return refusal('unknown-session');
  const bar = barred(competition, stored);
  if (bar) return bar;

  let entry: Entry = await keepPublicCopy(db, { competition, entry: stored }, at);
  if (!isDaily(contestId)) {
    if (entry.name !== name || entry.username !== username) entry = await updateEntry(db, entry, { name, username });
  } else if (guildId) {
    // A look at a finished daily is not playing it in this server.
    const note = entry.roundsDone < competition.rounds ? noteDailyPlace : renameDailyPlace;
    await note(db, { contestId, guildId, userId, name });
  }
  const board = await work({ competition, entry });
  const after = (!isRefusal(board) && board.round?.entry) || entry;
  if (after.name !== stored.name || after.roundsDone !== stored.roundsDone) await showOnCard(db, after);
  return board;
}

/** A press counts if Discord says that it was made before the player's deadline. */
export const referee: Referee<RoundBoard> = (db, { actor, session, action }, proceed) =>
  asParticipant(db, actor, session.contestId ?? '', async (participant) => {
    const { competition, entry } = participant;
    const shown = async (board: Board, booked: Entry): Promise<RoundBoard> => ({
      ...board,
      round: await describeRound(db, { competition, entry: booked }, actor.at),
    });
    if (!session.ending && !isLate(competition, entry, actor.at)) {
      const board = await proceed();
      const { at } = actor;
      return shown(
        board,
        await (board.session.ending ? stopClock(db, entry, board.session, at) : resumeClock(db, entry, at)),
      );
    }
    const board = await shown({ session }, entry);
    if (action.kind !== 'close' || !mustCloseToReview(board)) return board;
    const closed = await finishSession(db, session, 'timed-out', actor.at);
    return shown({ session: closed }, await stopClock(db, entry, closed, deadlineOf(competition, entry)));
  });
