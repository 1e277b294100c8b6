import { games, type Shift, writeShift } from '../games/index.js';
import { saveMove } from '../store/sessions.js';
import type { Db } from '../store/tables.js';
import { type Board, changeSession, finishSession, type Session } from './session.js';

export const MOST_MOVES = 1000;
export const MOST_STEPS = 25;

/** What a player can do on a board. `revision` is the number of moves that the board showed. */
export type Action =
  | { readonly kind: 'move'; readonly revision: number; readonly move: string }
  /** A direction button, with the steps in its label. */
  | { readonly kind: 'step'; readonly revision: number; readonly shown: Shift; readonly board: string }
  | { readonly kind: 'quit'; readonly revision: number }
  | { readonly kind: 'hint'; readonly revision: number }
  /** Changes nothing, but finds out whether the board is still current. */
  | { readonly kind: 'look'; readonly revision: number }
  | { readonly kind: 'choose-steps'; readonly steps: number; readonly board: string }
  | { readonly kind: 'review' };

function moveOf(action: Action, { steps, stepsBoard }: Session): string | undefined {
  if (action.kind !== 'step') return action.kind === 'move' ? action.move : undefined;
  // Steps chosen on this board count before its labels have caught up. Steps chosen on another board do not.
  return writeShift(action.board === stepsBoard ? { ...action.shown, steps } : action.shown);
}

async function playMove(db: Db, session: Session, move: string, now: number): Promise<Board> {
  const game = games[session.game];
  const next = game.play(session.state, move);
  if (!next.ok) return { session, notice: { kind: 'refused', message: next.message } };

  const state = next.value;
  const progress = { moves: state.moves.join(','), moveCount: state.moves.length, touchedAt: now };
  await saveMove(db, { id: session.id, revision: session.moveCount, ...progress });
  const moved = { ...session, ...progress, state };
  const outcome = game.outcome(state);
  if (outcome !== 'playing') return { session: await finishSession(db, moved, outcome, now) };
  return { session: moved.moveCount < MOST_MOVES ? moved : await finishSession(db, moved, 'move-limit', now) };
}

/** Applies an action to its owner's session, inside the owner's write. */
export async function act(db: Db, session: Session, action: Action, now: number): Promise<Board> {
  if (session.ending || action.kind === 'review') return { session };
  if (action.kind === 'choose-steps') {
    return {
      session: await changeSession(db, session, { steps: action.steps, stepsBoard: action.board, touchedAt: now }),
    };
  }

  const move = moveOf(action, session);
  if (action.revision !== session.moveCount) {
    // The second half of a double click needs no apology: the board shows the move that was meant.
    const doubled = action.revision === session.moveCount - 1 && move === session.state.moves.at(-1);
    return doubled ? { session } : { session, notice: { kind: 'outdated' } };
  }
  if (move !== undefined) return playMove(db, session, move, now);
  if (action.kind === 'quit') {
    return { session: await finishSession(db, session, session.par === null ? 'exited' : 'gave-up', now) };
  }
  if (action.kind === 'hint' && offersHints(session)) {
    return { session: await changeSession(db, session, { hinted: 1, touchedAt: now }) };
  }
  return { session };
}

export function offersHints({ par, contestId }: Session): boolean {
  return par !== null && contestId === null;
}
