import {
  type ChatInputCommandInteraction,
  type SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  type SlashCommandUserOption,
} from 'discord.js';
import type { HostCommand } from '../../src/contests/choose.js';
import type { TypedTimes } from '../../src/contests/schedule.js';
import type { StudentCommand } from '../../src/contests/students.js';
import { personOf } from '../../src/discord/actor.js';
import type { Context } from '../../src/discord/context.js';
import { type Description, named } from '../../src/discord/options.js';
import type { Key } from '../../src/languages/translator.js';

export interface Subcommand {
  readonly data: SlashCommandSubcommandBuilder;
  execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void>;
}

type Name = { [It in Key]: It extends `command.contest.${infer Rest}` ? Rest : never }[Key];

export function subcommand(name: Name): SlashCommandSubcommandBuilder {
  return named(new SlashCommandSubcommandBuilder(), name, `command.contest.${name}`);
}

export function contestOption(
  standard: 'ahead' | 'back' | 'or-all',
): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) => named(option, 'contest', `option.contest-${standard}`).setMaxLength(100).setAutocomplete(true);
}

export function timeOption(
  name: string,
  description: Description,
): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) => named(option, name, description).setMaxLength(60);
}

export function zoneOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return named(option, 'timezone', 'option.timezone').setMaxLength(60).setAutocomplete(true);
}

export function typedTimes({ options }: ChatInputCommandInteraction, { t }: Context): TypedTimes {
  const [opens, opensIn, closes, duration, timezone] = ['opens', 'opens-in', 'closes', 'duration', 'timezone'].map(
    (name) => options.getString(name) ?? undefined,
  );
  return { opens, opensIn, closes, duration, timezone, language: t.language };
}

export function playerOption(option: SlashCommandUserOption): SlashCommandUserOption {
  return named(option, 'player', 'option.player').setRequired(true);
}

export function hostCommand({ options }: ChatInputCommandInteraction, { actor }: Context): HostCommand {
  return { host: actor, contest: options.getString('contest') ?? undefined };
}

export function studentCommand(interaction: ChatInputCommandInteraction, context: Context): StudentCommand {
  const { options } = interaction;
  return {
    ...hostCommand(interaction, context),
    player: personOf(options.getUser('player', true), options.getMember('player')),
  };
}
