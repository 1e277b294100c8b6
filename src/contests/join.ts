import { range } from '../games/index.js';
import type { Origin, Runtime } from '../play/runtime.js';
import { noteChange } from '../store/contests.js';
import { findStudentId, rememberStudentId, updateEntry } from '../store/entries.js';
import { isAttemptSpent } from '../store/personal.js';
import { findTeamSizes } from '../store/standings.js';
import type { Db } from '../store/tables.js';
import { drawAlias } from './aliases.js';
import { type Entry, type IdKind, isDaily, isLive, MOST_PLAYERS, type Terms } from './contest.js';
import { ensureEntry, spentAttempt } from './entry.js';
import type { Refused } from './refusal.js';
import { isLate } from './round.js';

export interface NeedsId {
  readonly needsId: IdKind;
  readonly terms: Terms;
}

async function closedTo(
  db: Db,
  terms: Terms,
  origin: Origin,
  expected: Entry | undefined,
): Promise<Refused | undefined> {
  const daily = isDaily(terms.id);
  if (isLate(terms, expected, origin.at) || !(expected || isLive(terms))) {
    return daily ? { refused: 'daily-over' } : { refused: 'ended', name: terms.name };
  }
  if (origin.at < terms.opensAt) return { refused: 'not-open-yet', opensAt: terms.opensAt };
  const spent = await isAttemptSpent(db, spentAttempt(terms.id, origin.userId));
  return spent ? { refused: 'attempt-spent', daily } : undefined;
}

/** The team with the fewest members, or nothing if the contest is full. Holds the contest until the write ends. */
export async function findPlace({ store }: Runtime, db: Db, terms: Terms): Promise<{ team: number } | undefined> {
  await store.lock(db, terms.id);
  const sizes = await findTeamSizes(db, terms.id);
  if (sizes.reduce((sum, { members }) => sum + members, 0) >= MOST_PLAYERS) return undefined;
  const sizeOf = (team: number): number => sizes.find((size) => size.team === team)?.members ?? 0;
  const [team = 0] = range(terms.teams, 1).sort((a, b) => sizeOf(a) - sizeOf(b));
  return { team };
}

export async function rememberId(db: Db, { userId, guildId }: Origin, kind: IdKind, studentId: string): Promise<void> {
  if (guildId) await rememberStudentId(db, { userId, guildId, kind, studentId });
}

/** `expected` is the entry that a host made for someone who had not joined, and `typedId` has been checked. */
export async function join(
  runtime: Runtime,
  db: Db,
  terms: Terms,
  origin: Origin,
  expected: Entry | undefined,
  typedId: string | undefined,
): Promise<Entry | NeedsId | Refused> {
  const closed = await closedTo(db, terms, origin, expected);
  if (closed) return closed;
  if (isDaily(terms.id)) return updateEntry(db, await ensureEntry(db, terms.id, origin), { joinedAt: origin.at });

  const { askId } = terms;
  const { userId, guildId = '', username, name } = origin;
  const studentId =
    typedId ?? expected?.studentId ?? (askId && (await findStudentId(db, userId, guildId, askId))) ?? null;
  const place = await findPlace(runtime, db, terms);
  if (!place) return { refused: 'full' };
  if (askId && !studentId) return { needsId: askId, terms };
  if (askId && typedId) await rememberId(db, origin, askId, typedId);

  const alias = terms.anonymous ? await drawAlias(db, terms.id, runtime.random) : null;
  const joining = { username, name, alias, studentId, team: place.team, joinedAt: origin.at };
  const entry = await updateEntry(db, await ensureEntry(db, terms.id, origin), joining);
  await noteChange(db, terms.id);
  return entry;
}
