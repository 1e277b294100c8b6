import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIRECTIONS, pick, writeShift } from '../../games/index.js';
import { ClientRefusal, type Message, NoAnswer, type Person, type Screen } from '../local-discord/index.js';
import { type Move, ridesOn } from './board-reader.js';
import { playRound } from './player.js';

/** After this many moves a student stops guessing, since guesses alone might never end a round. */
const CARELESS_MOVES = 20;
const ATTEMPTS = 5;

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

/** Presses Play and goes on from there. Gives the screen at which there was nothing more to play. */
async function playFromCard(
  student: Person,
  card: Message,
  { skill, paceMs }: Temperament,
  signal: AbortSignal,
): Promise<Screen> {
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
    if (!screen.has('Next round')) return screen;
    await think();
    screen = await screen.press('Next round');
  }
}

/**
 * Plays a contest to its last round, seeing no more than a student would. After a press that failed, the student goes
 * back to the card. One who still gets nowhere, as when the contest is cancelled, stops.
 */
export async function playContest(
  student: Person,
  card: Message,
  temperament: Temperament,
  signal: AbortSignal,
): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      if ((await playFromCard(student, card, temperament, signal)).has('My rank')) return;
    } catch (error) {
      if (!(error instanceof NoAnswer || error instanceof ClientRefusal)) throw error;
    }
  }
}
