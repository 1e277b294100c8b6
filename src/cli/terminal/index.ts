import type { Readable, Writable } from 'node:stream';
import type { GameName } from '../../games/index.js';
import { playCommute } from './commute.js';
import { openConsole } from './console.js';
import type { Dialogue, Setup } from './dialogue.js';
import { playHunt } from './hunt.js';
import { playMap } from './map.js';

const DIALOGUES: Readonly<Record<GameName, Dialogue>> = { commute: playCommute, hunt: playHunt, map: playMap };

/** Plays one game, to its end or to the end of the input. */
export async function playInTerminal(game: GameName, setup: Setup, input: Readable, output: Writable): Promise<void> {
  const console = openConsole(input, output);
  try {
    await DIALOGUES[game](console, setup);
  } finally {
    console.close();
  }
}
