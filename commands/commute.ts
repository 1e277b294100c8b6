import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { readOptions, slashCommand } from '../src/discord/options.js';
import { GAME_OPTIONS, startOrResume } from './game.js';

export const data = slashCommand('commute', GAME_OPTIONS);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return startOrResume(interaction, context, 'commute', readOptions(interaction, GAME_OPTIONS));
}
