import { SECOND } from '../time.js';
import { UserError } from '../user-error.js';
import type { Gradebook } from './gradebook.js';
import { readRoster } from './roster.js';

const LARGEST_MB = 5;

export interface RosterFile {
  readonly url: string;
  readonly size: number;
}

export function checkRosterSize({ size }: RosterFile): void {
  if (size > LARGEST_MB * 2 ** 20) throw new UserError('roster-too-big', { most: LARGEST_MB });
}

/** Only the ids are taken from the file, and they are kept for this one export. */
export async function loadRoster(
  { url }: RosterFile,
  { idKind, students }: Gradebook,
): Promise<{ ids: readonly string[] }> {
  const bytes = await fetch(url, { signal: AbortSignal.timeout(20 * SECOND) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw new UserError('roster-unreachable');
  const roster = await readRoster(new Uint8Array(bytes), {
    kind: idKind,
    knownIds: students.flatMap(({ studentId }) => studentId ?? []),
  });
  if ('fault' in roster) throw new UserError(`roster-${roster.fault}`);
  return roster;
}
