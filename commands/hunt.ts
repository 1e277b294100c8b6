import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { readOptions, slashCommand } from '../src/discord/options.js';
import { GAME_OPTIONS, startOrResume } from './game.js';

export const data = slashCommand('hunt', GAME_OPTIONS);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return startOrResume(interaction, context, 'hunt', readOptions(interaction, GAME_OPTIONS));
}
