import { playDaily } from '../src/daily/daily.js';
import type { Command } from '../src/discord/call.js';
import { showArrival } from '../src/discord/handlers/contest.js';
import { EVERYWHERE } from './options.js';

export const daily: Command = {
  definition: { name: 'daily', description: 'Today’s three private rounds: keep your streak going', ...EVERYWHERE },
  async run(call) {
    const { arrival, other } = await playDaily(call.runtime, call.interaction);
    return showArrival(call, arrival, other);
  },
};
