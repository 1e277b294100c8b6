import { createHash } from 'node:crypto';
import { z } from 'zod';
import { noteChange } from '../database/contests.js';
import { updateEntry } from '../database/entries.js';
import { findSpentAttempts } from '../database/personal.js';
import { deleteSession, findRounds } from '../database/sessions.js';
import type { Db, SessionRow } from '../database/tables.js';
import { type Competition, type Entry, isDaily } from '../play/competition.js';
import { type Refusal, refusal } from '../play/refusal.js';
import { changeSession } from '../play/session.js';
import type { Person } from '../runtime.js';

/** A player in a competition. */
export interface Participant {
  readonly competition: Competition;
  readonly entry: Entry;
}

export function blankEntry(contestId: string, { userId, username, name }: Person): Entry {
  return {
    contestId,
    userId,
    // A daily has no export, and its leaderboards keep the name that each server knows.
    ...(isDaily(contestId) ? { username: '', name: '' } : { username, name }),
    alias: null,
    studentId: null,
    team: 0,
    joinedAt: null,
    removed: 0,
    timeFactor: 1,
    extraMs: 0,
    won: 0,
    retried: '',
    roundsDone: 0,
    points: 0,
    solved: 0,
    playedMs: 0,
    clockFrom: null,
    shared: 0,
    sharedIn: '',
    atDeadline: null,
  };
}

export function barred(competition: Competition, entry: Entry | undefined): Refusal | undefined {
  const { name } = competition;
  if (competition.status === 'cancelled') return refusal('cancelled', { name });
  return entry?.removed ? refusal('removed', { name }) : undefined;
}

/** Recognises a player who returns to a contest, without keeping their id or linking one contest to another. */
export function fingerprintOf(contestId: string, userId: string): string {
  return createHash('sha256').update(`${contestId}:${userId}`).digest('base64url');
}

const publicPart = z.object({
  name: z.string(),
  joinedAt: z.number().nullable(),
  roundsDone: z.number(),
  points: z.number(),
  playedMs: z.number(),
  clockFrom: z.number().nullable(),
  wins: z.array(z.object({ round: z.number(), atPar: z.boolean() })),
});

/**
 * Comes before any change to an entry or its rounds. After the class's deadline it keeps a copy for the card and the
 * results, which would otherwise show who has extra time.
 */
export async function keepPublicCopy(db: Db, { competition, entry }: Participant, at: number): Promise<Entry> {
  if (at < competition.endsAt || entry.atDeadline || competition.kind !== 'contest') return entry;
  const wins = (await findRounds(db, entry.contestId, entry.userId))
    .filter(({ ending }) => ending === 'won')
    .map(({ round, moveCount, par }) => ({ round, atPar: moveCount <= (par ?? 0) }));
  return updateEntry(db, entry, { atDeadline: JSON.stringify(publicPart.parse({ ...entry, wins })) });
}

/** The entry as the class sees it. `wins` is there only if it comes from the copy. */
export function publicEntry<Row extends Pick<Entry, 'atDeadline'>>(
  entry: Row,
): Row & Partial<Pick<z.infer<typeof publicPart>, 'wins'>> {
  return entry.atDeadline ? { ...entry, ...publicPart.parse(JSON.parse(entry.atDeadline)) } : entry;
}

/** Has the card show a change, if it is one for the class to see. Even a needless edit would mark the card as edited. */
export async function showOnCard(db: Db, { contestId, atDeadline }: Entry): Promise<void> {
  if (!atDeadline && !isDaily(contestId)) await noteChange(db, contestId);
}

/** Adds the rounds up again, so that ranking never has to read them. */
async function retotal(db: Db, entry: Entry, change: Partial<Entry>): Promise<Entry> {
  const rounds = await findRounds(db, entry.contestId, entry.userId);
  return updateEntry(db, entry, {
    ...change,
    roundsDone: rounds.filter((round) => round.ending).length,
    solved: rounds.filter((round) => round.ending === 'won').length,
    points: rounds.reduce((sum, round) => sum + (round.points ?? 0), 0),
    playedMs: rounds.reduce((sum, round) => sum + round.playedMs, 0),
  });
}

/** Books the time that the round was open, and its result if it has one. */
export async function stopClock(db: Db, entry: Entry, round: SessionRow, at: number): Promise<Entry> {
  const elapsed = Math.max(0, at - (entry.clockFrom ?? at));
  await changeSession(db, round, { playedMs: round.playedMs + elapsed });
  return retotal(db, entry, { clockFrom: null });
}

/** After extra time, the clock waits until the player is back. */
export async function resumeClock(db: Db, entry: Entry, at: number): Promise<Entry> {
  return entry.clockFrom === null ? updateEntry(db, entry, { clockFrom: at }) : entry;
}

export function retriedRounds({ retried }: Entry): number[] {
  return retried === '' ? [] : retried.split(',').map(Number);
}

/** Forgets a round, so that a fresh puzzle is dealt when the player comes to it. */
export async function voidRound(db: Db, entry: Entry, round: SessionRow): Promise<Entry> {
  await deleteSession(db, round.id);
  const retried = [...retriedRounds(entry), round.round].join(',');
  return retotal(db, entry, { retried, clockFrom: round.ending ? entry.clockFrom : null });
}

export async function hasSpentAttempt(db: Db, contestId: string, userId: string): Promise<boolean> {
  return (await findSpentAttempts(db, contestId)).has(fingerprintOf(contestId, userId));
}
