import { findTerm } from '../contests/queries.js';
import type { Db, IdKind, StudentIdRow, TermIdRow } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { type Competition, findContest } from '../play/competition.js';
import { changeEntry, type Entry } from '../play/entry.js';
import { UserError } from '../user-error.js';
import { groupBy } from './group-by.js';
import { idKey, isSameId, readStudentId } from './spelling.js';

/** For an id that a player typed. The refusal offers the modal again. */
export function requireStudentId({ id }: Competition, kind: IdKind, typed: string): string {
  const studentId = readStudentId(kind, typed);
  if (studentId) return studentId;
  throw new UserError(`bad-${kind}`).withButton({ label: 'button.try-again', customId: customId('ask-id', id, kind) });
}

/** A whole term's come with the latest first. */
export function findTermIds(db: Db, termChannelId: string, userIds?: readonly string[]): Promise<TermIdRow[]> {
  const all = db.selectFrom('termIds').selectAll().where('termChannelId', '=', termChannelId);
  return (userIds ? all.where('userId', 'in', userIds) : all.orderBy('changedAt', 'desc').orderBy('userId')).execute();
}

function findByKeys(db: Db, termChannelId: string, keys: readonly string[]): Promise<TermIdRow[]> {
  return db
    .selectFrom('termIds')
    .selectAll()
    .where('termChannelId', '=', termChannelId)
    .where('idKey', 'in', keys)
    .execute();
}

/** The accounts that have this id in the term, in any spelling. */
export async function findHolders(db: Db, termChannelId: string, studentId: string): Promise<TermIdRow[]> {
  const rows = await findByKeys(db, termChannelId, [idKey(studentId)]);
  return rows.filter((row) => isSameId(row.studentId, studentId));
}

/** Whether two accounts have one id, and no host has confirmed that they are one student. */
export function areRivals(a: Pick<TermIdRow, 'userId' | 'studentId' | 'source'>, b: TermIdRow): boolean {
  const isSettled = a.source === 'same-student' && b.source === 'same-student';
  return a.userId !== b.userId && !isSettled && isSameId(a.studentId, b.studentId);
}

/** Those of these users whose id another account has also given in this term, unless a host has settled that. */
export async function findUsersWithSharedId(
  db: Db,
  { termChannelId }: Competition,
  userIds: readonly string[],
): Promise<string[]> {
  const ids = await findTermIds(db, termChannelId, userIds);
  if (ids.length === 0) return [];
  const byKey = groupBy(
    await findByKeys(
      db,
      termChannelId,
      ids.map((id) => id.idKey),
    ),
    (row) => row.idKey,
  );
  return ids.filter((id) => byKey.get(id.idKey)?.some((other) => areRivals(id, other))).map(({ userId }) => userId);
}

/** The ids that need not be asked for: the term's own, or else those typed elsewhere in the server. */
export async function knownStudentIds(
  db: Db,
  { askId, guildId, termChannelId }: Competition,
  userIds: readonly string[],
): Promise<Map<string, string>> {
  if (!askId) return new Map();
  const inServer = await db
    .selectFrom('studentIds')
    .selectAll()
    .where('userId', 'in', userIds)
    .where('guildId', '=', guildId)
    .execute();
  const known = [...inServer, ...(await findTermIds(db, termChannelId, userIds))].filter(({ kind }) => kind === askId);
  return new Map(known.map(({ userId, studentId }) => [userId, studentId]));
}

/** Gives the term the ids with which players have joined, unless it has one for them already. */
export async function addTermIds(
  db: Db,
  { askId: kind, termChannelId }: Competition,
  entries: readonly Entry[],
  at: number,
): Promise<void> {
  const common = { termChannelId, formerId: null, source: 'student', changedAt: at } as const;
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

function findEntriesInTerm(db: Db, termChannelId: string, userId: string): Promise<Entry[]> {
  const term = db.selectFrom('contests').select('id').where('termChannelId', '=', termChannelId);
  return db.selectFrom('entries').selectAll().where('userId', '=', userId).where('contestId', 'in', term).execute();
}

/** An id is one fact for a channel and its threads, so it changes in all of their contests at once. */
export async function setTermId(db: Db, id: Omit<TermIdRow, 'idKey'>): Promise<void> {
  const { termChannelId, userId, studentId } = id;
  const own = await findTermIds(db, termChannelId, [userId]);
  const replaced = own.find(({ kind }) => kind === id.kind)?.studentId;
  // Some logins are emails, so the same typo may stand as both.
  const twin = own.find((it) => it.kind !== id.kind && it.studentId === replaced && readStudentId(it.kind, studentId));
  const kinds = twin ? [id.kind, twin.kind] : [id.kind];

  for (const kind of kinds) {
    const row = { ...id, kind, idKey: idKey(studentId) };
    await db
      .insertInto('termIds')
      .values(row)
      .onConflict((conflict) => conflict.columns(['termChannelId', 'userId', 'kind']).doUpdateSet(row))
      .execute();
  }
  for (const entry of await findEntriesInTerm(db, termChannelId, userId)) {
    if (entry.studentId === null || entry.studentId === studentId) continue;
    const competition = await findContest(db, entry.contestId);
    if (competition && kinds.includes(competition.askId ?? id.kind))
      await changeEntry(db, { competition, entry }, id.changedAt, { studentId });
  }
}

/** Stores an id that a player typed after joining. They cannot replace one that a host has set. */
export async function saveStudentId(
  db: Db,
  { guildId, termChannelId }: Competition,
  typed: Omit<StudentIdRow, 'guildId'>,
  at: number,
): Promise<void> {
  const { userId, kind, studentId } = typed;
  const current = (await findTermIds(db, termChannelId, [userId])).find((row) => row.kind === kind);
  if (current && current.studentId !== studentId) {
    if (current.source !== 'student') throw new UserError('id-locked');
    const hasResults = (await findEntriesInTerm(db, termChannelId, userId)).some(({ roundsDone }) => roundsDone > 0);
    const formerId = current.formerId ?? (hasResults ? current.studentId : null);
    await setTermId(db, { ...current, studentId, formerId, changedAt: at });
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
export async function loadTermIds(db: Db, termChannelId: string, wanted: IdKind | null): Promise<TermIds> {
  const all = await findTermIds(db, termChannelId);
  const asked = wanted ? [wanted] : (await findTerm(db, termChannelId)).flatMap(({ askId }) => askId ?? []).reverse();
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
    if (!row) return { studentId: null, formerId: null, isShared: false };
    const { studentId, formerId } = row;
    return {
      studentId,
      formerId: formerId && !isSameId(formerId, studentId) ? formerId : null,
      isShared: alike(row).some((other) => areRivals(row, other)),
    };
  }
  return { kind, isAsked: asked.length > 0, all, studentKeyOf, of };
}
