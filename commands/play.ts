import { playHere } from '../src/contests/play.js';
import type { Command } from '../src/discord/call.js';
import { showArrival } from '../src/discord/handlers/contest.js';
import { IN_SERVERS_WITH_THE_BOT } from './options.js';

export const play: Command = {
  definition: {
    name: 'play',
    description: 'Enter this channel’s contest, or return to your board',
    ...IN_SERVERS_WITH_THE_BOT,
  },
  async run(call) {
    const { arrival, other } = await playHere(call.runtime, call.interaction);
    return showArrival(call, arrival, other);
  },
};
