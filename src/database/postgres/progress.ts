import pg from 'pg';
import { StorageError } from '../store.js';

/** No statement runs longer, so a server that has answered nobody for this long is not merely busy. */
export const STATEMENT_MS = 1800;
/** How long a group's queue may get nothing done, as behind a locked table. */
const STALL_MS = 10_000;

/** Decides when waiting has no point. A queue that moves is never refused, however long it is. */
export interface Progress {
  noteAnswer(): void;
  noteSuccess(group: string): void;
  noteFailure(group: string, startedAt: number, error: unknown): void;
  /** Throws for a request that would only wait to fail as those before it did. */
  refuseIfHopeless(group: string, askedAt: number): void;
}

interface Fault {
  readonly cause: unknown;
  readonly at: number;
}

/** All times are by `performance.now()`. */
export function watchProgress(): Progress {
  let answeredAt = 0;
  let silence: Fault | undefined;
  /** Each group's first failure since its last success. */
  const stalls = new Map<string, Fault>();

  return {
    noteAnswer() {
      answeredAt = performance.now();
    },
    noteSuccess: (group) => void stalls.delete(group),
    noteFailure(group, startedAt, error) {
      if (!(error instanceof StorageError)) return;
      const fault = { cause: error.cause, at: performance.now() };
      const wasAnswered = error.cause instanceof pg.DatabaseError;
      if (!wasAnswered && fault.at - Math.max(answeredAt, startedAt) > STATEMENT_MS) silence = fault;
      if (!stalls.has(group)) stalls.set(group, fault);
    },
    refuseIfHopeless(group, askedAt) {
      if (silence && askedAt < silence.at && answeredAt < silence.at) throw new StorageError(silence.cause);
      const stall = stalls.get(group);
      if (stall && performance.now() - Math.max(stall.at, askedAt) > STALL_MS) throw new StorageError(stall.cause);
    },
  };
}
