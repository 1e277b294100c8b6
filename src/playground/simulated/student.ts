import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTIONS, pick, writeShift } from '../../games/index.js';
import type { Message, Person, Screen } from '../local-discord/index.js';
import { type Move, ridesOn } from './board-reader.js';
import { playRound } from './player.js';

/** After this many moves a student stops guessing, since guesses alone might never end a round. */
const CARELESS_MOVES = 20;

export interface Temperament {
  /** The chance of finding the best move. */
  readonly skill: number;
  /** The average pause before a press. */
  readonly paceMs: number;
}

function guess(screen: Screen): Move {
  const rides = ridesOn(screen);
  if (rides.length > 0) return { press: pick(rides, randomInt).label };
  return { type: writeShift({ direction: pick(DIRECTIONS, randomInt), steps: pick([1, 2, 3], randomInt) }) };
}

/** Plays a contest from its card to the last round, seeing no more than a student would. */
export async function playContest(
  student: Person,
  card: Message,
  { skill, paceMs }: Temperament,
  signal: AbortSignal,
): Promise<void> {
  const think = (): Promise<void> => sleep(paceMs * (0.5 + Math.random()), undefined, { signal });
  await think();
  let screen = await student.look(card).press('Play');
  if (screen.modal) {
    const login = student.username.replace(/_+$/, '');
    const asksEmail = screen.modal.components.some((part) => part.type === 18 && /e-?mail/i.test(part.label));
    screen = await screen.submit(asksEmail ? `${login}@example.edu` : login);
  }
  for (;;) {
    let moves = 0;
    screen = await playRound(screen, async (best, board) => {
      await think();
      moves++;
      return moves > CARELESS_MOVES || Math.random() < skill ? best : guess(board);
    });
    if (!screen.has('Next round')) return;
    await think();
    screen = await screen.press('Next round');
  }
}
