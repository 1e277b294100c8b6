import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { startOrResume, withGameOptions } from './game.js';
import { slashCommand } from './options.js';

export const data = withGameOptions(slashCommand('hunt', 'command.hunt'));

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return startOrResume(interaction, context, 'hunt');
}
