import { type ChatInputCommandInteraction, InteractionContextType } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import {
  booleanOption,
  choiceOption,
  integerOption,
  readOptions,
  required,
  slashCommand,
  stringOption,
} from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { requireExercise } from '../src/exercises/exercise.js';
import { handoutView } from '../src/exercises/messages.js';
import { GAME_NAMES } from '../src/games/list.js';

const OPTIONS = {
  game: required(choiceOption('option.exercise', GAME_NAMES)),
  distance: integerOption('option.distance'),
  speeds: stringOption('option.speeds', { maxLength: 40 }),
  turns: integerOption('option.turns'),
  oneStep: booleanOption('option.one-step'),
  start: stringOption('option.start', { maxLength: 40 }),
};

export const data = slashCommand('exercise', OPTIONS);

export async function execute(interaction: ChatInputCommandInteraction, { checks, t }: Context): Promise<void> {
  const { game, distance, turns, ...options } = readOptions(interaction, OPTIONS);
  const exercise = requireExercise(game, { ...options, distance: distance?.toString(), turns: turns?.toString() });
  const canPost = interaction.context !== InteractionContextType.BotDM;
  return reply(interaction, await handoutView(t, exercise, { canCheck: checks !== undefined, canPost }));
}
