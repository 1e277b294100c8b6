import { setTimeout as sleep } from 'node:timers/promises';

/** So that a run, which may deal as many hard puzzles, keeps no one else waiting for long. */
const MAX_BATCH_SIZE = 100;
const MAX_REST_MS = 250;

export type Batch<Request> = readonly [Request, ...Request[]];

/**
 * Serves a crowd with one piece of work. Requests with the same key that come while one run is under way share the
 * next, so each sees all that happened before it asked. A run is followed by a rest as long as itself, which leaves
 * half of the time to everyone else.
 */
export function batched<Request, Result>(
  run: (requests: Batch<Request>) => Promise<Result>,
): (key: string, request: Request) => Promise<Result> {
  const latest = new Map<
    string,
    { requests: Request[]; result: Promise<Result>; rested: Promise<void>; startedAt?: number }
  >();

  return (key, request) => {
    const before = latest.get(key);
    if (before && before.startedAt === undefined && before.requests.length < MAX_BATCH_SIZE) {
      before.requests.push(request);
      return before.result;
    }
    const requests: [Request, ...Request[]] = [request];
    const result = Promise.resolve(before?.rested).then(() => {
      batch.startedAt = performance.now();
      return run(requests);
    });
    const rest = async (): Promise<void> => {
      await sleep(Math.min(performance.now() - (batch.startedAt ?? 0), MAX_REST_MS));
      if (latest.get(key) === batch) latest.delete(key);
    };
    const batch: NonNullable<typeof before> = { requests, result, rested: result.then(rest, rest) };
    latest.set(key, batch);
    return result;
  };
}
