import type { Command } from '../src/discord/call.js';
import { PRIVACY } from '../src/discord/views/privacy.js';
import { EVERYWHERE } from './options.js';

export const privacy: Command = {
  definition: { name: 'privacy', description: 'See, download or delete what is stored about you', ...EVERYWHERE },
  run: ({ respond }) => respond.reply(PRIVACY),
};
