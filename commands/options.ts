import {
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from 'discord.js';
import { z } from 'zod';
import { ENGLISH } from '../src/languages/list.js';
import type { Key } from '../src/languages/translator.js';

type Description = Extract<Key, `command.${string}` | `option.${string}`>;
type Describable = Pick<SlashCommandBuilder, never> & Record<'setName' | 'setDescription', (text: string) => unknown>;

/** Names a command, a subcommand or an option, and takes its description from the catalogue. */
export function named<Builder extends Describable>(builder: Builder, name: string, description: Description): Builder {
  builder.setName(name);
  builder.setDescription(ENGLISH(description));
  return builder;
}

/** A command that works everywhere, also through a user's own install. */
export function slashCommand(name: string, description: Description): SlashCommandBuilder {
  return named(new SlashCommandBuilder(), name, description)
    .setNSFW(false)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel);
}

/** A command for servers that have added the bot. */
export function serverCommand(name: string, description: Description): SlashCommandBuilder {
  return slashCommand(name, description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(InteractionContextType.Guild);
}

/** An option with a fixed list of values, and the way to read it. */
export interface ChoiceOption<Value> {
  declare(option: SlashCommandStringOption): SlashCommandStringOption;
  read(interaction: ChatInputCommandInteraction): Value | undefined;
}

export function choiceOption<const Value extends string>(
  name: string,
  description: Description,
  values: readonly Value[],
): ChoiceOption<Value> {
  return {
    declare: (option) => named(option, name, description).addChoices(values.map((value) => ({ name: value, value }))),
    read: (interaction) => z.literal(values).nullable().parse(interaction.options.getString(name)) ?? undefined,
  };
}
