import { refusal } from '../../play/refusal.js';
import { prepareDownload } from '../../records/download.js';
import { type BoardName, loadLeaderboard } from '../../records/leaderboard.js';
import { deleteData } from '../../records/privacy.js';
import type { Buttons, Context, Repliable } from '../context.js';
import { mayAttach } from '../permissions.js';
import { refuse, reply, showPrivately } from '../replies.js';
import { confirmDeleteView, deletedView } from '../views/privacy.js';
import { leaderboardView } from '../views/records.js';

export async function showLeaderboard(
  interaction: Repliable,
  { runtime, actor, t }: Context,
  board: BoardName,
  page: number,
): Promise<void> {
  if (!actor.guildId) return reply(interaction, { content: t('leaderboard.in-dm') });
  return showPrivately(interaction, leaderboardView(t, await loadLeaderboard(runtime, actor, board, page)));
}

export const recordButtons = {
  leaders: showLeaderboard,
  async download(interaction, { runtime, actor, t }) {
    if (!mayAttach(interaction)) return reply(interaction, { content: t('privacy.download-in-dm') });
    const file = await prepareDownload(runtime, actor.userId, interaction.attachmentSizeLimit);
    return reply(interaction, { content: t('privacy.downloaded'), file });
  },
  'ask-delete': (interaction, { actor, t }) => showPrivately(interaction, confirmDeleteView(t, actor.userId)),
  async delete(interaction, { runtime, actor, t }, askedId) {
    if (askedId !== actor.userId) return refuse(interaction, t, refusal('expired'));
    await deleteData(runtime, actor.userId);
    return showPrivately(interaction, deletedView(t));
  },
} satisfies Partial<Buttons>;
