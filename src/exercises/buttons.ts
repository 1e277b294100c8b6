import { download } from '../discord/attachments.js';
import { type Buttons, type Context, type Press, uploadsOf } from '../discord/context.js';
import { mayAttach } from '../discord/permissions.js';
import { postOnce } from '../discord/post-once.js';
import { edit, send, showModal } from '../discord/replies.js';
import { refusalOf, type SourceFile } from '../programs/sandbox/sources.js';
import { UserError } from '../user-error.js';
import { exerciseOf } from './exercise.js';
import { handoutView, reportView, uncheckedView, uploadModal, waitingView } from './messages.js';
import type { CheckQueue } from './queue.js';

export const exerciseButtons = {
  'post-exercise'(interaction, context, ...carried) {
    const { checks, t } = context;
    const offers = { canCheck: checks !== undefined, canPost: false };
    const sentences = { again: 'exercise-posted', unseen: t('exercise.unseen') } as const;
    return postOnce(interaction, context, () => handoutView(t, exerciseOf(carried), offers), sentences);
  },

  'ask-program'(interaction, context, ...carried) {
    requireChecks(context);
    return showModal(interaction, uploadModal(context.t, exerciseOf(carried)));
  },

  /** The upload. Nothing of it is stored or logged: not the source, the report or the score. */
  async 'uploaded-program'(interaction, context, ...carried) {
    const { actor, t, log } = context;
    const exercise = exerciseOf(carried);
    const checks = requireChecks(context);
    checkUploads(interaction);

    await checks.withPlace(actor, async ({ ahead, check }) => {
      const files = await downloadUploads(interaction);
      const sent = await send(interaction, waitingView(t, ahead), 'private');
      const report = await check(exercise, files).catch((err: unknown) =>
        log.error({ err }, 'A program could not be checked.'),
      );
      await edit(
        interaction,
        sent,
        report ? reportView(t, exercise, report, mayAttach(interaction)) : uncheckedView(t, exercise),
      );
    });
  },
} satisfies Partial<Buttons>;

/** A handout may have been posted before the operator turned checking off. */
function requireChecks({ checks }: Context): CheckQueue {
  if (!checks) throw new UserError('checks-off');
  return checks;
}

/** By their names and sizes, before anything is fetched. */
function checkUploads(interaction: Press): void {
  const refusal = refusalOf(uploadsOf(interaction));
  switch (refusal?.cause) {
    case 'not-source':
      throw new UserError('not-source', { name: refusal.name });
    case 'only-headers':
      throw new UserError('only-headers');
    case 'too-many':
      throw new UserError('too-many-sources', { count: refusal.count, most: refusal.limit });
    case 'too-large':
      throw new UserError('source-too-large', { size: refusal.kilobytes, most: refusal.limit });
  }
}

function downloadUploads(interaction: Press): Promise<SourceFile[]> {
  return Promise.all(
    uploadsOf(interaction).map(async ({ name, url }) => {
      const bytes = await download(url);
      if (!bytes) throw new UserError('source-unreachable');
      return { name, bytes };
    }),
  );
}
