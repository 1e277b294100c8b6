import { claimEvent, wasClaimed } from '../database/events.js';
import { UserError } from '../user-error.js';
import type { Context, Press } from './context.js';
import type { Message } from './message.js';
import { postPublicly, withPostingLock } from './replies.js';

/** What Post does under a private message. Each such message is posted once, so that a double click makes one post. */
export function postOnce(
  interaction: Press,
  { runtime, actor }: Context,
  compose: () => Promise<Message>,
  { again, unseen }: { readonly again: 'board-posted' | 'exercise-posted'; readonly unseen: string },
): Promise<void> {
  const source = `post ${interaction.message?.id}`;
  return withPostingLock(source, async () => {
    if (await runtime.store.read((db) => wasClaimed(db, source))) throw new UserError(again);
    if (await postPublicly(interaction, await compose(), unseen))
      await runtime.store.write(`user:${actor.userId}`, (db) => claimEvent(db, source, actor.at));
  });
}
