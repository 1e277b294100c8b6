import type { ChatInputCommandInteraction } from 'discord.js';
import { reply } from '../src/discord/answer.js';
import type { Context } from '../src/discord/context.js';
import { privacyView } from '../src/discord/views/privacy.js';
import { slashCommand } from './options.js';

export const data = slashCommand('privacy', 'command.privacy');

export function execute(interaction: ChatInputCommandInteraction, { t, operator }: Context): Promise<void> {
  return reply(interaction, privacyView(t, operator));
}
