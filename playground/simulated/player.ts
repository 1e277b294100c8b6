import type { Screen } from '../local-discord/index.js';
import { BoardReader, byButton, isPlaying, type Move, TYPE_A_MOVE } from './board-reader.js';

const MAX_MOVES = 50;

/** Plays the round on the screen to its end. `decide` is offered the best move, and may make another. */
export async function playRound(
  first: Screen,
  decide: (best: Move, screen: Screen) => Move | Promise<Move>,
): Promise<Screen> {
  const reader = new BoardReader();
  let screen = first;
  for (let count = 0; isPlaying(screen); count++) {
    if (count === MAX_MOVES) throw new Error(`The round has not ended after ${MAX_MOVES} moves:\n${screen.text}`);
    const move = byButton(await decide(reader.bestMove(screen), screen), screen);
    screen = 'press' in move ? await screen.press(move.press) : await screen.type(TYPE_A_MOVE, move.type);
  }
  return screen;
}

/** Wins whichever game the screen shows; from its first board, within par. */
export async function winRound(screen: Screen): Promise<Screen> {
  if (!isPlaying(screen)) throw new Error(`No game is being played on this screen:\n${screen.text}`);
  return playRound(screen, (best) => best);
}
