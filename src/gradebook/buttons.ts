import { type Buttons, requireUser } from '../discord/context.js';
import { updatePrivately } from '../discord/replies.js';
import { plain } from '../discord/text.js';
import { confirmSameStudent } from './set-id.js';

export const gradebookButtons = {
  async 'same-student'(interaction, context, contestId, hostId, userId, otherId) {
    const { runtime, actor: host, t } = context;
    requireUser(context, hostId);
    const askedAt = interaction.message?.createdTimestamp ?? 0;
    const studentId = await confirmSameStudent(runtime, host, { contestId, userId, otherId, askedAt });
    return updatePrivately(interaction, { content: t('host.same-student', { id: plain(studentId) }) });
  },
  'different-students': (interaction, { t }) => updatePrivately(interaction, { content: t('host.different-students') }),
} satisfies Partial<Buttons>;
