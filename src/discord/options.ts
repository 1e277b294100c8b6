import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type LocalizationMap,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from 'discord.js';
import { z } from 'zod';
import { ENGLISH, TRANSLATORS } from '../languages/list.js';
import type { Key, Translator } from '../languages/translator.js';

export type Description = Extract<Key, `command.${string}` | `option.${string}`>;
type Describable = Record<'setName' | 'setDescription', (text: string) => unknown> & {
  setDescriptionLocalizations(translations: LocalizationMap): unknown;
};

/** By Discord's locale, for the languages in which there is something to say. */
function translations(say: (t: Translator) => string | undefined): LocalizationMap {
  const others = TRANSLATORS.filter((t) => t !== ENGLISH && say(t));
  return Object.fromEntries(others.flatMap((t) => t.language.locales.map((locale) => [locale, say(t)])));
}

/** Names a command, a subcommand or an option, and takes its description from the catalogue. Names stay English. */
export function named<Builder extends Describable>(builder: Builder, name: string, description: Description): Builder {
  builder.setName(name);
  builder.setDescription(ENGLISH(description));
  builder.setDescriptionLocalizations(translations((t) => t(description)));
  return builder;
}

/** The English stays beside its translation, so that a teacher's `level:easy` holds for everyone. */
function choiceOf(value: string): APIApplicationCommandOptionChoice<string> {
  const translated = (t: Translator): string | undefined => {
    const word = t.find(`choice.${value}`) ?? t.find(`level.${value}`) ?? t.find(`game.${value}`);
    return word && word.toLowerCase() !== value ? `${word} (${value})` : undefined;
  };
  return { name: value, value, name_localizations: translations(translated) };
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
    declare: (option) => named(option, name, description).addChoices(values.map(choiceOf)),
    read: (interaction) => z.literal(values).nullable().parse(interaction.options.getString(name)) ?? undefined,
  };
}

interface Translated {
  name: string;
  description?: string;
  name_localizations?: LocalizationMap | null;
  description_localizations?: LocalizationMap | null;
  options?: readonly Translated[];
  choices?: readonly Translated[];
}

/** With one language for all, its descriptions stand alone, whatever a reader's Discord is set to. */
export function inOneLanguage<Part extends Translated>(part: Part, t: Translator): Part {
  const own = (all: LocalizationMap | null | undefined): string | null | undefined =>
    Object.entries(all ?? {}).find(([locale]) => t.language.locales.includes(locale))?.[1];
  return {
    ...part,
    name: own(part.name_localizations) ?? part.name,
    description: own(part.description_localizations) ?? part.description,
    name_localizations: undefined,
    description_localizations: undefined,
    options: part.options?.map((option) => inOneLanguage(option, t)),
    choices: part.choices?.map((choice) => inOneLanguage(choice, t)),
  };
}
