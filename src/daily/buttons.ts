import { InteractionContextType } from 'discord.js';
import { type Buttons, type Context, channelLanguage, type Press } from '../discord/context.js';
import { isInstalledHere, mayManageMessages, missingToPost, namePermissions } from '../discord/permissions.js';
import { postPublicly, reply, update, withPostingLock } from '../discord/replies.js';
import { goToRound } from '../play/buttons.js';
import { showLeaderboard } from '../records/buttons.js';
import { UserError } from '../user-error.js';
import { loadDailyToShare, markShared, requireFinished, whichDaily } from './daily.js';
import { openingOf } from './days.js';
import { resultsView, shareView } from './messages.js';
import { startPosting, stopPosting } from './post.js';
import { loadDailyResults } from './results.js';
import { currentStreak } from './streaks.js';

/** Whoever pressed may have lost the permission since the button was shown. */
function requireModerator(interaction: Press, { actor }: Context): string {
  if (!actor.guildId || !mayManageMessages(interaction)) throw new UserError('not-moderator');
  return actor.guildId;
}

export const dailyButtons = {
  share(interaction, { runtime, actor, t }, id) {
    if (interaction.context === InteractionContextType.BotDM) throw new UserError('share-in-dm');
    return withPostingLock(`share ${actor.userId}`, async () => {
      const round = await loadDailyToShare(runtime, actor, id);
      const streak = await runtime.store.read((db) => currentStreak(db, actor.userId, actor.at));
      if (await postPublicly(interaction, shareView(t, round, streak, actor.name), t('share.unseen')))
        await markShared(runtime, actor, id);
    });
  },
  /** Play, under a share that does not name its day. */
  daily: async (interaction, context) =>
    goToRound(interaction, context, await whichDaily(context.runtime, context.actor)),

  /** Page 0 is the button on the board, which stays where it is. */
  async 'daily-results'(interaction, { runtime, workers, actor, t }, id, page) {
    const { guildId, userId } = actor;
    if (!guildId) throw new UserError('leaderboard-in-dm');
    await runtime.store.read((db) => requireFinished(db, id, userId));
    const results = await workers.run(actor, loadDailyResults, { guildId, day: openingOf(id), page });
    return (page === 0 ? reply : update)(interaction, resultsView(t, results, userId));
  },

  async 'start-posting'(interaction, context) {
    const { actor, inThread, t } = context;
    const guildId = requireModerator(interaction, context);
    if (!isInstalledHere(interaction)) throw new UserError('daily-not-installed');
    const missing = missingToPost(interaction, inThread);
    if (missing.length > 0) throw new UserError('daily-cannot-post', { permissions: namePermissions(t, missing) });
    const place = { channelId: actor.channelId, guildId, language: channelLanguage(interaction, context) };
    await withPostingLock(`daily post ${actor.channelId}`, () => startPosting(context, place, actor.at));
    return showLeaderboard(interaction, context, 'daily', 1, t('daily.posting-started'));
  },
  async 'stop-posting'(interaction, context) {
    requireModerator(interaction, context);
    await stopPosting(context.runtime, context.actor.channelId);
    return showLeaderboard(interaction, context, 'daily', 1, context.t('daily.posting-stopped'));
  },
} satisfies Partial<Buttons>;
