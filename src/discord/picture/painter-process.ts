import { drawHunt } from './hunt-picture.js';
import type { Subject } from './scene.js';

// The channel to the bot is all that keeps this process alive, so it ends when the bot does.
process.on('message', (subject: Subject) => process.send?.(drawHunt(subject)));
