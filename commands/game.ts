import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { booleanOption, choiceOption } from '../src/discord/options.js';
import { LEVELS, type Level } from '../src/games/game.js';
import { GAME_NAMES, type GameName, type Puzzle } from '../src/games/list.js';
import { openBoard } from '../src/play/start-buttons.js';

/** What `/commute`, `/hunt` and `/map` take. */
export const GAME_OPTIONS = {
  level: choiceOption('option.level', [...LEVELS, 'classic']),
  private: booleanOption('option.private'),
};

/** What the rounds of a race or a contest are. */
export const ROUND_OPTIONS = {
  game: choiceOption('option.game', [...GAME_NAMES, 'mixed']),
  level: choiceOption('option.difficulty', LEVELS),
};

/** A level or a puzzle starts afresh. Without either, the unfinished game is resumed. */
export function startOrResume(
  interaction: ChatInputCommandInteraction,
  context: Context,
  game: GameName,
  { level, private: isPrivate }: { level: Level | undefined; private: boolean | undefined },
  puzzle?: Puzzle,
): Promise<void> {
  const replaces = (): boolean => Boolean(level ?? puzzle);
  return openBoard(interaction, context, { game, level: level ?? 'classic', puzzle, isPrivate, replaces });
}
