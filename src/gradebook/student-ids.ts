import { type RawBuilder, sql } from 'kysely';
import { findTerm, inTerm } from '../contests/queries.js';
import type { Db, IdKind, StudentIdRow, Term, TermIdRow } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { groupBy } from '../group-by.js';
import { type Competition, findContest } from '../play/competition.js';
import { changeEntry, type Entry } from '../play/entry.js';
import { UserError } from '../user-error.js';
import { idKey, isSameId, readStudentId } from './spelling.js';

/** For an id that a player typed. The refusal offers the modal again. */
export function requireStudentId({ id }: Competition, kind: IdKind, typed: string): string {
  const studentId = readStudentId(kind, typed);
  if (studentId) return studentId;
  throw new UserError(`bad-${kind}`).withButton({ label: 'button.try-again', customId: customId('ask-id', id, kind) });
}

/** A whole term's come with the latest first. */
export function findTermIds(db: Db, term: Term, userIds?: readonly string[]): Promise<TermIdRow[]> {
  const all = db.selectFrom('termIds').selectAll().where(inTerm(term));
  return (userIds ? all.where('userId', 'in', userIds) : all.orderBy('changedAt', 'desc').orderBy('userId')).execute();
}

function findByKeys(db: Db, term: Term, keys: readonly string[]): Promise<TermIdRow[]> {
  return db.selectFrom('termIds').selectAll().where(inTerm(term)).where('idKey', 'in', keys).execute();
}

/** The accounts that have this id in the term, in any spelling. */
export async function findHolders(db: Db, term: Term, studentId: string): Promise<TermIdRow[]> {
  const rows = await findByKeys(db, term, [idKey(studentId)]);
  return rows.filter((row) => isSameId(row.studentId, studentId));
}

/** Whether two accounts have one id, and no host has confirmed that they are one student. */
export function areRivals(a: Pick<TermIdRow, 'userId' | 'studentId' | 'source'>, b: TermIdRow): boolean {
  const isSettled = a.source === 'same-student' && b.source === 'same-student';
  return a.userId !== b.userId && !isSettled && isSameId(a.studentId, b.studentId);
}

/** Those of these users whose id another account has also given in this term, unless a host has settled that. */
export async function findUsersWithSharedId(db: Db, term: Term, userIds: readonly string[]): Promise<string[]> {
  const ids = await findTermIds(db, term, userIds);
  if (ids.length === 0) return [];
  const keys = ids.map((id) => id.idKey);
  const byKey = groupBy(await findByKeys(db, term, keys), (row) => row.idKey);
  return ids.filter((id) => byKey.get(id.idKey)?.some((other) => areRivals(id, other))).map(({ userId }) => userId);
}

/** The ids that need not be asked for: the term's own, or else those typed elsewhere in the server. */
export async function knownStudentIds(
  db: Db,
  competition: Competition,
  userIds: readonly string[],
): Promise<Map<string, string>> {
  const { askId, guildId } = competition;
  if (!askId) return new Map();
  const remembered = await db
    .selectFrom('studentIds')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('guildId', '=', guildId)
    .where('kind', '=', askId)
    .execute();
  const known = new Map(remembered.map(({ userId, studentId }) => [userId, studentId]));
  for (const { userId, kind, studentId, source } of await findTermIds(db, competition, userIds)) {
    if (kind !== askId) continue;
    if (source === 'doubted') known.delete(userId);
    else known.set(userId, studentId);
  }
  return known;
}

