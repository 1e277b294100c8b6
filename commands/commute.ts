import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { slashCommand } from '../src/discord/options.js';
import { startOrResume, withGameOptions } from './game.js';

export const data = withGameOptions(slashCommand('commute', 'command.commute'));

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return startOrResume(interaction, context, 'commute');
}
