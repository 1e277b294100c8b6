import { z } from 'zod';
import { press } from '../../contests/press.js';
import { isRefused } from '../../contests/refusal.js';
import type { AnyBoard } from '../../contests/round.js';
import { placing } from '../../games/index.js';
import { type Action, MOST_STEPS, offersHints } from '../../play/move.js';
import { type Call, type Handlers, refuse } from '../call.js';
import { botMay } from '../permissions.js';
import { boardView, confirmQuitView } from '../views/board.js';
import { hintView } from '../views/hint.js';
import { EXPIRED } from '../views/refusals.js';
import { reviewView, withPicture } from '../views/review.js';
import { cellBox, moveBox } from '../views/text-boxes.js';

const chosenSteps = z.coerce.number().int().min(1).max(MOST_STEPS);

/** `instead` may answer in another way than by redrawing the board. */
async function actOn(
  call: Call,
  sessionId: string,
  action: Action,
  instead?: (board: AnyBoard) => Promise<void> | undefined,
): Promise<void> {
  const board = await press(call.runtime, call.interaction, sessionId, action);
  if (isRefused(board)) return refuse(call, board);
  const answered = instead?.(board);
  if (answered) return answered;
  // A game that has been made private may still have an older board in public.
  const message = boardView(board, call.interaction.name);
  return board.session.isPrivate ? call.respond.showPrivately(message) : call.respond.update(message);
}

/** For controls that make no move. A board that has fallen behind, or whose game is over, is redrawn instead. */
function whileCurrent(
  call: Call,
  sessionId: string,
  action: Action,
  answer: (board: AnyBoard) => Promise<void> | undefined,
): Promise<void> {
  return actOn(call, sessionId, action, (board) =>
    board.notice || board.session.ending || board.round?.timeIsUp ? undefined : answer(board),
  );
}

async function sendReview({ respond, interaction, painter, log }: Call, { session }: AnyBoard): Promise<void> {
  const review = reviewView(session);
  await respond.reply(review);
  if (session.state.game !== 'hunt' || !botMay(interaction, 'Attach Files')) return;
  const picture = await painter.paint(session.state);
  if (!picture) return;
  // The text has arrived and stands alone, so the player needs no apology.
  await respond
    .editReply(withPicture(review, session.state, picture))
    .catch((err: unknown) => log.warn({ err }, 'A review picture could not be sent.'));
}

function review(call: Call, sessionId: string): Promise<void> {
  return actOn(call, sessionId, { kind: 'review' }, (board) =>
    board.session.ending && board.session.par ? sendReview(call, board) : undefined,
  );
}

export const boardHandlers = {
  move: (call, id, revision, move) => actOn(call, id, { kind: 'move', revision, move }),
  step: (call, id, revision, direction, steps) =>
    actOn(call, id, { kind: 'step', revision, shown: { direction, steps }, board: call.interaction.sourceId }),
  steps(call, id) {
    const { data: steps } = chosenSteps.safeParse(call.interaction.input);
    return steps
      ? actOn(call, id, { kind: 'choose-steps', steps, board: call.interaction.sourceId })
      : call.respond.reply(EXPIRED);
  },
  'ask-move': (call, id, revision) =>
    whileCurrent(call, id, { kind: 'look', revision }, ({ session }) => call.respond.openTextBox(moveBox(session))),
  'typed-move': (call, id, revision) => actOn(call, id, { kind: 'move', revision, move: call.interaction.input }),
  'ask-cell': (call, id, revision) =>
    whileCurrent(call, id, { kind: 'look', revision }, ({ session }) => call.respond.openTextBox(cellBox(session))),
  'typed-cell': (call, id, revision) =>
    actOn(call, id, { kind: 'move', revision, move: placing(call.interaction.input) }),
  'ask-quit': (call, id, revision) =>
    whileCurrent(call, id, { kind: 'look', revision }, (board) =>
      call.respond.update(confirmQuitView(board, call.interaction.name)),
    ),
  quit: (call, id, revision) => actOn(call, id, { kind: 'quit', revision }),
  look: (call, id, revision) => actOn(call, id, { kind: 'look', revision }),
  hint: (call, id, revision) =>
    whileCurrent(call, id, { kind: 'hint', revision }, ({ session }) =>
      offersHints(session) ? call.respond.reply(hintView(session.state)) : undefined,
    ),
  review,
  'review-round': (call) => review(call, call.interaction.input),
} satisfies Partial<Handlers>;
