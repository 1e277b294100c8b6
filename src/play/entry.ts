import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { z } from 'zod';
import { prepared } from '../database/prepared.js';
import type { Db, EntryRow, SessionRow } from '../database/tables.js';
import { GAME_NAMES } from '../games/list.js';
import { MISTAKES } from '../games/mistakes.js';
import type { Person } from '../runtime.js';
import { DAY } from '../time.js';
import { UserError } from '../user-error.js';
import { type Competition, type Contest, classDeadlineOf, isLive, markCardStale, nameOf } from './competition.js';
import { KINDS } from './kinds.js';
import { changeSession, findRounds } from './session.js';

/** A player in a competition, with the totals of their finished rounds. */
export type Entry = EntryRow;

export interface Participant {
  readonly competition: Competition;
  readonly entry: Entry;
}

export function blankEntry(contestId: string, { userId, username, name }: Person): Entry {
  return {
    contestId,
    userId,
    username,
    name,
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
    wonMoves: 0,
    playedMs: 0,
    clockFrom: null,
    shared: 0,
    sharedIn: '',
    atDeadline: null,
  };
}

/** Only a card needs them. A daily's tables have the name that each server knows instead. */
export function namesFor({ kind }: Competition, { username, name }: Person): Pick<Entry, 'username' | 'name'> {
  return KINDS[kind].hasCard ? { username, name } : { username: '', name: '' };
}

/** The later of the class's deadline and the player's own. */
export function deadlineOf(competition: Competition, entry: Entry | undefined): number {
  const { opensAt, endsAt } = competition;
  const own = entry ? opensAt + Math.round((endsAt - opensAt) * entry.timeFactor) + entry.extraMs : endsAt;
  return Math.max(own, classDeadlineOf(competition));
}

export function isLate(competition: Competition, entry: Entry | undefined, at: number): boolean {
  if (KINDS[competition.kind].endIsFinal && !isLive(competition)) return true;
  return at >= deadlineOf(competition, entry);
}

/** Whether the player has rounds left, and the time and the permission to play them. */
export function canPlayOn(competition: Competition, entry: Entry | undefined, at: number): boolean {
  return !entry?.removed && entry?.roundsDone !== competition.rounds && !isLate(competition, entry, at);
}

export function checkNotBarred(competition: Competition, entry: Entry | undefined): void {
  const name = nameOf(competition);
  if (competition.status === 'cancelled') throw new UserError('cancelled', { name });
  if (entry?.removed) throw new UserError('removed', { name });
}

/** The mean of the rounds' points, where a round not played counts as 0. */
export function scoreOf({ rounds }: Pick<Competition, 'rounds'>, { points }: Pick<Entry, 'points'>): number {
  return points / rounds;
}

export function retriedRounds({ retried }: Entry): number[] {
  return retried === '' ? [] : retried.split(',').map(Number);
}

/** Written with literals, to match the partial index. */
export const IS_PLAYER = sql<boolean>`joined_at is not null and removed = 0`;

const byKey = prepared((db, { contestId, userId }: Pick<Entry, 'contestId' | 'userId'>) =>
  db.selectFrom('entries').selectAll().where('contestId', '=', contestId).where('userId', '=', userId),
);

export async function findEntry(db: Db, contestId: string, userId: string): Promise<Entry | undefined> {
  return (await byKey(db, { contestId, userId })).rows[0];
}

export function findEntries(db: Db, contestId: string, userIds?: readonly string[]): Promise<Entry[]> {
  const all = db.selectFrom('entries').selectAll().where('contestId', '=', contestId);
  return (userIds ? all.where('userId', 'in', userIds) : all).execute();
}

export async function insertEntries(db: Db, entries: readonly Entry[]): Promise<void> {
  if (entries.length > 0) await db.insertInto('entries').values(entries).execute();
}

