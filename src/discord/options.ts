import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type ChatInputCommandInteraction,
  InteractionContextType,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { z } from 'zod';
import { ENGLISH, TRANSLATORS } from '../languages/list.js';
import type { Key, Translator } from '../languages/translator.js';
import type { Person } from '../runtime.js';
import { UserError } from '../user-error.js';
import { personOf } from './actor.js';

/** One option of a command, declared once: how Discord is told of it, and how its value is read. */
export interface Option<Value> {
  readonly json: Omit<APIApplicationCommandBasicOption, 'name'>;
  read(given: GivenOptions, name: string): Value;
}

/** A command's options by name, in the order that Discord shows them. `askId` is shown as `ask-id`. */
export type Options = Readonly<Record<string, Option<unknown>>>;
export type Values<Declared extends Options> = { [Name in keyof Declared]: ReturnType<Declared[Name]['read']> };
export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

type GivenOptions = ChatInputCommandInteraction['options'];
type Description = Extract<Key, `command.${string}` | `option.${string}`>;
type NameAfter<Prefix extends string> = { [It in Key]: It extends `${Prefix}${infer Name}` ? Name : never }[Key];

/** By Discord's locale, for the languages in which there is something to say. */
function translations(say: (t: Translator) => string | undefined): LocalizationMap {
  const others = TRANSLATORS.filter((t) => t !== ENGLISH && say(t));
  return Object.fromEntries(others.flatMap((t) => t.language.locales.map((locale) => [locale, say(t)])));
}

/** Descriptions come from the catalogues. Names stay English. */
function described(key: Description): { description: string; description_localizations: LocalizationMap } {
  return { description: ENGLISH(key), description_localizations: translations((t) => t(key)) };
}

function option<Value>(
  description: Description,
  json: Pick<APIApplicationCommandBasicOption, 'type'> & Record<string, unknown>,
  read: (given: GivenOptions, name: string) => Value | null,
): Option<Value | undefined> {
  return { json: { ...described(description), ...json }, read: (given, name) => read(given, name) ?? undefined };
}

export function stringOption(
  description: Description,
  { maxLength, autocomplete }: { maxLength: number; autocomplete?: true },
): Option<string | undefined> {
  const json = { type: ApplicationCommandOptionType.String, max_length: maxLength, autocomplete } as const;
  return option(description, json, (given, name) => given.getString(name));
}

/** The English stays beside its translation, so that a teacher's `level:easy` holds for everyone. */
function choiceOf(value: string): APIApplicationCommandOptionChoice<string> {
  const translated = (t: Translator): string | undefined => {
    const word = t.find(`choice.${value}`) ?? t.find(`level.${value}`) ?? t.find(`game.${value}`);
    return word && word.toLowerCase() !== value ? `${word} (${value})` : undefined;
  };
  return { name: value, value, name_localizations: translations(translated) };
}

export function choiceOption<const Value extends string>(
  description: Description,
  values: readonly Value[],
): Option<Value | undefined> {
  const json = { type: ApplicationCommandOptionType.String, choices: values.map(choiceOf) } as const;
  return option(description, json, (given, name) => z.literal(values).nullable().parse(given.getString(name)));
}

export function integerOption(description: Description, min?: number, max?: number): Option<number | undefined> {
  const json = { type: ApplicationCommandOptionType.Integer, min_value: min, max_value: max } as const;
  return option(description, json, (given, name) => given.getInteger(name));
}

export function numberOption(description: Description, min: number, max: number): Option<number | undefined> {
  const json = { type: ApplicationCommandOptionType.Number, min_value: min, max_value: max } as const;
  return option(description, json, (given, name) => given.getNumber(name));
}

export function booleanOption(description: Description): Option<boolean | undefined> {
  return option(description, { type: ApplicationCommandOptionType.Boolean }, (given, name) => given.getBoolean(name));
}

export function userOption(description: Description): Option<Person | undefined> {
  return option(description, { type: ApplicationCommandOptionType.User }, (given, name) => {
    const user = given.getUser(name);
    return user && personOf(user, given.getMember(name));
  });
}

export function attachmentOption(description: Description): Option<{ url: string; size: number } | undefined> {
  return option(description, { type: ApplicationCommandOptionType.Attachment }, (given, name) => {
    const file = given.getAttachment(name);
    return file && { url: file.url, size: file.size };
  });
}

export function required<Value>({ json, read }: Option<Value | undefined>): Option<Value> {
  return {
    json: { ...json, required: true },
    read(given, name) {
      const value = read(given, name);
      if (value === undefined) throw new UserError('unknown-command');
      return value;
    },
  };
}

function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function optionsJson(options: Options): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(
    ([name, { json }]) => ({ name: kebabCase(name), ...json }) as APIApplicationCommandBasicOption,
  );
}

/**
 * @example
 * const OPTIONS = { rounds: integerOption('option.rounds', 1, 5) };
 * const { rounds = 3 } = readOptions(interaction, OPTIONS);
 */
export function readOptions<Declared extends Options>(
  interaction: ChatInputCommandInteraction,
  options: Declared,
): Values<Declared> {
  const values = Object.entries(options).map(([name, { read }]) => [name, read(interaction.options, kebabCase(name))]);
  return Object.fromEntries(values);
}

/** A command that works everywhere, also through a user's own install. */
export function slashCommand(name: NameAfter<'command.'>, options: Options = {}): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    ...described(`command.${name}`),
    options: optionsJson(options),
    integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
  };
}

/** A command for servers that have added the bot. */
export function serverCommand(name: NameAfter<'command.'>): Definition {
  return {
    ...slashCommand(name),
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild],
  };
}

export function contestSubcommand(
  name: NameAfter<'command.contest.'>,
  options: Options,
): APIApplicationCommandSubcommandOption {
  const type = ApplicationCommandOptionType.Subcommand;
  return { type, name, ...described(`command.contest.${name}`), options: optionsJson(options) };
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
