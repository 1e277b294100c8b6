import { z } from 'zod';
import type { IdKind } from '../database/tables.js';
import { asciiDigits } from '../games/input.js';
import { groupBy } from '../group-by.js';
import type { Placed, RosterId, RosterRow } from './types.js';

export const MAX_STUDENT_ID_LENGTH = 100;

// Both begin with a letter or a digit, so neither can be taken for a spreadsheet formula.
const FORMS: Readonly<Record<IdKind, z.ZodType<string>>> = {
  login: z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}._%@+'\\/-]*$/u),
  email: z.email({ pattern: /^[\p{L}\p{N}][\p{L}\p{N}._%+'-]*@(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}$/u }),
};

/** Returns the id without what pasting adds to it, or nothing if it does not have the form of its kind. */
export function readStudentId(kind: IdKind, typed: string): string | undefined {
  const text = asciiDigits(typed.normalize('NFKC'))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('’', "'")
    .trim()
    .replace(/^(?:[^<]*<(.*)>|"(.*)")$/, '$1$2')
    .replace(/^(?:mailto:|#)|[.,;]$/gi, '');
  return text.length > MAX_STUDENT_ID_LENGTH ? undefined : FORMS[kind].safeParse(text).data;
}

export function kindOf(id: string): IdKind {
  return id.includes('@') ? 'email' : 'login';
}

/** What all spellings of an id have in common: no capitals, no `@domain`, and no zeros that Excel would drop. */
export function idKey(id: string): string {
  return id
    .toLowerCase()
    .replace(/@[^@]*$/, '')
    .replace(/^0+(?=\d*$)/, '');
}

export function domainOf(id: string): string | undefined {
  return /@[^@]*$/.exec(id)?.[0].toLowerCase();
}

/** `ada` is both `ada@a.example` and `ada@b.example`, but those two are different people. */
export function isSameId(a: string, b: string): boolean {
  return idKey(a) === idKey(b) && (domainOf(a) ?? domainOf(b)) === (domainOf(b) ?? domainOf(a));
}

/** A student's id of one kind. If their row has several, it is the one that they gave. */
export function idOfKind({ studentId, row }: Placed, kind: RosterId['kind']): RosterId | undefined {
  const ids = row.ids.filter((id) => id.kind === kind);
  return ids.find(({ value }) => isSameId(value, studentId)) ?? ids[0];
}

/** Returns a look-up of the rows that an id fits, through any of their id columns. */
export function indexRows(rows: readonly RosterRow[]): (id: string) => RosterRow[] {
  const cells = rows.flatMap((row) => row.ids.map(({ value }) => ({ row, value })));
  const byKey = groupBy(cells, ({ value }) => idKey(value));
  return (id) => {
    const fitting = (byKey.get(idKey(id)) ?? []).filter(({ value }) => isSameId(value, id));
    return [...new Set(fitting.map(({ row }) => row))];
  };
}
