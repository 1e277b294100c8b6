import { z } from 'zod';
import { updateEntry } from '../database/entries.js';
import { findRememberedIds, findTermIds, type GivenId, rememberStudentId } from '../database/student-ids.js';
import type { Db, StudentIdRow } from '../database/tables.js';
import { asciiDigits } from '../games/input.js';
import type { Competition, IdKind } from '../play/competition.js';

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
): Promise<void> {
  const { userId, kind, studentId } = id;
  await rememberStudentId(db, { ...id, guildId });
  const term = await findTermIds(db, termChannelId, [userId]);
  const replaced = term.filter((given) => kindOf(given) === kind).map((given) => given.studentId);
  for (const given of term) {
    // Some logins are emails, so the same typo may stand as both.
    const isSameId = replaced.includes(given.studentId) && readStudentId(kindOf(given), studentId);
    if (isSameId && given.studentId !== studentId) await updateEntry(db, given, { studentId });
  }
}
