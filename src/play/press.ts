import { prepared } from '../database/prepared.js';
import type { Db, SessionRow } from '../database/tables.js';
import { canStillWin, games, replay, type State } from '../games/list.js';
import { type Shift, writeShift } from '../games/shift.js';
import type { Actor, Runtime } from '../runtime.js';
import { bookRound, isLate } from './entry.js';
import { type Board, checkIn, describeRound, ensureClockRuns, holdOpen } from './round.js';
import { changeSession, finishSession, loadOwnSession, type Notice, type Session } from './session.js';

export const MAX_MOVES = 1000;

/** What a player can do on a board. `revision` is the number of moves that the board showed. */
export type Action =
  | { readonly kind: 'move'; readonly revision: number; readonly move: string }
  /** A direction button, with the steps in its label. */
  | { readonly kind: 'step'; readonly revision: number; readonly shown: Shift; readonly messageId: string }
  | { readonly kind: 'quit'; readonly revision: number }
  /** Changes nothing. With a revision, it finds out whether the board is still current. */
  | { readonly kind: 'look'; readonly revision?: number }
  | { readonly kind: 'choose-steps'; readonly steps: number; readonly messageId: string }
  /** Marks the game as hinted. */
  | { readonly kind: 'hint' };

/**
 * Every press on a board comes through here, in free play and in a round of a contest, a race or a daily. It is one
 * transaction, so a move is on disk before `buttons.ts` draws the board that this returns.
 */
export function press({ store }: Runtime, actor: Actor, sessionId: string, action: Action): Promise<Board> {
  // A press counts by when Discord says that it was made, however late it arrives.
  const { at } = actor;
  return store.write(`user:${actor.userId}`, async (db) => {
    // Load the game, and check that it is this player's.
    const session = await loadOwnSession(db, sessionId, actor);

    // In a round, load the player's entry. This refuses a removed player or a cancelled contest.
    let participant = session.contestId ? await checkIn(db, actor, session.contestId) : undefined;
    const boardOf = async (shown: Session, notice?: Notice): Promise<Board> =>
      participant
        ? { session: shown, notice, round: await describeRound(db, participant, at) }
        : { session: shown, notice };

    // Once the game has ended, or the player's own deadline has passed, a press only shows the board.
    if (session.ending || (participant && isLate(participant.competition, participant.entry, at)))
      return boardOf(session);
    if (participant) participant = await ensureClockRuns(db, participant, at);

    // Check that the board was up to date. A double click needs no apology: it shows the move that was meant.
    const move = moveOf(action, session);
    const revision = 'revision' in action ? action.revision : undefined;
    if (revision !== undefined && revision !== session.moveCount) {
      const isDoubleClick = move !== undefined && wasLastMove(session, revision, move);
      return boardOf(session, isDoubleClick ? undefined : { kind: 'outdated' });
    }

    // Play the move by the game's rules, and save it.
    const next = move === undefined ? undefined : games[session.game].play(session.state, move);
    if (next && !next.ok) return boardOf(session, { kind: 'bad-move', why: next });
    const saved = next ? await saveMove(db, session, next.value, at) : await applyOtherAction(db, session, action, at);

    // Book a round that has ended into the player's totals, which also has the contest's card updated.
    if (participant && saved.ending) {
      await holdOpen(store, db, participant.competition);
      participant = { ...participant, entry: await bookRound(db, participant, saved, at) };
    }
    return boardOf(saved);
  });
}

function moveOf(action: Action, { steps, stepsBoard }: Session): string | undefined {
  if (action.kind !== 'step') return action.kind === 'move' ? action.move : undefined;
  // If the player has just chosen a number of steps on this message, it counts, though the button may still show the old one.
  return writeShift(action.messageId === stepsBoard ? { ...action.shown, steps } : action.shown);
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
      return changeSession(db, session, { steps: action.steps, stepsBoard: action.messageId, touchedAt: at });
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
