import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { reasonOf } from '../../setup-error.js';

const { path, rewrite }: { path: string; rewrite: boolean } = workerData;
// The short timeout keeps it from holding writes behind a backup.
const file = new Sqlite(path, { timeout: 250 });
const emptyLog = (): boolean => file.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;

try {
  if (rewrite) file.exec('vacuum');
  parentPort?.postMessage(emptyLog());
} catch (error) {
  // A rewrite that ran out of room has left all that it wrote in the log.
  try {
    emptyLog();
  } catch {
    // The first fault is the one to report.
  }
  // The driver's own errors lose their message on the way out of a thread.
  throw new Error(`${path} could not be rewritten (${reasonOf(error)}).`);
} finally {
  file.close();
}
