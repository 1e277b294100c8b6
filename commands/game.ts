import type { ChatInputCommandInteraction, SlashCommandOptionsOnlyBuilder } from 'discord.js';
import { openBoard } from '../src/discord/buttons/start.js';
import type { Context } from '../src/discord/context.js';
import { choiceOption, named } from '../src/discord/options.js';
import { LEVELS } from '../src/games/game.js';
import { GAME_NAMES, type GameName, type Puzzle } from '../src/games/list.js';

// What the commands of the games have in common.

export const level = choiceOption('level', 'option.level', [...LEVELS, 'classic']);

export const roundGame = choiceOption('game', 'option.game', [...GAME_NAMES, 'mixed']);
export const difficulty = choiceOption('level', 'option.difficulty', LEVELS);

export function withGameOptions(command: SlashCommandOptionsOnlyBuilder): SlashCommandOptionsOnlyBuilder {
  return command
    .addStringOption(level.declare)
    .addBooleanOption((option) => named(option, 'private', 'option.private'));
}

/** A level or a puzzle starts afresh. Without either, the unfinished game is resumed. */
export function startOrResume(
  interaction: ChatInputCommandInteraction,
  context: Context,
  game: GameName,
  puzzle?: Puzzle,
): Promise<void> {
  const chosen = level.read(interaction);
  const isPrivate = interaction.options.getBoolean('private') ?? undefined;
  return openBoard(interaction, context, {
    game,
    level: chosen ?? 'classic',
    puzzle,
    isPrivate,
    replaces: () => Boolean(chosen ?? puzzle),
  });
}
