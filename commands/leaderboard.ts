import type { ChatInputCommandInteraction } from 'discord.js';
import { showLeaderboard } from '../src/discord/buttons/records.js';
import type { Context } from '../src/discord/context.js';
import { choiceOption, slashCommand } from '../src/discord/options.js';
import { BOARDS } from '../src/records/leaderboard.js';

const board = choiceOption('board', 'option.board', BOARDS);

export const data = slashCommand('leaderboard', 'command.leaderboard').addStringOption(board.declare);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return showLeaderboard(interaction, context, board.read(interaction) ?? 'contests', 1);
}
