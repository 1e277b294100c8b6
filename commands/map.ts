import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { named, slashCommand } from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { badMoveSentence } from '../src/discord/views/board.js';
import { classicMap, LARGEST_MAP, SMALLEST_MAP } from '../src/games/map/rules.js';
import { level, startOrResume, withGameOptions } from './game.js';

export const data = withGameOptions(
  slashCommand('map', 'command.map')
    .addIntegerOption((option) =>
      named(option, 'size', 'option.size').setMinValue(SMALLEST_MAP).setMaxValue(LARGEST_MAP),
    )
    .addIntegerOption((option) => named(option, 'row', 'option.row'))
    .addIntegerOption((option) => named(option, 'column', 'option.column')),
);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  const [size, row, column] = ['size', 'row', 'column'].map(
    (name) => interaction.options.getInteger(name) ?? undefined,
  );
  if ((size ?? row ?? column) === undefined) return startOrResume(interaction, context, 'map');
  if ((level.read(interaction) ?? 'classic') !== 'classic')
    return reply(interaction, { content: context.t('map.level-or-layout') });
  const puzzle = classicMap({ size, row, column });
  return puzzle.ok
    ? startOrResume(interaction, context, 'map', puzzle.value)
    : reply(interaction, { content: badMoveSentence(context.t, puzzle) });
}
