import { once } from 'node:events';
import { statSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { builtUrl } from '../../built-url.js';
import { freeBytes } from './file.js';

/** Rewriting a file of this size keeps writes waiting for a fraction of their timeout. */
const SMALL_FILE_BYTES = 16 * 2 ** 20;

const WORKER = builtUrl('database/sqlite/scrub-worker.js');

/** In a thread, so that presses are still answered. */
async function scrub(path: string, force: boolean): Promise<boolean> {
  const { size } = statSync(path);
  // A rewrite makes a temporary copy, and another in the log. Filling the disk with them would fail players' moves.
  const rewrite = (force || size <= SMALL_FILE_BYTES) && freeBytes(path) >= 2 * size;
  const worker = new Worker(WORKER, { execArgv: [], workerData: { path, rewrite } });
  const [[logEmptied]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  if (force && !rewrite)
    throw new Error(`${path} cannot be rewritten until its disk has ${Math.ceil((2 * size) / 2 ** 20)} MiB free.`);
  return rewrite && logEmptied === true;
}

/**
 * `secure_delete` zeroes a deleted row and every freed page. Two kinds of copy outlive that: pages in the write-ahead
 * log, and stale cells in a page that was once split. Emptying the log ends the first, and only a rewrite the second.
 * Requests that arrive during a scrub share the next one. It begins once no write is queued, since a write that had
 * used up its timeout in the queue would fail at the first sight of the scrub's lock.
 */
export function scrubber(path: string, drained: () => Promise<void>): (force: boolean) => Promise<boolean> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<boolean> | undefined;
  return (force) => {
    next ??= last.then(drained).then(() => {
      next = undefined;
      return scrub(path, force);
    });
    last = next.catch(() => {});
    return next;
  };
}
