import {
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type APIApplicationCommandBasicOption as Option,
} from 'discord.js';

export const EVERYWHERE = {
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
};

export const IN_SERVERS_WITH_THE_BOT = {
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

export function text(name: string, description: string, longest: number): APIApplicationCommandStringOption {
  return { type: ApplicationCommandOptionType.String, name, description, max_length: longest };
}

export function choice(name: string, description: string, values: readonly string[]): Option {
  return {
    type: ApplicationCommandOptionType.String,
    name,
    description,
    choices: values.map((value) => ({ name: value, value })),
  };
}

export function integer(name: string, description: string, least?: number, most?: number): Option {
  return { type: ApplicationCommandOptionType.Integer, name, description, min_value: least, max_value: most };
}

export function flag(name: string, description: string): Option {
  return { type: ApplicationCommandOptionType.Boolean, name, description };
}

export function user(name: string, description: string): Option {
  return { type: ApplicationCommandOptionType.User, name, description };
}

export function required(option: Option): Option {
  return { ...option, required: true };
}
