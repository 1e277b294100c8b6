import { type ChatInputCommandInteraction, InteractionContextType } from 'discord.js';
import { showRaceCard } from '../src/discord/buttons/race.js';
import type { Context } from '../src/discord/context.js';
import { named, slashCommand } from '../src/discord/options.js';
import { refuse, reply } from '../src/discord/replies.js';
import { isRefusal } from '../src/play/refusal.js';
import { MAX_RACE_ROUNDS, startRace } from '../src/races/race.js';
import { difficulty, roundGame } from './game.js';

export const data = slashCommand('race', 'command.race')
  .addStringOption(roundGame.declare)
  .addStringOption(difficulty.declare)
  .addIntegerOption((option) => named(option, 'rounds', 'option.rounds').setMinValue(1).setMaxValue(MAX_RACE_ROUNDS));

export const isPublic = true;

export async function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  const { runtime, actor, t } = context;
  if (interaction.context === InteractionContextType.BotDM) return reply(interaction, { content: t('race.in-dm') });
  const race = await startRace(runtime, actor, {
    game: roundGame.read(interaction) ?? 'mixed',
    level: difficulty.read(interaction) ?? 'easy',
    rounds: interaction.options.getInteger('rounds') ?? 3,
    language: t.language.code,
  });
  return isRefusal(race) ? refuse(interaction, t, race) : showRaceCard(interaction, context, race);
}
