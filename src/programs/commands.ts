import { randomInt } from 'node:crypto';
import { Argument, type Command, Option } from 'commander';
import { LEVELS } from '../games/game.js';
import { type Level, seededRandom } from '../games/index.js';
import type { Setup } from './play/dialogue.js';
import { DIALOGUES, playInTerminal } from './play/index.js';

type PlayOptions = Pick<Setup, 'reveal' | 'cin'> & { readonly level?: Level; readonly seed?: string };

export function addProgramCommands(program: Command): void {
  program
    .command('play')
    .description('play a game in the terminal')
    .addArgument(new Argument('<game>').choices(Object.keys(DIALOGUES)))
    .addOption(new Option('--level <level>', 'a generated puzzle in place of the classic game').choices(LEVELS))
    .option('--seed <seed>', 'the same seed deals the same puzzle')
    .option('--reveal', 'print where the hunt’s treasure is', false)
    .option('--cin', 'read words as C++’s cin does, wherever the lines break', false)
    .action((game: keyof typeof DIALOGUES, { level = 'classic', seed, ...flags }: PlayOptions) => {
      const random = seed === undefined ? (limit: number): number => randomInt(limit) : seededRandom(seed);
      return playInTerminal(game, { level, random, ...flags });
    });
}