/** Gives the term the ids with which players have joined, unless it has one for them already. */
export async function addTermIds(
  db: Db,
  { askId: kind, termChannelId, termEndedAt }: Competition,
  entries: readonly Entry[],
  at: number,
): Promise<void> {
  const common = { termChannelId, termEndedAt, formerId: null, source: 'student', changedAt: at } as const;
  const rows = entries.flatMap(({ userId, username, name, studentId }) =>
    kind && studentId ? [{ ...common, kind, userId, username, name, studentId, idKey: idKey(studentId) }] : [],
  );
  if (rows.length === 0) return;
  await db
    .insertInto('termIds')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

function findEntriesInTerm(db: Db, term: Term, userId: string): Promise<Entry[]> {
  const held = db.selectFrom('contests').select('id').where(inTerm(term));
  return db.selectFrom('entries').selectAll().where('userId', '=', userId).where('contestId', 'in', held).execute();
}

/** For the table of terms' ids. */
function inServer(guildId: string): RawBuilder<boolean> {
  return sql<boolean>`exists (select 1 from contests where term_channel_id = term_ids.term_channel_id and guild_id = ${guildId})`;
}

/** The server forgets an id that differs from one that a host has set, so that a new term asks for it. */
async function forgetOtherId(db: Db, { userId, kind, studentId }: TermIdRow, guildId: string): Promise<void> {
  await db
    .deleteFrom('studentIds')
    .where((eb) => eb.and({ userId, guildId, kind }))
    .where('studentId', '<>', studentId)
    .execute();
}

/** A host has no say in other terms. But an id that they found wrong is not taken there again without asking. */
async function doubtElsewhere(db: Db, { userId, kind, studentId }: TermIdRow, guildId: string): Promise<void> {
  await db
    .updateTable('termIds')
    .set({ source: 'doubted' })
    .where((eb) => eb.and({ userId, kind, studentId, source: 'student' }))
    .where(inServer(guildId))
    .execute();
}

/** Erases a term's ids, with those that the server remembers only for it. */
export async function forgetTermIds(db: Db, term: Term, guildId: string): Promise<void> {
  const erased = await db.deleteFrom('termIds').where(inTerm(term)).returning('userId').execute();
  const stillUsed = sql<boolean>`exists (select 1 from term_ids where term_ids.user_id = student_ids.user_id
    and term_ids.student_id = student_ids.student_id and ${inServer(guildId)})`;
  if (erased.length === 0) return;
  await db
    .deleteFrom('studentIds')
    .where('userId', 'in', [...new Set(erased.map(({ userId }) => userId))])
    .where('guildId', '=', guildId)
    .where((eb) => eb.not(stillUsed))
    .execute();
}

/** An id is one fact for a whole term, so it changes in all of its contests at once. */
export async function setTermId(db: Db, id: Omit<TermIdRow, 'idKey'>, guildId: string): Promise<void> {
  const { userId, studentId } = id;
  const own = await findTermIds(db, id, [userId]);
  const replaced = own.find(({ kind }) => kind === id.kind)?.studentId;
  // Some logins are emails, so the same typo may stand as both.
  const twin = own.find((it) => it.kind !== id.kind && it.studentId === replaced && readStudentId(it.kind, studentId));
  const kinds = twin ? [id.kind, twin.kind] : [id.kind];

  for (const kind of kinds) {
    const row = { ...id, kind, idKey: idKey(studentId) };
    const before = own.find((it) => it.kind === kind);
    if (id.source !== 'student') {
      await forgetOtherId(db, row, guildId);
      if (before && !isSameId(before.studentId, studentId)) await doubtElsewhere(db, before, guildId);
    }
    await db
      .insertInto('termIds')
      .values(row)
      .onConflict((conflict) => conflict.columns(['termChannelId', 'termEndedAt', 'userId', 'kind']).doUpdateSet(row))
      .execute();
  }
  for (const entry of await findEntriesInTerm(db, id, userId)) {
    if (entry.studentId === null || entry.studentId === studentId) continue;
    const competition = await findContest(db, entry.contestId);
    if (competition && kinds.includes(competition.askId ?? id.kind))
      await changeEntry(db, { competition, entry }, { studentId });
  }
}

/** Stores an id that a player typed after joining. They cannot replace one that a host has set. */
export async function saveStudentId(
  db: Db,
  competition: Competition,
  typed: Omit<StudentIdRow, 'guildId'>,
  at: number,
): Promise<void> {
  const { guildId } = competition;
  const { userId, kind, studentId } = typed;
  const current = (await findTermIds(db, competition, [userId])).find((row) => row.kind === kind);
  if (current && current.studentId !== studentId) {
    if (current.source !== 'student' && current.source !== 'doubted') throw new UserError('id-locked');
    const hasResults = (await findEntriesInTerm(db, competition, userId)).some(({ roundsDone }) => roundsDone > 0);
    const formerId = current.formerId ?? (hasResults ? current.studentId : null);
    await setTermId(db, { ...current, studentId, formerId, source: 'student', changedAt: at }, guildId);
  } else if (current?.source === 'doubted') {
    await setTermId(db, { ...current, source: 'student' }, guildId);
  }
  await db
    .insertInto('studentIds')
    .values({ ...typed, guildId })
    .onConflict((conflict) => conflict.columns(['userId', 'guildId', 'kind']).doUpdateSet({ studentId }))
    .execute();
}

export interface Identity {
  readonly studentId: string | null;
  readonly formerId: string | null;
  /** Another account gave the same id, and no host has settled that. */
  readonly isShared: boolean;
  /** A host has corrected it in another term, and the student has not been asked since. */
  readonly isDoubted: boolean;
}

export interface TermIds {
  /** The kind of id that `of` returns for a student who has both. */
  readonly kind: IdKind;
  /** Whether any contest has asked for ids, so that a student without one is worth a word. */
  readonly isAsked: boolean;
  readonly all: readonly TermIdRow[];
  /** The same for all the accounts that a host has confirmed to be one student. */
  studentKeyOf(userId: string): string;
  of(userId: string): Identity;
}

/**
 * Reads a row for each student, however many contests the term has. Ids count wherever they were given: also in a
 * contest that was cancelled, or from which the player was removed. With no `wanted` kind, the commoner one is taken.
 */
export async function loadTermIds(db: Db, term: Term, wanted: IdKind | null): Promise<TermIds> {
  const all = await findTermIds(db, term);
  const asked = wanted ? [wanted] : (await findTerm(db, term)).flatMap(({ askId }) => askId ?? []).reverse();
  const count = (kind: IdKind): number => all.filter((row) => row.kind === kind).length;
  const kinds = new Set(asked.length > 0 ? asked : all.map((row) => row.kind));
  const [kind = 'login'] = [...kinds].sort((a, b) => count(b) - count(a));

  const byKey = groupBy(all, (row) => idKey(row.studentId));
  const alike = (row: TermIdRow): TermIdRow[] => byKey.get(idKey(row.studentId)) ?? [];
  const firstAccounts = new Map<string, string>();
  for (const row of all.filter(({ source }) => source === 'same-student')) {
    const first = alike(row).find((other) => other.source === row.source && isSameId(other.studentId, row.studentId));
    if (first && first.userId !== row.userId) firstAccounts.set(row.userId, first.userId);
  }
  const studentKeyOf = (userId: string): string => firstAccounts.get(userId) ?? userId;
  const byStudent = groupBy(all, ({ userId }) => studentKeyOf(userId));

  function of(userId: string): Identity {
    const rows = byStudent.get(studentKeyOf(userId)) ?? [];
    const row = rows.find((it) => it.kind === kind) ?? rows[0];
    if (!row) return { studentId: null, formerId: null, isShared: false, isDoubted: false };
    const { studentId, formerId } = row;
    return {
      studentId,
      formerId: formerId && !isSameId(formerId, studentId) ? formerId : null,
      isDoubted: row.source === 'doubted',
      isShared: alike(row).some((other) => areRivals(row, other)),
    };
  }
  return { kind, isAsked: asked.length > 0, all, studentKeyOf, of };
}
