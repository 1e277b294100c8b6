import { type Buttons, inputOf, requireUser } from '../discord/context.js';
import { requireSnowflake } from '../discord/custom-id.js';
import { reply, showModal, updatePrivately } from '../discord/replies.js';
import { plain, shownName } from '../discord/text.js';
import { goToRound } from '../play/buttons.js';
import { reviewView } from '../play/explanation.js';
import { explain } from '../play/explanation-buttons.js';
import { studentIdModal } from '../play/round-board.js';
import { whereToPlay } from './choose.js';
import { cancelContest, endContest } from './host.js';
import { confirmDeleteTermsView, endedView, retryView } from './replies.js';
import { findRoundToReview, loadClassStatus } from './status.js';
import { statusView } from './status-pages.js';
import { confirmRetry } from './students.js';
import { deleteEarlierTerms, findEarlierContests } from './term.js';

export const contestButtons = {
  'ask-id': (interaction, { t }, id, kind) => showModal(interaction, studentIdModal(t, id, kind)),
  async 'typed-id'(interaction, context, contestId) {
    // If `/play` asked for the id, the board still has to offer the other contest that is waiting.
    const chosen = await whereToPlay(context.runtime, context.actor);
    const destination = chosen.contestId === contestId ? chosen : { contestId };
    return goToRound(interaction, context, destination, { typedId: inputOf(interaction) });
  },

  async end(interaction, context, contest, hostId) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    return updatePrivately(interaction, endedView(t, await endContest(runtime, { host, contest }, true), hostId));
  },
  async cancel(interaction, context, contest, hostId) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    const { name } = await cancelContest(runtime, { host, contest });
    return updatePrivately(interaction, { content: t('host.cancelled', { name: plain(name) }) });
  },
  async retry(interaction, context, sessionId, hostId) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    return updatePrivately(interaction, retryView(t, await confirmRetry(runtime, host, sessionId), host));
  },
  // It asks in a new message, so that the old term's spreadsheet stays at hand.
  async 'ask-delete-terms'(interaction, context, hostId, lastEnd) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    const contests = await runtime.store.read((db) => findEarlierContests(db, host, lastEnd));
    return reply(
      interaction,
      contests.length > 0 ? confirmDeleteTermsView(t, contests, hostId, lastEnd) : { content: t('term.deleted') },
    );
  },
  async 'delete-terms'(interaction, context, hostId, lastEnd) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    await deleteEarlierTerms(runtime, host, lastEnd);
    return updatePrivately(interaction, { content: t('term.deleted') });
  },
  async status(interaction, context, contest, hostId, page) {
    const { workers, actor: host, t } = context;
    requireUser(context, hostId);
    const status = await workers.run(host, loadClassStatus, { host, contest }, page);
    return updatePrivately(interaction, statusView(t, status, hostId));
  },
  async 'review-student'(interaction, context, hostId) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    const { session, entry } = await findRoundToReview(runtime, host, requireSnowflake(inputOf(interaction)));
    const review = reviewView(t, session);
    const content = t('status.as-they-see-it', { player: shownName(entry.name) });
    return explain(interaction, context, { ...review, message: { content, embed: review.message.embed } });
  },
} satisfies Partial<Buttons>;
