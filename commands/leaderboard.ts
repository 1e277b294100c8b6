import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { BOARDS } from '../src/discord/custom-id.js';
import { choiceOption, readOptions, slashCommand } from '../src/discord/options.js';
import { showLeaderboard } from '../src/records/buttons.js';

const OPTIONS = { board: choiceOption('option.board', BOARDS) };

export const data = slashCommand('leaderboard', OPTIONS);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return showLeaderboard(interaction, context, readOptions(interaction, OPTIONS).board, 1);
}
