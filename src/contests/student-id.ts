import { z } from 'zod';
import type { IdKind } from './contest.js';

export const LONGEST_STUDENT_ID = 100;

// Both begin with a letter or a digit, so neither can be taken for a spreadsheet formula.
const FORMS: Readonly<Record<IdKind, z.ZodType<string>>> = {
  login: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}._@+'\\/-]*$/u),
  email: z.email({ pattern: /^[\p{L}\p{N}][\p{L}\p{N}._%+'-]*@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u }),
};

/** The id without what pasting adds to it, or nothing if it has not the form of its kind. */
export function readStudentId(kind: IdKind, typed: string): string | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('’', "'")
    .trim()
    .replace(/^(?:[^<]*<(.*)>|"(.*)")$/, '$1$2')
    .replace(/^mailto:|[.,;]$/gi, '');
  return text.length > LONGEST_STUDENT_ID ? undefined : FORMS[kind].safeParse(text).data;
}

/** For an id that a host has set where none was asked for. */
export function kindOfId(id: string): IdKind {
  return id.includes('@') ? 'email' : 'login';
}