const erasedRoundSchema = z.object({
  round: z.number(),
  game: z.enum(GAME_NAMES),
  mistakes: z.array(z.enum(MISTAKES)),
});
const snapshotSchema = z.object({
  name: z.string(),
  joinedAt: z.number().nullable(),
  roundsDone: z.number(),
  points: z.number(),
  playedMs: z.number(),
  clockFrom: z.number().nullable(),
  wins: z.array(z.object({ round: z.number(), atPar: z.boolean() })),
  /** How many moves each round had, by its session's id. Snapshots of format 2 lack it. */
  moveCounts: z.record(z.string(), z.number()).optional(),
  /** What the debrief needs of the rounds that a retry has erased since. */
  erasedRounds: z.array(erasedRoundSchema).optional(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;

export function snapshotOf({ atDeadline }: Pick<Entry, 'atDeadline'>): Snapshot | undefined {
  return atDeadline ? snapshotSchema.parse(JSON.parse(atDeadline)) : undefined;
}

/**
 * After the class's deadline, stores the entry as it stands, unless that has been done. Everything public reads that
 * snapshot, and would otherwise show who has extra time. Call it before anything that can change a result or a name.
 */
export async function keepSnapshot(db: Db, participant: Participant, at: number): Promise<Participant> {
  const { competition, entry } = participant;
  if (!needsSnapshot(participant, at)) return participant;
  const atDeadline = writeSnapshot(entry, await findRounds(db, entry.contestId, entry.userId));
  return { competition, entry: await changeEntry(db, participant, { atDeadline }) };
}

export function needsSnapshot({ competition, entry }: Participant, at: number): boolean {
  return KINDS[competition.kind].hasExtraTime && at >= competition.endsAt && !entry.atDeadline;
}

export function writeSnapshot(entry: Entry, rounds: readonly SessionRow[]): string {
  const wins = rounds
    .filter(({ ending }) => ending === 'won')
    .map(({ round, moveCount, par }) => ({ round, atPar: moveCount <= (par ?? 0) }));
  const moveCounts = Object.fromEntries(rounds.map(({ id, moveCount }) => [id, moveCount]));
  return JSON.stringify(snapshotSchema.parse({ ...entry, wins, moveCounts }));
}

/** The entry as the class sees it. `wins` is there only if it comes from the deadline's snapshot. */
export function publicEntry<Row extends Pick<Entry, 'atDeadline'>>(entry: Row): Row & Partial<Pick<Snapshot, 'wins'>> {
  return entry.atDeadline ? { ...entry, ...snapshotOf(entry) } : entry;
}

/** What a card shows of an entry, in a form that can be compared. */
function shownOnCard(entry: Entry): string {
  const { joinedAt, removed, name, roundsDone, points } = publicEntry(entry);
  return joinedAt && !removed ? `${roundsDone} ${points} ${name}` : '';
}

/** Stores a change, and marks the card if the class can see it, since even a needless edit shows as "edited". */
export async function changeEntry(db: Db, { competition, entry }: Participant, change: Partial<Entry>): Promise<Entry> {
  if (Object.entries(change).every(([column, value]) => entry[column as keyof Entry] === value)) return entry;

  const { contestId, userId } = entry;
  await db.updateTable('entries').set(change).where('contestId', '=', contestId).where('userId', '=', userId).execute();
  const changed = { ...entry, ...change };
  if (KINDS[competition.kind].hasCard && shownOnCard(changed) !== shownOnCard(entry))
    await markCardStale(db, contestId);
  return changed;
}

/** For a host's command about a student: their entry, made blank if they have none. The contest must be locked. */
export async function entryFor(db: Db, competition: Contest, player: Person, at: number): Promise<Entry> {
  const stored = await findEntry(db, competition.id, player.userId);
  const entry = stored ?? blankEntry(competition.id, player);
  if (!stored) await insertEntries(db, [entry]);
  return (await keepSnapshot(db, { competition, entry }, at)).entry;
}

/** The rounds added up, so that ranking never has to read them. */
export function totalsOf(rounds: readonly SessionRow[]): Partial<Entry> {
  const won = rounds.filter((round) => round.ending === 'won');
  return {
    roundsDone: rounds.filter((round) => round.ending).length,
    solved: won.length,
    wonMoves: won.reduce((sum, round) => sum + round.moveCount, 0),
    points: rounds.reduce((sum, round) => sum + (round.points ?? 0), 0),
    playedMs: rounds.reduce((sum, round) => sum + round.playedMs, 0),
  };
}

/** Records the time for which a round was open, and its result if it has one. The clock stops at the deadline at the latest. */
export async function bookRound(db: Db, participant: Participant, round: SessionRow, at: number): Promise<Entry> {
  const { competition, entry } = participant;
  const stop = Math.min(at, deadlineOf(competition, entry));
  await changeSession(db, round, { playedMs: round.playedMs + Math.max(0, stop - (entry.clockFrom ?? stop)) });
  const totals = totalsOf(await findRounds(db, entry.contestId, entry.userId));
  return changeEntry(db, participant, { ...totals, clockFrom: null });
}

/** Recognises a player who deleted their data and returns, without keeping their id or linking one contest to another. */
export function fingerprintOf(contestId: string, userId: string): string {
  return createHash('sha256').update(`${contestId}:${userId}`).digest('base64url');
}

/** A contest may yet give the whole class more time, so it keeps its fingerprints for this long after its deadline. */
export const FINGERPRINT_KEPT_DAYS = 30;

export function needsFingerprint(competition: Competition, now: number): boolean {
  const keptMs = KINDS[competition.kind].hasExtraTime ? FINGERPRINT_KEPT_DAYS * DAY : 0;
  return now < classDeadlineOf(competition) + keptMs;
}

export async function forgetSpentAttempt(db: Db, contestId: string, userId: string): Promise<void> {
  const fingerprint = fingerprintOf(contestId, userId);
  await db
    .deleteFrom('spentAttempts')
    .where((eb) => eb.and({ contestId, fingerprint }))
    .execute();
}

export async function findSpentAttempts(db: Db, contestId: string): Promise<Set<string>> {
  const rows = await db.selectFrom('spentAttempts').select('fingerprint').where('contestId', '=', contestId).execute();
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

export async function hasSpentAttempt(db: Db, contestId: string, userId: string): Promise<boolean> {
  return (await findSpentAttempts(db, contestId)).has(fingerprintOf(contestId, userId));
}
