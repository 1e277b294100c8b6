import type { ChatInputCommandInteraction } from 'discord.js';
import { reply } from '../src/discord/answer.js';
import type { Context } from '../src/discord/context.js';
import { helpView } from '../src/discord/views/help.js';
import { slashCommand } from './options.js';

export const data = slashCommand('help', 'command.help');

export function execute(interaction: ChatInputCommandInteraction, { t }: Context): Promise<void> {
  return reply(interaction, helpView(t));
}
