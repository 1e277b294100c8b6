import { z } from 'zod';
import { nameKey } from '../contests/names.js';
import type { ContestRow, Db, IdKind, StudentIdRow } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { asciiDigits } from '../games/input.js';
import { type Competition, findContest } from '../play/competition.js';
import { changeEntry, findEntry } from '../play/entry.js';
import { UserError } from '../user-error.js';

export const MAX_STUDENT_ID_LENGTH = 100;

// Both begin with a letter or a digit, so neither can be taken for a spreadsheet formula.
const FORMS: Readonly<Record<IdKind, z.ZodType<string>>> = {
  login: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}._@+'\\/-]*$/u),
  email: z.email({ pattern: /^[\p{L}\p{N}][\p{L}\p{N}._%+'-]*@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u }),
};

/** The id without what pasting adds to it, or nothing if it has not the form of its kind. */
export function readStudentId(kind: IdKind, typed: string): string | undefined {
  const text = asciiDigits(typed.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('’', "'")
    .trim()
    .replace(/^(?:[^<]*<(.*)>|"(.*)")$/, '$1$2')
    .replace(/^mailto:|[.,;]$/gi, '');
  return text.length > MAX_STUDENT_ID_LENGTH ? undefined : FORMS[kind].safeParse(text).data;
}

/** For an id that a player typed. The refusal offers the modal again. */
export function requireStudentId({ id }: Competition, kind: IdKind, typed: string): string {
  const studentId = readStudentId(kind, typed);
  if (studentId) return studentId;
  throw new UserError(`bad-${kind}`).withButton({ label: 'button.try-again', customId: customId('ask-id', id, kind) });
}

/** Whether another account has given the same id in this term. */
export async function isIdShared(db: Db, { termChannelId }: Competition, userId: string): Promise<boolean> {
  const given = await findTermIds(db, termChannelId);
  const own = given.findLast((id) => id.userId === userId);
  return given.some((id) => id.userId !== userId && nameKey(id.studentId) === nameKey(own?.studentId ?? ''));
}

/** Where a host has set an id that was not asked for, its form says what it is. */
export function kindOf({ askId, studentId }: Pick<GivenId, 'askId' | 'studentId'>): IdKind {
  return askId ?? (studentId.includes('@') ? 'email' : 'login');
}

/** The ids that need not be asked for: the term's own, or else those given elsewhere in the server. */
export async function knownStudentIds(
  db: Db,
  { askId, guildId, termChannelId }: Competition,
  userIds: readonly string[],
): Promise<Map<string, string>> {
  if (!askId) return new Map();
  const remembered = await findRememberedIds(db, guildId, askId, userIds);
  const inTerm = (await findTermIds(db, termChannelId, userIds)).filter((given) => kindOf(given) === askId);
  return new Map([...remembered, ...inTerm].map(({ userId, studentId }) => [userId, studentId]));
}

/** An id is one fact for a channel and its threads, so it changes in all of their contests at once. */
export async function saveStudentId(
  db: Db,
  { guildId, termChannelId }: Competition,
  id: Omit<StudentIdRow, 'guildId'>,
  at: number,
): Promise<void> {
  const { userId, kind, studentId } = id;
  await rememberStudentId(db, { ...id, guildId });
  const term = await findTermIds(db, termChannelId, [userId]);
  const replaced = term.filter((given) => kindOf(given) === kind).map((given) => given.studentId);
  for (const given of term) {
    // Some logins are emails, so the same typo may stand as both.
    const isSameId = replaced.includes(given.studentId) && readStudentId(kindOf(given), studentId);
    if (!isSameId || given.studentId === studentId) continue;
    const [competition, entry] = [await findContest(db, given.contestId), await findEntry(db, given.contestId, userId)];
    if (competition && entry) await changeEntry(db, { competition, entry }, at, { studentId });
  }
}

export interface GivenId extends Pick<ContestRow, 'askId' | 'status'> {
  readonly contestId: string;
  readonly userId: string;
  readonly studentId: string;
}

/** Every id given or set in a term's contests, oldest first. */
export function findTermIds(db: Db, termChannelId: string, userIds?: readonly string[]): Promise<GivenId[]> {
  const all = db
    .selectFrom('contests')
    .innerJoin('entries', 'entries.contestId', 'contests.id')
    .select((eb) => ['contestId', 'userId', eb.ref('studentId').$notNull().as('studentId'), 'askId', 'status'])
    .where('termChannelId', '=', termChannelId)
    .where('studentId', 'is not', null)
    .orderBy('opensAt');
  return (userIds ? all.where('userId', 'in', userIds) : all).execute();
}

export function findRememberedIds(
  db: Db,
  guildId: string,
  kind: IdKind,
  userIds: readonly string[],
): Promise<StudentIdRow[]> {
  return db
    .selectFrom('studentIds')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('guildId', '=', guildId)
    .where('kind', '=', kind)
    .execute();
}

export async function rememberStudentId(db: Db, row: StudentIdRow): Promise<void> {
  await db
    .insertInto('studentIds')
    .values(row)
    .onConflict((conflict) => conflict.columns(['userId', 'guildId', 'kind']).doUpdateSet({ studentId: row.studentId }))
    .execute();
}

export interface TermIds {
  readonly kind: IdKind;
  /** Whether any contest has asked for ids, so that a student without one is worth a word. */
  readonly isAsked: boolean;
  /** `isShared`: another account gave the same id, and no host has settled that. */
  of(userId: string): { readonly studentId: string | null; readonly changedId: boolean; readonly isShared: boolean };
}

/** An import takes one kind of id: that given, or else the one that most students were asked for, the later on a tie. */
export async function loadTermIds(db: Db, termChannelId: string, wanted: IdKind | null): Promise<TermIds> {
  const given = await findTermIds(db, termChannelId);
  const standing = given.filter(({ status }) => status !== 'cancelled');
  const holders = (kind: IdKind): number =>
    new Set(standing.filter(({ askId }) => askId === kind).map(({ userId }) => userId)).size;
  const kinds = new Set(standing.flatMap(({ askId }) => askId ?? []).reverse());
  const asked = wanted ?? [...kinds].sort((a, b) => holders(b) - holders(a))[0];
  const last = standing.at(-1) ?? given.at(-1);
  const kind = asked ?? (last ? kindOf(last) : 'login');
  const latest = new Map<string, string>();
  const changed = new Set<string>();
  for (const { userId, studentId } of given.filter((id) => kindOf(id) === kind || !(asked || id.askId))) {
    if (nameKey(latest.get(userId) ?? studentId) !== nameKey(studentId)) changed.add(userId);
    latest.set(userId, studentId);
  }
  const holderCounts = new Map<string, number>();
  for (const id of latest.values()) holderCounts.set(nameKey(id), (holderCounts.get(nameKey(id)) ?? 0) + 1);
  return {
    kind,
    isAsked: Boolean(asked),
    of: (userId) => ({
      studentId: latest.get(userId) ?? null,
      changedId: changed.has(userId),
      isShared: (holderCounts.get(nameKey(latest.get(userId) ?? '')) ?? 0) > 1,
    }),
  };
}
