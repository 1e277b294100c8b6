import { prepared } from '../database/prepared.js';
import type { Db, SessionRow } from '../database/tables.js';
import { canStillWin, games, replay, type State } from '../games/list.js';
import { type Shift, writeShift } from '../games/shift.js';
import type { Actor, Runtime } from '../runtime.js';
import { bookRound, isLate } from './entry.js';
import { KINDS } from './kinds.js';
import { type Board, checkIn, describeRound, startClock } from './round.js';
import { changeSession, finishSession, loadOwnSession, type Notice, type Session } from './session.js';

export const MAX_MOVES = 1000;

/** What a player can do on a board. `revision` is the number of moves that the board showed. */
export type Action =
  | { readonly kind: 'move'; readonly revision: number; readonly move: string }
  /** A direction button, with the steps in its label. `board` is the id of its message. */
  | { readonly kind: 'step'; readonly revision: number; readonly shown: Shift; readonly board: string }
  | { readonly kind: 'quit'; readonly revision: number }
  /** Changes nothing. With a revision, it finds out whether the board is still current. */
  | { readonly kind: 'look'; readonly revision?: number }
  | { readonly kind: 'choose-steps'; readonly steps: number; readonly board: string }
  /** Marks the game as hinted. */
  | { readonly kind: 'hint' }
  /** Ends a round whose time is up, so that it can be reviewed. */
  | { readonly kind: 'close' };

/**
 * Every press on a board comes through here, in free play and in a round of a contest, a race or a daily. It is one
 * transaction, so a move is on disk before `buttons.ts` draws the board that this returns.
 */
export function press({ store }: Runtime, actor: Actor, sessionId: string, action: Action): Promise<Board> {
  // A press counts by when Discord says that it was made, however late it arrives.
  const { at } = actor;
  return store.write(`user:${actor.userId}`, async (db) => {
    let session = await loadOwnSession(db, sessionId, actor);
    let notice: Notice | undefined;

    // A round has a deadline, which extra time can make the player's own.
    let participant = session.contestId ? await checkIn(db, actor, session.contestId) : undefined;
    const timeIsUp = participant !== undefined && isLate(participant.competition, participant.entry, at);
    const wasOpen = !session.ending;

    if (wasOpen && timeIsUp) {
      const mayClose = participant && KINDS[participant.competition.kind].hasExtraTime;
      if (action.kind === 'close' && mayClose) session = await finishSession(db, session, 'timed-out', at);
    } else if (wasOpen) {
      participant &&= await startClock(db, participant, at);
      const move = moveOf(action, session);
      const { revision = session.moveCount } = 'revision' in action ? action : {};
      if (revision !== session.moveCount) {
        // A double click needs no apology, since the board shows the move that was meant.
        if (move === undefined || !wasLastMove(session, revision, move)) notice = { kind: 'outdated' };
      } else if (move !== undefined) {
        const next = games[session.game].play(session.state, move);
        if (next.ok) session = await saveMove(db, session, next.value, at);
        else notice = { kind: 'bad-move', why: next };
      } else {
        session = await applyOtherAction(db, session, action, at);
      }
    }

    if (!participant) return { session, notice };
    // A round that has just ended goes into the player's totals, and from there onto the card.
    const entry = wasOpen && session.ending ? await bookRound(db, participant, session, at) : participant.entry;
    return { session, notice, round: await describeRound(db, { competition: participant.competition, entry }, at) };
  });
}

function moveOf(action: Action, { steps, stepsBoard }: Session): string | undefined {
  if (action.kind !== 'step') return action.kind === 'move' ? action.move : undefined;
  // Steps chosen on this board count before its labels have caught up. Steps chosen on another board do not.
  return writeShift(action.board === stepsBoard ? { ...action.shown, steps } : action.shown);
}

function wasLastMove({ game, state }: Session, revision: number, move: string): boolean {
  if (revision !== state.moves.length - 1) return false;
  const again = games[game].play(replay(game, state.puzzle, state.moves.slice(0, revision)), move);
  return again.ok && again.value.moves.at(-1) === state.moves.at(-1);
}

type Progress = Pick<SessionRow, 'id' | 'moves' | 'moveCount' | 'touchedAt'>;

// It names no indexed column, so a move rewrites one page.
const saveProgress = prepared((db, { id, moves, moveCount, touchedAt }: Progress) =>
  db.updateTable('sessions').set({ moves, moveCount, touchedAt }).where('id', '=', id),
);

/** Saves the state after a move, and the result if the move has ended the game. */
async function saveMove(db: Db, session: Session, state: State, at: number): Promise<Session> {
  const moved = { ...session, state, moves: state.moves.join(','), moveCount: state.moves.length, touchedAt: at };
  await saveProgress(db, moved);
  const outcome = games[session.game].outcome(state);
  if (outcome !== 'playing') return finishSession(db, moved, outcome, at);
  return moved.moveCount < MAX_MOVES ? moved : finishSession(db, moved, 'move-limit', at);
}

async function applyOtherAction(db: Db, session: Session, action: Action, at: number): Promise<Session> {
  switch (action.kind) {
    case 'quit':
      return finishSession(db, session, session.par === null ? 'exited' : 'gave-up', at);
    case 'choose-steps':
      return changeSession(db, session, { steps: action.steps, stepsBoard: action.board, touchedAt: at });
    case 'hint':
      // A game that is already lost has no move to show, and its loss stays on the record.
      return offersHints(session) && canStillWin(session.state)
        ? changeSession(db, session, { hinted: 1, touchedAt: at })
        : session;
    default:
      return session;
  }
}

export function offersHints({ par, round }: Session): boolean {
  return par !== null && round === null;
}
