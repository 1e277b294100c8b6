import type { HostCommand } from '../../contests/choose.js';
import { claimPosting, loadDebrief, releasePosting } from '../../contests/debrief.js';
import { cancelContest } from '../../contests/host.js';
import { findRoundToReview, loadClassStatus } from '../../contests/status.js';
import { confirmRetry } from '../../contests/students.js';
import { reviewView } from '../../play/explanation.js';
import { isRefusal, type Refusal, refusal } from '../../play/refusal.js';
import { type Buttons, type Context, inputOf, type Press } from '../context.js';
import { customId, isSnowflake } from '../custom-id.js';
import { button, row } from '../message.js';
import { postPublicly, refuse, reply, showPrivately } from '../replies.js';
import { plain, shownName } from '../text.js';
import { debriefView } from '../views/debrief.js';
import { retryView } from '../views/host.js';
import { statusView } from '../views/status.js';
import { explain } from './explain.js';

/** Discord's command permissions do not cover buttons, so each of these names the host for whom it was made. */
async function asHost<Value extends object>(
  interaction: Press,
  { actor, t }: Context,
  hostId: string,
  work: () => Promise<Value | Refusal>,
  answer: (value: Value) => Promise<unknown>,
): Promise<unknown> {
  const result = hostId === actor.userId ? await work() : refusal('expired');
  return isRefusal(result) ? refuse(interaction, t, result) : answer(result);
}

function about({ actor }: Context, contest: string): HostCommand {
  return { host: actor, contest };
}

export const hostButtons = {
  cancel: (interaction, context, id, hostId) =>
    asHost(
      interaction,
      context,
      hostId,
      () => cancelContest(context.runtime, about(context, id)),
      ({ name }) => showPrivately(interaction, { content: context.t('host.cancelled', { name: plain(name) }) }),
    ),
  retry: (interaction, context, sessionId, hostId) =>
    asHost(
      interaction,
      context,
      hostId,
      () => confirmRetry(context.runtime, context.actor, sessionId),
      (retry) => showPrivately(interaction, retryView(context.t, retry, context.actor)),
    ),
  status: (interaction, context, id, hostId, page) =>
    asHost(
      interaction,
      context,
      hostId,
      () => loadClassStatus(context.runtime, about(context, id), page),
      (status) => showPrivately(interaction, statusView(context.t, status, hostId)),
    ),
  'review-student'(interaction, context, hostId) {
    const { runtime, actor, t } = context;
    const id = inputOf(interaction);
    const find = async (): ReturnType<typeof findRoundToReview> =>
      isSnowflake(id) ? findRoundToReview(runtime, actor, id) : refusal('expired');
    return asHost(interaction, context, hostId, find, ({ session, entry }) => {
      const review = reviewView(t, session);
      const content = t('status.as-they-see-it', { player: shownName(entry.name) });
      return explain(interaction, context, { ...review, message: { content, embed: review.message.embed } });
    });
  },
  debrief: (interaction, context, id, hostId) =>
    asHost(
      interaction,
      context,
      hostId,
      () => loadDebrief(context.runtime, about(context, id)),
      (debrief) => {
        const mayPost = !debrief.contest.debriefed && debrief.games.length > 0;
        const rows = row(
          mayPost && button(context.t('button.post-debrief'), customId('post-debrief', id, hostId), 'Success'),
        );
        return reply(interaction, { ...debriefView(debrief), rows });
      },
    ),
  'post-debrief': (interaction, context, id, hostId) =>
    asHost(
      interaction,
      context,
      hostId,
      () => loadDebrief(context.runtime, about(context, id)),
      async (debrief) => {
        const { runtime, t } = context;
        const posted = await claimPosting(runtime, debrief.contest);
        if (posted) return refuse(interaction, t, posted);
        return postPublicly(interaction, debriefView(debrief), t('debrief.unseen'), () =>
          releasePosting(runtime, debrief.contest),
        );
      },
    ),
  keep: (interaction, { t }) => showPrivately(interaction, { content: t('nothing-changed') }),
} satisfies Partial<Buttons>;
