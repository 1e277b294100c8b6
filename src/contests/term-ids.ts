import { findTermIds } from '../store/entries.js';
import type { Db } from '../store/tables.js';
import type { IdKind } from './contest.js';
import { nameKey } from './names.js';
import { kindOfId } from './student-id.js';

export interface TermIds {
  readonly kind: IdKind;
  /** Each student's latest id of that kind. */
  readonly latest: ReadonlyMap<string, string>;
  /** Those who have had more than one. */
  readonly changed: ReadonlySet<string>;
}

/** The ids known in a channel and its threads. An import takes one kind: that given, or else the one last asked for. */
export async function loadTermIds(db: Db, homeId: string, wanted: IdKind | null): Promise<TermIds> {
  const rows = await findTermIds(db, homeId);
  const kind = wanted ?? rows.findLast(({ askId }) => askId)?.askId ?? kindOfId(rows.at(-1)?.studentId ?? '');
  const latest = new Map<string, string>();
  const changed = new Set<string>();
  for (const { userId, studentId, askId } of rows) {
    if ((askId ?? kindOfId(studentId)) !== kind) continue;
    if (nameKey(latest.get(userId) ?? studentId) !== nameKey(studentId)) changed.add(userId);
    latest.set(userId, studentId);
  }
  return { kind, latest, changed };
}
