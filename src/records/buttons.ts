import { isPosting } from '../daily/post.js';
import { type Buttons, type Context, type Repliable, requireUser } from '../discord/context.js';
import type { Message } from '../discord/message.js';
import { mayAttach, mayManageMessages } from '../discord/permissions.js';
import { postOnce } from '../discord/post-once.js';
import { reply, updatePrivately } from '../discord/replies.js';
import { startOfDay } from '../time.js';
import { UserError } from '../user-error.js';
import { prepareDownload } from './download.js';
import { type BoardName, type Leaderboard, loadLeaderboard } from './leaderboard.js';
import { leaderboardEmbed, leaderboardView } from './leaderboard-view.js';
import { confirmDeleteView, deletedView } from './messages.js';
import { deleteData } from './privacy.js';

/** A leaderboard's buttons keep to the day on which it was asked for, also after midnight. */
function fetchLeaderboard(
  interaction: Repliable,
  { workers, actor }: Context,
  board: BoardName | undefined,
  page: number,
): Promise<Leaderboard> {
  const { guildId, termChannelId, at } = actor;
  if (!guildId) throw new UserError('leaderboard-in-dm');
  const askedAt = ('message' in interaction && interaction.message?.createdTimestamp) || at;
  return workers.run(actor, loadLeaderboard, { guildId, termChannelId, board, day: startOfDay(askedAt), page });
}

export async function showLeaderboard(
  interaction: Repliable,
  context: Context,
  board: BoardName | undefined,
  page: number,
  notice?: string,
): Promise<void> {
  const { runtime, actor, t } = context;
  const leaderboard = await fetchLeaderboard(interaction, context, board, page);
  const posting = mayManageMessages(interaction) ? await isPosting(runtime, actor.channelId) : undefined;
  const view = leaderboardView(t, leaderboard, { userId: actor.userId, isPosting: posting });
  return updatePrivately(interaction, { ...view, content: notice });
}

export const recordButtons = {
  leaders: showLeaderboard,
  'post-leaders'(interaction, context, board) {
    const { t } = context;
    const compose = async (): Promise<Message> => ({
      embed: leaderboardEmbed(t, await fetchLeaderboard(interaction, context, board, 1)),
    });
    return postOnce(interaction, context, compose, { again: 'board-posted', unseen: t('leaderboard.unseen') });
  },
  async download(interaction, { workers, actor, t }) {
    if (!mayAttach(interaction)) throw new UserError('download-in-dm');
    const file = await workers.run(actor, prepareDownload, actor.userId, interaction.attachmentSizeLimit);
    return reply(interaction, { content: t('privacy.downloaded'), file });
  },
  'ask-delete': (interaction, { actor, t }) => updatePrivately(interaction, confirmDeleteView(t, actor.userId)),
  async delete(interaction, context, askedId) {
    requireUser(context, askedId);
    await deleteData(context.runtime, askedId);
    return updatePrivately(interaction, deletedView(context.t));
  },
} satisfies Partial<Buttons>;
