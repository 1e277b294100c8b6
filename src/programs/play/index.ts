import { playCommute } from './commute.js';
import { openConsole } from './console.js';
import type { Dialogue, Setup } from './dialogue.js';
import { playHunt } from './hunt.js';
import { playMap } from './map.js';

/** The games that have a console dialogue, which are the choices of `wayfinder play`. */
export const DIALOGUES = { commute: playCommute, hunt: playHunt, map: playMap } satisfies Record<string, Dialogue>;

/** Plays one game, to its end or to the end of the input. */
export function playInTerminal(game: keyof typeof DIALOGUES, setup: Setup): Promise<void> {
  const console = openConsole(process.stdin, process.stdout, setup.cin);
  return DIALOGUES[game](console, setup).finally(console.close);
}
