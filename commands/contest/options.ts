import type { APIApplicationCommandSubcommandOption, ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../../src/discord/context.js';
import {
  contestSubcommand,
  type Option,
  type Options,
  readOptions,
  required,
  stringOption,
  userOption,
  type Values,
} from '../../src/discord/options.js';

/** A subcommand of `/contest`. */
export interface Subcommand {
  readonly data: APIApplicationCommandSubcommandOption;
  execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void>;
}

/** Hands `execute` the options' values, with their types. */
export function subcommand<Declared extends Options>(
  name: Parameters<typeof contestSubcommand>[0],
  options: Declared,
  execute: (interaction: ChatInputCommandInteraction, context: Context, values: Values<Declared>) => Promise<void>,
): Subcommand {
  return {
    data: contestSubcommand(name, options),
    execute: (interaction, context) => execute(interaction, context, readOptions(interaction, options)),
  };
}

export const PLAYER = required(userOption('option.player'));
/** Discord's client may send a suggestion's name in place of its value, and a name has up to 100 characters. */
export const SUGGESTED = { maxLength: 100, autocomplete: true } as const;
export const TIMEZONE = stringOption('option.timezone', SUGGESTED);

/** Its description says what happens when it is left out. */
export function contestOption(
  fallback: 'ahead' | 'back' | 'or-all' | 'for-id' | 'to-extend',
): Option<string | undefined> {
  return stringOption(`option.contest-${fallback}`, SUGGESTED);
}
