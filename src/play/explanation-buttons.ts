import { type Buttons, type Context, inputOf, type Press } from '../discord/context.js';
import { requireSnowflake } from '../discord/custom-id.js';
import { mayAttach } from '../discord/permissions.js';
import { dismiss, edit, reply, send, updatePrivately } from '../discord/replies.js';
import { isCurrent, showBoard } from './buttons.js';
import { bestMoveView, confirmReviewView, type Explanation, ideaView, reviewView, withPicture } from './explanation.js';
import { paint } from './picture/paint.js';
import { offersHints, press } from './press.js';
import { closeForReview, mustCloseToReview } from './round.js';

interface AwaitedPicture {
  readonly sessionId: string | undefined;
  upload?: Promise<unknown>;
}

/** Pictures on their way. One whose message has since become something else must not land on it. */
const awaited = new Set<AwaitedPicture>();

/** Returns once those that it is too late to drop have landed. */
async function dropPictures(sessionId: string): Promise<void> {
  const dropped = [...awaited].filter((wait) => wait.sessionId === sessionId && awaited.delete(wait));
  await Promise.all(dropped.map(({ upload }) => upload));
}

/** The text goes first, and the picture follows by an edit. */
export async function explain(
  interaction: Press,
  { workers, actor, log }: Context,
  { message, picture }: Explanation,
  sessionId?: string,
): Promise<void> {
  const sent = await send(interaction, message, 'private');
  if (!picture || !mayAttach(interaction)) return;
  const wait: AwaitedPicture = { sessionId };
  awaited.add(wait);
  const bytes = await workers
    .run(actor, paint, picture.subject)
    .catch((err: unknown) => log.warn({ err }, 'A picture could not be drawn.'));
  if (bytes && awaited.has(wait)) {
    // The text has arrived and stands alone, so the player needs no apology.
    wait.upload = edit(interaction, sent, withPicture(message, picture, Buffer.from(bytes))).catch((err: unknown) =>
      log.warn({ err }, 'A picture could not be sent.'),
    );
    await wait.upload;
  }
  awaited.delete(wait);
}

async function review(interaction: Press, context: Context, id: string): Promise<void> {
  const board = await press(context.runtime, context.actor, id, { kind: 'look' });
  const { session, round } = board;
  if (mustCloseToReview(board)) return reply(interaction, confirmReviewView(context.t, session));
  return (session.ending || round?.timeIsUp) && session.par
    ? explain(interaction, context, reviewView(context.t, session), id)
    : showBoard(interaction, context, board);
}

export const explanationButtons = {
  async hint(interaction, context, id, revision) {
    const board = await press(context.runtime, context.actor, id, { kind: 'look', revision });
    return isCurrent(board) && offersHints(board.session)
      ? explain(interaction, context, ideaView(context.t, board.session), id)
      : showBoard(interaction, context, board);
  },
  async 'show-move'(interaction, context, id) {
    await dropPictures(id);
    const board = await press(context.runtime, context.actor, id, { kind: 'hint' });
    return isCurrent(board) && offersHints(board.session)
      ? updatePrivately(interaction, bestMoveView(context.t, board.session))
      : showBoard(interaction, context, board);
  },
  async back(interaction, context, id) {
    await dropPictures(id);
    const board = await press(context.runtime, context.actor, id, { kind: 'look' });
    // A public game goes on where the channel can see it, so its hint just makes way.
    return board.session.isPrivate ? showBoard(interaction, context, board) : dismiss(interaction);
  },
  review,
  async 'close-and-review'(interaction, context, id) {
    await closeForReview(context.runtime, context.actor, id);
    return review(interaction, context, id);
  },
  'review-round': (interaction, context) => review(interaction, context, requireSnowflake(inputOf(interaction))),
} satisfies Partial<Buttons>;
