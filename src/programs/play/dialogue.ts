import { pointsFor } from '../../games/game.js';
import type { Level, Point, Random } from '../../games/index.js';

export interface Setup {
  /** Any but `classic` deals a puzzle in place of the exercise's own. */
  readonly level: Level;
  readonly random: Random;
  /** Prints the treasure, as the exercise lets its author do while testing. */
  readonly reveal?: boolean;
  /** Where the hunt's treasure is, if not by chance. */
  readonly treasure?: Point;
}

/** The classic dialogues are the exercises' own, so only a level ends with this line. */
export function scoreLine(par: number, moves: number, won: boolean): string {
  return `Moves: ${moves}  Par: ${par}  ${won ? pointsFor(par, moves) : 0} points`;
}
