import {
  type ChatInputCommandInteraction,
  type SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  type SlashCommandUserOption,
} from 'discord.js';
import type { HostCommand } from '../../src/contests/choose.js';
import type { StudentCommand } from '../../src/contests/students.js';
import { personOf } from '../../src/discord/actor.js';
import type { Context } from '../../src/discord/context.js';
import type { Key } from '../../src/languages/translator.js';
import { named } from '../options.js';

export interface Subcommand {
  readonly data: SlashCommandSubcommandBuilder;
  execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void>;
}

type Name = { [It in Key]: It extends `command.contest.${infer Rest}` ? Rest : never }[Key];

export const LONGEST_TIME = 60;

export function subcommand(name: Name): SlashCommandSubcommandBuilder {
  return named(new SlashCommandSubcommandBuilder(), name, `command.contest.${name}`);
}

export function contestOption(
  standard: 'ahead' | 'back' | 'or-all',
): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) => named(option, 'contest', `option.contest-${standard}`).setMaxLength(100).setAutocomplete(true);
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
