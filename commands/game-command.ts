import { z } from 'zod';
import type { Call, Command } from '../src/discord/call.js';
import { openBoard } from '../src/discord/handlers/start.js';
import type { Invocation } from '../src/discord/interaction.js';
import { type GameName, LEVELS, type Puzzle } from '../src/games/index.js';
import { choice, EVERYWHERE, flag } from './options.js';

const gameOptions = z.object({ level: z.enum(LEVELS).optional(), private: z.boolean().optional() });

export const GAME_OPTIONS = [
  choice('level', 'Start a fresh puzzle with a par, in place of the classic game', LEVELS),
  flag('private', 'Show the board to you alone'),
];

/** A level or a puzzle starts afresh. Without either, the unfinished game is resumed. */
export function startOrResume(call: Call, game: GameName, { options }: Invocation, puzzle?: Puzzle): Promise<void> {
  const { level, private: isPrivate } = gameOptions.parse(options);
  const afresh = level !== undefined || puzzle !== undefined;
  return openBoard(call, { game, level: level ?? 'classic', puzzle, isPrivate, replaces: () => afresh });
}

export function gameCommand(game: GameName, description: string): Command {
  return {
    definition: { name: game, description, options: GAME_OPTIONS, ...EVERYWHERE },
    run: (call, invocation) => startOrResume(call, game, invocation),
  };
}
