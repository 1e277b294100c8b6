import { z } from 'zod';
import { replay } from '../../games/list.js';
import { drawHunt } from './hunt-picture.js';

const job = z.object({ puzzle: z.unknown(), moves: z.array(z.string()) });

// The channel to the bot is all that keeps this process alive, so it ends when the bot does.
process.on('message', (message) => {
  const { puzzle, moves } = job.parse(message);
  const state = replay('hunt', puzzle, moves);
  if (state.game === 'hunt') process.send?.(drawHunt(state));
});
