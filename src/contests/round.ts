import { streaksOf } from '../daily/streaks.js';
import { range } from '../games/index.js';
import type { Board } from '../play/session.js';
import { findRounds } from '../store/sessions.js';
import type { Db, SessionRow } from '../store/tables.js';
import { deadlineOf, type Entry, isDaily, type Terms } from './contest.js';

export type RoundSummary = Pick<SessionRow, 'id' | 'round' | 'game' | 'ending' | 'points' | 'moveCount' | 'par'>;

/** What a board shows when its session is part of a contest or a daily. */
export interface Round {
  readonly terms: Terms;
  readonly entry: Entry;
  readonly timeIsUp: boolean;
  /** Once there is nothing left to play. */
  readonly wrapUp?: { readonly rounds: readonly RoundSummary[]; readonly streak: number };
}

export interface AnyBoard extends Board {
  readonly round?: Round;
}

export function isLate(terms: Terms, entry: Entry | undefined, at: number): boolean {
  return at >= deadlineOf(terms, entry);
}

/** The player's own id can be corrected until their first round ends. */
export function mayCorrectId({ terms, entry, timeIsUp }: Round): boolean {
  return terms.askId !== null && entry.roundsDone === 0 && entry.retried === '' && !timeIsUp;
}

export function nextRoundNumber(terms: Terms, dealt: readonly SessionRow[]): number | undefined {
  return range(terms.rounds, 1).find((number) => !dealt.some((session) => session.round === number));
}

export async function describeRound(db: Db, terms: Terms, entry: Entry, at: number): Promise<Round> {
  const round = { terms, entry, timeIsUp: isLate(terms, entry, at) };
  if (entry.roundsDone < terms.rounds && !round.timeIsUp) return round;
  const rounds = await findRounds(db, terms.id, entry.userId);
  const streak = isDaily(terms.id) ? (await streaksOf(db, entry.userId, at)).current : 0;
  return { ...round, wrapUp: { rounds, streak } };
}
