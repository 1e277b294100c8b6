import type { Command } from '../src/discord/call.js';
import { HELP } from '../src/discord/views/help.js';
import { EVERYWHERE } from './options.js';

export const help: Command = {
  definition: { name: 'help', description: 'The rules and the commands', ...EVERYWHERE },
  run: ({ respond }) => respond.reply(HELP),
};
