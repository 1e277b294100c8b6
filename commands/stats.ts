import type { Command } from '../src/discord/call.js';
import { statsView } from '../src/discord/views/stats.js';
import { loadStats } from '../src/records/leaderboard.js';
import { EVERYWHERE } from './options.js';

export const stats: Command = {
  definition: { name: 'stats', description: 'Your own record and streak, shown to you alone', ...EVERYWHERE },
  run: async ({ runtime, interaction, respond }) =>
    respond.reply(statsView(await loadStats(runtime, interaction.userId))),
};
