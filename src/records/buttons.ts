import { claimEvent, wasClaimed } from '../database/events.js';
import { type Buttons, type Context, type Repliable, requireUser } from '../discord/context.js';
import { mayAttach } from '../discord/permissions.js';
import { postPublicly, reply, updatePrivately, withPostingLock } from '../discord/replies.js';
import { UserError } from '../user-error.js';
import { prepareDownload } from './download.js';
import { type BoardName, type Leaderboard, loadLeaderboard } from './leaderboard.js';
import { confirmDeleteView, deletedView, leaderboardView } from './messages.js';
import { deleteData } from './privacy.js';

function fetchLeaderboard(
  { workers, actor }: Context,
  board: BoardName | undefined,
  page: number,
): Promise<Leaderboard> {
  const { guildId, termChannelId } = actor;
  if (!guildId) throw new UserError('leaderboard-in-dm');
  return workers.run(actor, loadLeaderboard, { guildId, termChannelId, board, page });
}

export async function showLeaderboard(
  interaction: Repliable,
  context: Context,
  board: BoardName | undefined,
  page: number,
): Promise<void> {
  return updatePrivately(
    interaction,
    leaderboardView(context.t, await fetchLeaderboard(context, board, page), context.actor),
  );
}

export const recordButtons = {
  leaders: showLeaderboard,
  'post-leaders'(interaction, context, board) {
    const { runtime, actor, t } = context;
    // Each private board is posted once, so that a double click makes one post.
    const source = `post ${interaction.message?.id}`;
    return withPostingLock(source, async () => {
      if (await runtime.store.read((db) => wasClaimed(db, source))) throw new UserError('board-posted');
      const view = leaderboardView(t, await fetchLeaderboard(context, board, 1), { at: actor.at });
      if (await postPublicly(interaction, view, t('leaderboard.unseen')))
        await runtime.store.write(`user:${actor.userId}`, (db) => claimEvent(db, source, actor.at));
    });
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
