import type { Command } from '../src/discord/call.js';
import { commute } from './commute.js';
import { contest } from './contest.js';
import { daily } from './daily.js';
import { help } from './help.js';
import { hunt } from './hunt.js';
import { leaderboard } from './leaderboard.js';
import { map } from './map.js';
import { play } from './play.js';
import { privacy } from './privacy.js';
import { stats } from './stats.js';

export const commands: readonly Command[] = [
  commute,
  hunt,
  map,
  daily,
  play,
  contest,
  stats,
  leaderboard,
  privacy,
  help,
];
