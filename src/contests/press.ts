import { type Action, act } from '../play/move.js';
import type { Origin, Runtime } from '../play/runtime.js';
import { finishSession, loadSession, type Session } from '../play/session.js';
import { findEntry, updateEntry } from '../store/entries.js';
import type { Db } from '../store/tables.js';
import { deadlineOf, type Entry, loadTerms, type Terms } from './contest.js';
import { stopClock } from './entry.js';
import { isRefused, type Refused } from './refusal.js';
import { type AnyBoard, describeRound, isLate } from './round.js';

export interface Entered {
  readonly terms: Terms;
  readonly entry: Entry;
}

export function barred(terms: Terms, entry: Entry | undefined): Refused | undefined {
  if (terms.status === 'cancelled') return { refused: 'cancelled', name: terms.name };
  return entry?.removed ? { refused: 'removed' } : undefined;
}

async function loadEntered(db: Db, contestId: string, userId: string, now: number): Promise<Entered | Refused> {
  const terms = await loadTerms(db, contestId, now);
  const entry = await findEntry(db, { contestId, userId });
  if (!terms || !entry) return { refused: 'unknown-session' };
  return barred(terms, entry) ?? { terms, entry };
}

/** After extra time, the clock waits until the player is back. */
export async function resumeClock(db: Db, entry: Entry, at: number): Promise<Entry> {
  return entry.clockFrom === null ? updateEntry(db, entry, { clockFrom: at }) : entry;
}

async function actInRound(
  db: Db,
  session: Session,
  { terms, entry }: Entered,
  action: Action,
  at: number,
  now: number,
): Promise<AnyBoard> {
  const late = isLate(terms, entry, at);
  if (session.ending || (late && action.kind !== 'review')) {
    return { session, round: await describeRound(db, terms, entry, at) };
  }
  if (late) {
    // The review gives the solution away, so extra time must not bring this puzzle back.
    const closed = await finishSession(db, session, 'timed-out', now);
    const booked = await stopClock(db, entry, closed, deadlineOf(terms, entry));
    return { session: closed, round: await describeRound(db, terms, booked, at) };
  }
  const board = await act(db, session, action, now);
  const booked = await (board.session.ending ? stopClock(db, entry, board.session, at) : resumeClock(db, entry, at));
  return { ...board, round: await describeRound(db, terms, booked, at) };
}

async function loadOwnSession(db: Db, sessionId: string, userId: string): Promise<Session | Refused> {
  const session = await loadSession(db, sessionId);
  if (!session) return { refused: 'unknown-session' };
  return session.userId === userId ? session : { refused: 'not-yours', session };
}

export function findOwnSession({ store }: Runtime, origin: Origin, sessionId: string): Promise<Session | Refused> {
  return store.read((db) => loadOwnSession(db, sessionId, origin.userId));
}

/** The one door to a session: it checks the owner, then the deadline if there is one, and only then acts. */
export function press(
  runtime: Runtime,
  origin: Origin,
  sessionId: string,
  action: Action,
): Promise<AnyBoard | Refused> {
  return runtime.store.write(origin.userId, async (db): Promise<AnyBoard | Refused> => {
    const session = await loadOwnSession(db, sessionId, origin.userId);
    if (isRefused(session)) return session;
    const now = runtime.now();
    if (session.contestId === null) return act(db, session, action, now);
    const entered = await loadEntered(db, session.contestId, origin.userId, now);
    return isRefused(entered) ? entered : actInRound(db, session, entered, action, origin.at, now);
  });
}
