import { type Refusal, refusal } from '../play/refusal.js';
import { SECOND } from '../time.js';
import type { Gradebook } from './gradebook.js';
import { readRoster } from './roster.js';

const LARGEST_MB = 5;

export interface RosterFile {
  readonly url: string;
  readonly size: number;
}

export function checkRosterSize({ size }: RosterFile): Refusal | undefined {
  return size > LARGEST_MB * 2 ** 20 ? refusal('roster-too-big', { most: LARGEST_MB }) : undefined;
}

/** Only the ids are taken from the file, and they are kept for this one export. */
export async function loadRoster(
  { url }: RosterFile,
  { idKind, students }: Gradebook,
): Promise<{ ids: readonly string[] } | Refusal> {
  const bytes = await fetch(url, { signal: AbortSignal.timeout(20 * SECOND) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) return refusal('roster-unreachable');
  const roster = await readRoster(new Uint8Array(bytes), {
    kind: idKind,
    knownIds: students.flatMap(({ studentId }) => studentId ?? []),
  });
  return 'fault' in roster ? refusal(`roster-${roster.fault}`) : roster;
}
