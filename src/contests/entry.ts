import { createHash } from 'node:crypto';
import type { Person } from '../play/runtime.js';
import { changeSession } from '../play/session.js';
import { noteChange } from '../store/contests.js';
import { findEntry, insertEntry, updateEntry } from '../store/entries.js';
import { deleteSession, findRounds } from '../store/sessions.js';
import type { Db, SessionRow, SpentAttemptRow } from '../store/tables.js';
import { type Entry, isDaily, retriedRounds } from './contest.js';

/** The person's entry, made blank if they have none yet. */
export async function ensureEntry(db: Db, contestId: string, { userId, username, name }: Person): Promise<Entry> {
  const existing = await findEntry(db, { contestId, userId });
  if (existing) return existing;
  const entry: Entry = {
    contestId,
    userId,
    // A daily has no export, and its leaderboards keep the name that each server knows.
    ...(isDaily(contestId) ? { username: '', name: '' } : { username, name }),
    alias: null,
    studentId: null,
    team: 0,
    joinedAt: null,
    removed: 0,
    extraMs: 0,
    retried: '',
    roundsDone: 0,
    points: 0,
    solved: 0,
    playedMs: 0,
    clockFrom: null,
    shared: 0,
  };
  await insertEntry(db, entry);
  return entry;
}

/** Recognises a player who returns to a contest, without keeping their id or linking one contest to another. */
export function spentAttempt(contestId: string, userId: string): SpentAttemptRow {
  return { contestId, fingerprint: createHash('sha256').update(`${contestId}:${userId}`).digest('base64url') };
}

/** Adds the rounds up again, so that ranking never has to read them. */
async function retotal(db: Db, entry: Entry, change: Partial<Entry>): Promise<Entry> {
  const rounds = await findRounds(db, entry.contestId, entry.userId);
  const updated = await updateEntry(db, entry, {
    ...change,
    roundsDone: rounds.filter((round) => round.ending).length,
    solved: rounds.filter((round) => round.ending === 'won').length,
    points: rounds.reduce((sum, round) => sum + (round.points ?? 0), 0),
    playedMs: rounds.reduce((sum, round) => sum + round.playedMs, 0),
  });
  if (!isDaily(entry.contestId)) await noteChange(db, entry.contestId);
  return updated;
}

/** Books the time that the round was open, and its result if it has one. */
export async function stopClock(db: Db, entry: Entry, round: SessionRow, at: number): Promise<Entry> {
  const elapsed = Math.max(0, at - (entry.clockFrom ?? at));
  await changeSession(db, round, { playedMs: round.playedMs + elapsed });
  return retotal(db, entry, { clockFrom: null });
}

/** Forgets a round, so that a fresh puzzle is dealt when the player comes to it. */
export async function voidRound(db: Db, entry: Entry, round: SessionRow): Promise<Entry> {
  await deleteSession(db, round.id);
  const retried = [...retriedRounds(entry), round.round].join(',');
  return retotal(db, entry, { retried, clockFrom: round.ending ? entry.clockFrom : null });
}
