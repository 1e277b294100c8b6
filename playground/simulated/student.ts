import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick } from '../../src/games/random.js';
import { DIRECTIONS, writeShift } from '../../src/games/shift.js';
import { ClientRefusal, NoAnswer, type Person, type Screen } from '../local-discord/index.js';
import { type Board, isHunt, type Move, milesLeftOn, ridesOn } from './board-reader.js';
import { playRound } from './player.js';

/** After this many moves a student plays well, since mistakes alone might never end a round. */
const CARELESS_MOVES = 20;
const ATTEMPTS = 5;

/** The mistakes that real students make, one for each game: Hunt, Commute and Map. */
export const HABITS = ['keeps-searching', 'fastest-ride', 'splits-lines'] as const;

export interface PlayStyle {
  readonly habits: readonly (typeof HABITS)[number][];
  /** The chance of finding the best move, where no habit decides. */
  readonly skill: number;
  /** The average pause before a press. */
  readonly paceMs: number;
}

export function chooseMove({ habits, skill }: PlayStyle, best: Move, board: Board): Move {
  if ('press' in best) {
    const rides = ridesOn(board).sort((a, b) => b.miles - a.miles);
    const fastest = rides.find(({ miles }) => miles <= milesLeftOn(board));
    if (habits.includes('fastest-ride')) return fastest ? { press: fastest.label } : best;
    return Math.random() < skill ? best : { press: pick(rides, randomInt).label };
  }
  // Going only half the way splits a line in Map. In Hunt it feels its way to a treasure that the clues have fixed.
  if (habits.includes(isHunt(board) ? 'keeps-searching' : 'splits-lines')) {
    return { type: best.type.replace(/\d+/, (steps) => `${Math.ceil(Number(steps) / 2)}`) };
  }
  if (Math.random() < skill) return best;
  return { type: writeShift({ direction: pick(DIRECTIONS, randomInt), steps: randomInt(1, 4) }) };
}

/** Returns the screen at which there was nothing more to play. */
async function playOnce(
  student: Person,
  enter: () => Promise<Screen>,
  playStyle: PlayStyle,
  signal: AbortSignal,
): Promise<Screen> {
  const think = (): Promise<void> => sleep(playStyle.paceMs * (0.5 + Math.random()), undefined, { signal });
  await think();
  let screen = await enter();
  if (screen.modal) {
    const login = student.username.replace(/_+$/, '');
    const asksEmail = screen.modal.components.some((part) => part.type === 18 && /e-?mail/i.test(part.label));
    screen = await screen.submit(asksEmail ? `${login}@example.edu` : login);
  }
  for (;;) {
    let moves = 0;
    screen = await playRound(screen, async (best, board) => {
      await think();
      return ++moves > CARELESS_MOVES ? best : chooseMove(playStyle, best, board);
    });
    if (!screen.has('Next round')) return screen;
    await think();
    screen = await screen.press('Next round');
  }
}

/**
 * Plays a contest, race or daily to its last board, seeing no more than a student would. `enter` brings the board, and
 * brings it back after a press that failed. A student who still gets nowhere, as when a contest is cancelled, gives up.
 */
export async function playRounds(
  student: Person,
  enter: () => Promise<Screen>,
  playStyle: PlayStyle,
  signal: AbortSignal,
): Promise<Screen | undefined> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      const last = await playOnce(student, enter, playStyle, signal);
      if (/\d points?\b|\bScore\b/.test(last.text)) return last;
    } catch (error) {
      if (!(error instanceof NoAnswer || error instanceof ClientRefusal)) throw error;
    }
  }
  return undefined;
}
