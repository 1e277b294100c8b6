import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { choiceOption, integerOption, readOptions, slashCommand } from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { ALL_LEVELS } from '../src/games/game.js';
import { classicMap, LARGEST_MAP, SMALLEST_MAP } from '../src/games/map/rules.js';
import { badMoveSentence } from '../src/play/board.js';
import { UserError } from '../src/user-error.js';
import { GAME_OPTIONS, startOrResume } from './game.js';

const OPTIONS = {
  size: integerOption('option.size', SMALLEST_MAP, LARGEST_MAP),
  row: integerOption('option.row'),
  column: integerOption('option.column'),
  ...GAME_OPTIONS,
  level: choiceOption('option.level', [...ALL_LEVELS, 'classic']),
};

export const data = slashCommand('map', OPTIONS);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  const { size, row, column, ...options } = readOptions(interaction, OPTIONS);
  if ((size ?? row ?? column) === undefined) return startOrResume(interaction, context, 'map', options);
  if ((options.level ?? 'classic') !== 'classic') throw new UserError('level-or-layout');
  const puzzle = classicMap({ size, row, column });
  return puzzle.ok
    ? startOrResume(interaction, context, 'map', options, puzzle.value)
    : reply(interaction, { content: badMoveSentence(context.t, puzzle) });
}
