import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const { path, rewrite }: { path: string; rewrite: boolean } = workerData;
// The short timeout keeps it from holding writes behind a backup.
const file = new Sqlite(path, { timeout: 250 });
try {
  if (rewrite) file.exec('vacuum');
  parentPort?.postMessage(file.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0);
} finally {
  file.close();
}
