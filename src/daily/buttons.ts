import { InteractionContextType } from 'discord.js';
import type { Buttons } from '../discord/context.js';
import { postPublicly, withPostingLock } from '../discord/replies.js';
import { goToRound } from '../play/buttons.js';
import { UserError } from '../user-error.js';
import { loadDailyToShare, markShared, whichDaily } from './daily.js';
import { shareView } from './messages.js';
import { currentStreak } from './streaks.js';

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
} satisfies Partial<Buttons>;
