import { z } from 'zod';
import { drawHunt } from './hunt-picture.js';

const point = z.object({ x: z.number(), y: z.number() });
const field = z.object({ size: z.number(), start: point, decimals: z.number(), par: z.number() });
const view = z.object({ field, explorer: point, clues: z.array(z.object({ at: point, distance: z.number() })) });
const subject = z.object({ view, treasure: point.optional() });

// The channel to the bot is all that keeps this process alive, so it ends when the bot does.
process.on('message', (message) => process.send?.(drawHunt(subject.parse(message))));
