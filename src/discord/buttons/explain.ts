import { offersHints } from '../../play/move.js';
import { refusal } from '../../play/refusal.js';
import { mustCloseToReview, type RoundBoard } from '../../rounds/referee.js';
import { refuse, reply, send } from '../answer.js';
import { type Buttons, type Context, inputOf, type Press } from '../context.js';
import { isSnowflake } from '../custom-id.js';
import { mayAttach } from '../permissions.js';
import { confirmReviewView, type Explanation, hintView, reviewView, withPicture } from '../views/explanation.js';
import { payloadOf } from '../views/message.js';
import { actOn, whileCurrent } from './move.js';

/** The text goes first, and the picture follows by an edit. */
export async function explain(
  interaction: Press,
  { painter, log }: Context,
  { message, picture }: Explanation,
): Promise<void> {
  const { id } = await send(interaction, message, 'private');
  const bytes = picture && mayAttach(interaction) && (await painter.paint(picture.subject));
  if (!bytes) return;
  // The text has arrived and stands alone, so the player needs no apology.
  await interaction
    .editReply({ ...payloadOf(withPicture(message, picture, bytes)), message: id })
    .catch((err: unknown) => log.warn({ err }, 'A picture could not be sent.'));
}

function review(interaction: Press, context: Context, id: string, kind: 'show' | 'close' = 'show'): Promise<void> {
  return actOn(interaction, context, id, { kind }, (board) => {
    const { session, round } = board;
    if (mustCloseToReview(board)) return reply(interaction, confirmReviewView(context.t, session));
    const isOver = session.ending || round?.timeIsUp;
    return isOver && session.par ? explain(interaction, context, reviewView(context.t, session)) : undefined;
  });
}

export const explainButtons = {
  hint(interaction, context, id, revision) {
    const give = ({ session }: RoundBoard): Promise<void> | undefined =>
      offersHints(session) ? reply(interaction, hintView(context.t, session)) : undefined;
    return actOn(interaction, context, id, { kind: 'hint', revision }, whileCurrent(give));
  },
  review: (interaction, context, id) => review(interaction, context, id),
  'close-and-review': (interaction, context, id) => review(interaction, context, id, 'close'),
  'review-round'(interaction, context) {
    const id = inputOf(interaction);
    return isSnowflake(id) ? review(interaction, context, id) : refuse(interaction, context.t, refusal('expired'));
  },
} satisfies Partial<Buttons>;
