import { findTermIds } from '../database/student-ids.js';
import type { Db } from '../database/tables.js';
import type { IdKind } from '../play/competition.js';
import { kindOf } from '../rounds/student-id.js';
import { nameKey } from './names.js';

export interface TermIds {
  readonly kind: IdKind;
  /** Whether any contest has asked for ids, so that a student without one is worth a word. */
  readonly isAsked: boolean;
  of(userId: string): { readonly studentId: string | null; readonly changedId: boolean };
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
  return {
    kind,
    isAsked: Boolean(asked),
    of: (userId) => ({ studentId: latest.get(userId) ?? null, changedId: changed.has(userId) }),
  };
}
