import { saveMove } from '../database/sessions.js';
import type { Db } from '../database/tables.js';
import { games, replay } from '../games/list.js';
import { type Shift, writeShift } from '../games/shift.js';
import type { Actor, Runtime } from '../runtime.js';
import { isRefusal, type Refusal } from './refusal.js';
import { type Board, changeSession, finishSession, loadOwnSession, type Session } from './session.js';

export const MAX_MOVES = 1000;

/** What a player can do on a board. `revision` is the number of moves that the board showed. */
export type Action =
  | { readonly kind: 'move'; readonly revision: number; readonly move: string }
  /** A direction button, with the steps in its label. */
  | { readonly kind: 'step'; readonly revision: number; readonly shown: Shift; readonly board: string }
  | { readonly kind: 'quit'; readonly revision: number }
  /** Changes nothing, but finds out whether the board is still current. */
  | { readonly kind: 'look'; readonly revision: number }
  | { readonly kind: 'choose-steps'; readonly steps: number; readonly board: string }
  /** Marks the game as hinted, whichever board asks. */
  | { readonly kind: 'hint' }
  /** Changes nothing either, whichever board asks. */
  | { readonly kind: 'show' }
  /** Ends a round whose time is up, so that it can be reviewed. */
  | { readonly kind: 'close' };

/** Stands over a session that is a round: it keeps the deadline, lets the action `proceed`, and books the result. */
export type Referee<Shown extends Board> = (
  db: Db,
  turn: { readonly actor: Actor; readonly session: Session; readonly action: Action },
  proceed: () => Promise<Board>,
) => Promise<Shown | Refusal>;

/** The one door to a session. It checks the owner and the revision, and the move is on disk before it is shown. */
export function act<Shown extends Board>(
  runtime: Runtime,
  actor: Actor,
  sessionId: string,
  action: Action,
  referee: Referee<Shown>,
): Promise<Board | Shown | Refusal> {
  return runtime.store.write(actor.userId, async (db) => {
    const session = await loadOwnSession(db, sessionId, actor);
    if (isRefusal(session)) return session;
    const proceed = (): Promise<Board> => apply(db, session, action, runtime.now());
    return session.round === null ? proceed() : referee(db, { actor, session, action }, proceed);
  });
}

async function apply(db: Db, session: Session, action: Action, now: number): Promise<Board> {
  if (session.ending || action.kind === 'show' || action.kind === 'close') return { session };
  if (action.kind === 'hint') {
    return {
      session: offersHints(session) ? await changeSession(db, session, { hinted: 1, touchedAt: now }) : session,
    };
  }
  if (action.kind === 'choose-steps') {
    const choice = { steps: action.steps, stepsBoard: action.board, touchedAt: now };
    return { session: await changeSession(db, session, choice) };
  }

  const move = moveOf(action, session);
  if (action.revision !== session.moveCount) {
    return move !== undefined && wasMade(session, action.revision, move)
      ? { session }
      : { session, notice: { kind: 'outdated' } };
  }
  if (move !== undefined) return playMove(db, session, move, now);
  if (action.kind === 'quit') {
    return { session: await finishSession(db, session, session.par === null ? 'exited' : 'gave-up', now) };
  }
  return { session };
}

async function playMove(db: Db, session: Session, move: string, now: number): Promise<Board> {
  const game = games[session.game];
  const next = game.play(session.state, move);
  if (!next.ok) return { session, notice: { kind: 'bad-move', why: next } };

  const state = next.value;
  const progress = { moves: state.moves.join(','), moveCount: state.moves.length, touchedAt: now };
  await saveMove(db, { id: session.id, revision: session.moveCount, ...progress });
  const moved = { ...session, ...progress, state };
  const outcome = game.outcome(state);
  if (outcome !== 'playing') return { session: await finishSession(db, moved, outcome, now) };
  return { session: moved.moveCount < MAX_MOVES ? moved : await finishSession(db, moved, 'move-limit', now) };
}

function moveOf(action: Action, { steps, stepsBoard }: Session): string | undefined {
  if (action.kind !== 'step') return action.kind === 'move' ? action.move : undefined;
  // Steps chosen on this board count before its labels have caught up. Steps chosen on another board do not.
  return writeShift(action.board === stepsBoard ? { ...action.shown, steps } : action.shown);
}

/** A double click, or a text box sent twice, needs no apology: the board shows the move that was meant. */
function wasMade({ game, state }: Session, revision: number, move: string): boolean {
  if (revision !== state.moves.length - 1) return false;
  const again = games[game].play(replay(game, state.puzzle, state.moves.slice(0, revision)), move);
  return again.ok && again.value.moves.at(-1) === state.moves.at(-1);
}

export function offersHints({ par, round }: Session): boolean {
  return par !== null && round === null;
}
