import {
  bestMoveView,
  confirmReviewView,
  type Explanation,
  ideaView,
  reviewView,
  withPicture,
} from '../../play/explanation.js';
import { paint } from '../../play/picture/paint.js';
import { offersHints } from '../../play/press.js';
import { refusal } from '../../play/refusal.js';
import { mustCloseToReview, type RoundBoard } from '../../rounds/referee.js';
import { type Buttons, type Context, inputOf, type Press } from '../context.js';
import { isSnowflake } from '../custom-id.js';
import { payloadOf } from '../message.js';
import { mayAttach } from '../permissions.js';
import { refuse, reply, send, showPrivately } from '../replies.js';
import { actOn, whileCurrent } from './move.js';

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
  const { id } = await send(interaction, message, 'private');
  if (!picture || !mayAttach(interaction)) return;
  const wait: AwaitedPicture = { sessionId };
  awaited.add(wait);
  const bytes = await workers
    .run(actor, paint, picture.subject)
    .catch((err: unknown) => log.warn({ err }, 'A picture could not be drawn.'));
  if (bytes && awaited.has(wait)) {
    // The text has arrived and stands alone, so the player needs no apology.
    wait.upload = interaction
      .editReply({ ...payloadOf(withPicture(message, picture, Buffer.from(bytes))), message: id })
      .catch((err: unknown) => log.warn({ err }, 'A picture could not be sent.'));
    await wait.upload;
  }
  awaited.delete(wait);
}

function review(interaction: Press, context: Context, id: string, kind: 'show' | 'close' = 'show'): Promise<void> {
  return actOn(interaction, context, id, { kind }, (board) => {
    const { session, round } = board;
    if (mustCloseToReview(board)) return reply(interaction, confirmReviewView(context.t, session));
    const isOver = session.ending || round?.timeIsUp;
    return isOver && session.par ? explain(interaction, context, reviewView(context.t, session), id) : undefined;
  });
}

export const explainButtons = {
  hint(interaction, context, id, revision) {
    const give = ({ session }: RoundBoard): Promise<void> | undefined =>
      offersHints(session) ? explain(interaction, context, ideaView(context.t, session), id) : undefined;
    return actOn(interaction, context, id, { kind: 'look', revision }, whileCurrent(give));
  },
  async 'show-move'(interaction, context, id) {
    await dropPictures(id);
    const give = ({ session }: RoundBoard): Promise<void> | undefined =>
      offersHints(session) ? showPrivately(interaction, bestMoveView(context.t, session)) : undefined;
    return actOn(interaction, context, id, { kind: 'hint' }, whileCurrent(give));
  },
  async back(interaction, context, id) {
    await dropPictures(id);
    return actOn(interaction, context, id, { kind: 'show' });
  },
  review: (interaction, context, id) => review(interaction, context, id),
  'close-and-review': (interaction, context, id) => review(interaction, context, id, 'close'),
  'review-round'(interaction, context) {
    const id = inputOf(interaction);
    return isSnowflake(id) ? review(interaction, context, id) : refuse(interaction, context.t, refusal('expired'));
  },
} satisfies Partial<Buttons>;
