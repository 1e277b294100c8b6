import { z } from 'zod';
import type { Command } from '../src/discord/call.js';
import { LEVEL_OR_LAYOUT } from '../src/discord/views/map.js';
import { classicMap, LARGEST_MAP, SMALLEST_MAP } from '../src/games/index.js';
import { GAME_OPTIONS, startOrResume } from './game-command.js';
import { EVERYWHERE, integer } from './options.js';

const layoutOptions = z.object({ size: z.number(), row: z.number(), column: z.number() }).partial();

export const map: Command = {
  definition: {
    name: 'map',
    description: 'Place the treasure X on a map, and shift it about',
    options: [
      integer('size', 'The number of rows and of columns, 5 to 9', SMALLEST_MAP, LARGEST_MAP),
      integer('row', 'The row of X, counted from 0'),
      integer('column', 'The column of X, counted from 0'),
      ...GAME_OPTIONS,
    ],
    ...EVERYWHERE,
  },
  run(call, invocation) {
    const layout = layoutOptions.parse(invocation.options);
    if (Object.keys(layout).length === 0) return startOrResume(call, 'map', invocation);
    if ('level' in invocation.options) return call.respond.reply(LEVEL_OR_LAYOUT);
    const puzzle = classicMap(layout);
    return puzzle.ok
      ? startOrResume(call, 'map', invocation, puzzle.value)
      : call.respond.reply({ content: puzzle.message });
  },
};
