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
export const TIMEZONE = stringOption('option.timezone', { maxLength: 60, autocomplete: true });

/** Its description says which contest is meant when it is left out. */
export function contestOption(fallback: 'ahead' | 'back' | 'or-all'): Option<string | undefined> {
  return stringOption(`option.contest-${fallback}`, { maxLength: 100, autocomplete: true });
}
