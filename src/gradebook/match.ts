import { distance } from 'fastest-levenshtein';
import type { TermIdRow } from '../database/tables.js';
import { groupBy } from '../group-by.js';
import type { Results, Student } from './results.js';
import { domainOf, idKey, indexRows, isSameId, kindOf } from './spelling.js';
import type { Placed, Roster, RosterId, RosterRow } from './types.js';

const MAX_EDITS = 2;

export type Known = Student & { readonly studentId: string };

/** A student whose marks can be imported. Without a roster, their row is made of the id that they gave. */
export type PlacedStudent = Known & Placed;

export interface Match {
  readonly placed: readonly PlacedStudent[];
  readonly missingId: readonly Student[];
  /** Every account that claims a player's id or row, also one that has no result here. */
  readonly rivals: readonly TermIdRow[];
  /** Their id fits several rows. */
  readonly ambiguous: readonly Known[];
  /** Their id fits no row. */
  readonly strangers: readonly Known[];
  /** The rows that no player reaches. */
  readonly absent: readonly RosterRow[];
  /** The id on the roster that a stranger may have meant. */
  nearest(id: string): string | undefined;
}

function hasId(student: Student): student is Known {
  return student.studentId !== null;
}

/** Returns a search for the id that the fewest edits lead to. A domain counts only if both ids have one. */
function searchNearest(ids: readonly RosterId[]): Match['nearest'] {
  const candidates = ids.map(({ value }) => ({ value, key: idKey(value), domain: domainOf(value) }));
  return (id) => {
    const [key, domain] = [idKey(id), domainOf(id)];
    let best: { value?: string; edits: number } = { edits: MAX_EDITS + 1 };
    for (const other of candidates) {
      if (Math.abs(other.key.length - key.length) >= best.edits) continue;
      const inDomain = domain && other.domain && domain !== other.domain ? distance(domain, other.domain) : 0;
      const edits = distance(key, other.key) + inDomain;
      if (edits < best.edits) best = { value: other.value, edits };
    }
    return best.value;
  };
}

/**
 * Finds each player's row. Every id of the term takes part, not only the players': otherwise someone could put their
 * own result on the row of a classmate who missed this contest.
 */
export function matchStudents({ students, ids }: Results, roster: Roster | undefined): Match {
  const rowsOf = indexRows(roster?.rows ?? []);
  const claims = ids.all.flatMap((id) => {
    const [row, second] = rowsOf(id.studentId);
    return row && !second ? [{ row, id }] : [];
  });
  const claimsOn = groupBy(claims, ({ row }) => row);
  const withKey = groupBy(ids.all, ({ studentId }) => idKey(studentId));
  const reached = new Set<RosterRow>();
  const rivals = new Set<TermIdRow>();
  const placed: PlacedStudent[] = [];
  const ambiguous: Known[] = [];
  const strangers: Known[] = [];

  for (const student of students.filter(hasId)) {
    const { studentId, userId, name } = student;
    const own = { name, cells: [], ids: [{ value: studentId, kind: kindOf(studentId), column: 0 }] };
    const [row, second] = roster ? rowsOf(studentId) : [own];
    const claimants = (row && !second && claimsOn.get(row)?.map(({ id }) => id)) || [];
    if (row && !second) reached.add(row);

    if (student.isShared) {
      for (const id of withKey.get(idKey(studentId)) ?? []) if (isSameId(id.studentId, studentId)) rivals.add(id);
    } else if (claimants.some((id) => ids.studentKeyOf(id.userId) !== ids.studentKeyOf(userId))) {
      for (const id of claimants) rivals.add(id);
    } else if (!row) strangers.push(student);
    else if (second) ambiguous.push(student);
    else placed.push({ ...student, row });
  }

  const absent = roster?.rows.filter((row) => row.ids.length > 0 && !reached.has(row)) ?? [];
  return {
    placed,
    missingId: students.filter((student) => !hasId(student)),
    rivals: [...rivals],
    ambiguous,
    strangers,
    absent,
    nearest: searchNearest(absent.filter((row) => !claimsOn.has(row)).flatMap((row) => row.ids)),
  };
}
