import { ApplicationIntegrationType, type ChatInputCommandInteraction, InteractionContextType } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { slashCommand } from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { helpView, type Place } from '../src/discord/views/help.js';

export const data = slashCommand('help', 'command.help');

function placeOf({ context, guildId, authorizingIntegrationOwners: owners }: ChatInputCommandInteraction): Place {
  if (!guildId) return context === InteractionContextType.BotDM ? 'dm' : 'group';
  return owners[ApplicationIntegrationType.GuildInstall] ? 'server' : 'server-without-bot';
}

export function execute(interaction: ChatInputCommandInteraction, { t, operator }: Context): Promise<void> {
  return reply(interaction, helpView(t, placeOf(interaction), operator));
}
