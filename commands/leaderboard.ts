import { z } from 'zod';
import type { Command } from '../src/discord/call.js';
import { showLeaderboard } from '../src/discord/handlers/personal.js';
import { BOARDS } from '../src/records/leaderboard.js';
import { choice, EVERYWHERE } from './options.js';

const leaderboardOptions = z.object({ board: z.enum(BOARDS).default('contests') });

export const leaderboard: Command = {
  definition: {
    name: 'leaderboard',
    description: 'This channel’s contests added up, or today’s daily in this server',
    options: [choice('board', 'Which leaderboard (default: contests)', BOARDS)],
    ...EVERYWHERE,
  },
  run: (call, { options }) => showLeaderboard(call, leaderboardOptions.parse(options).board, 1),
};
