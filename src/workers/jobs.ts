import { loadCard } from '../cards/post.js';
import { loadDebrief } from '../contests/debrief.js';
import { loadClassStatus } from '../contests/status.js';
import { loadDailyResults } from '../daily/results.js';
import { exportGrades } from '../gradebook/export.js';
import { paint } from '../play/picture/paint.js';
import { loadPublicScores } from '../play/standings.js';
import { prepareDownload } from '../records/download.js';
import { loadLeaderboard } from '../records/leaderboard.js';
import { loadStats } from '../records/stats.js';

/** Every job that the pool can run. A worker finds each by its name. */
export const JOBS = {
  exportGrades,
  loadCard,
  loadClassStatus,
  loadDailyResults,
  loadDebrief,
  loadLeaderboard,
  loadPublicScores,
  loadStats,
  paint,
  prepareDownload,
};
