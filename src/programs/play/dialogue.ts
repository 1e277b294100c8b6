import { pointsFor } from '../../games/game.js';
import type { Level, Point, Random } from '../../games/index.js';
import type { Console } from './console.js';

export interface Setup {
  readonly level: Level;
  readonly random: Random;
  /** Prints the treasure, as the exercise lets its author do while testing. */
  readonly reveal: boolean;
  /** Where the hunt's treasure is, if not by chance. */
  readonly treasure?: Point;
  /** Reads words and leaves a prompt's line open, as a C++ program does. */
  readonly cin: boolean;
}

export type Dialogue = (console: Console, setup: Setup) => Promise<void>;

/** The classic dialogues are the exercises' own, so only a level ends with this line. */
export function scoreLine(par: number, moves: number, won: boolean): string {
  return `Moves: ${moves}  Par: ${par}  ${won ? pointsFor(par, moves) : 0} points`;
}
