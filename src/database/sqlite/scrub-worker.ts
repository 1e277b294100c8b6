import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { reasonOf } from '../../setup-error.js';

/** Writes wait while the scrub waits for a reader, such as an export, so it tries often and briefly. */
const BUSY_TIMEOUT_MS = 200;
const TRIES = 10;

const { path, rewrite }: { path: string; rewrite: boolean } = workerData;
const file = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });

async function emptyLog(): Promise<boolean> {
  for (let tries = 0; tries < TRIES; tries++) {
    if (file.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0) return true;
    await sleep(BUSY_TIMEOUT_MS);
  }
  return false;
}

try {
  if (rewrite) file.exec('vacuum');
  parentPort?.postMessage(await emptyLog());
} catch (error) {
  // A rewrite that ran out of room has left all that it wrote in the log. The first fault is the one to report.
  await emptyLog().catch(() => {});
  // The driver's own errors lose their message on the way out of a thread.
  throw new Error(`${path} could not be rewritten (${reasonOf(error)}).`);
} finally {
  file.close();
}
