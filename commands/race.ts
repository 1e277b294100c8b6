import { type ChatInputCommandInteraction, InteractionContextType } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { choiceOption, integerOption, readOptions, slashCommand } from '../src/discord/options.js';
import { ALL_LEVELS } from '../src/games/game.js';
import { openRace } from '../src/races/buttons.js';
import { MAX_RACE_ROUNDS } from '../src/races/race.js';
import { UserError } from '../src/user-error.js';
import { ROUND_OPTIONS } from './game.js';

const OPTIONS = {
  ...ROUND_OPTIONS,
  level: choiceOption('option.difficulty', ALL_LEVELS),
  rounds: integerOption('option.rounds', 1, MAX_RACE_ROUNDS),
};

export const data = slashCommand('race', OPTIONS);

export const isPublic = true;

export async function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  if (interaction.context === InteractionContextType.BotDM) throw new UserError('race-in-dm');
  const { game = 'mixed', level = 'easy', rounds = 3 } = readOptions(interaction, OPTIONS);
  await openRace(interaction, context, { game, level, rounds });
}
