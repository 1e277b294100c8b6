import { ApplicationIntegrationType, type ChatInputCommandInteraction, InteractionContextType } from 'discord.js';
import { reply } from '../src/discord/answer.js';
import type { Context } from '../src/discord/context.js';
import { helpView, type Place } from '../src/discord/views/help.js';
import { slashCommand } from './options.js';

export const data = slashCommand('help', 'command.help');

function placeOf({ context, guildId, authorizingIntegrationOwners: owners }: ChatInputCommandInteraction): Place {
  if (!guildId) return context === InteractionContextType.BotDM ? 'dm' : 'group';
  return owners[ApplicationIntegrationType.GuildInstall] ? 'server' : 'server-without-bot';
}

export function execute(interaction: ChatInputCommandInteraction, { t, operator }: Context): Promise<void> {
  return reply(interaction, helpView(t, placeOf(interaction), operator));
}
