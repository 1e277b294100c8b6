import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { slashCommand } from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { privacyView } from '../src/records/messages.js';

export const data = slashCommand('privacy');

export function execute(interaction: ChatInputCommandInteraction, { t, operator }: Context): Promise<void> {
  return reply(interaction, privacyView(t, operator));
}
