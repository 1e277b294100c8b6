import { cancelContest } from '../../contests/host.js';
import { confirmRetry } from '../../contests/students.js';
import { isRefusal, refusal } from '../../play/refusal.js';
import { refuse, showPrivately } from '../answer.js';
import type { Buttons } from '../context.js';
import { retryView } from '../views/host.js';
import { plain } from '../views/text.js';

// Discord's command permissions do not cover buttons, so each of these names the host for whom it was made.
export const hostButtons = {
  async cancel(interaction, { runtime, actor, t }, id, hostId) {
    const contest =
      hostId === actor.userId ? await cancelContest(runtime, { host: actor, contest: id }) : refusal('expired');
    if (isRefusal(contest)) return refuse(interaction, t, contest);
    return showPrivately(interaction, { content: t('host.cancelled', { name: plain(contest.name) }) });
  },
  async retry(interaction, { runtime, actor, t }, sessionId, hostId) {
    const retry = hostId === actor.userId ? await confirmRetry(runtime, actor, sessionId) : refusal('expired');
    return isRefusal(retry) ? refuse(interaction, t, retry) : showPrivately(interaction, retryView(t, retry, actor));
  },
  keep: (interaction, { t }) => showPrivately(interaction, { content: t('nothing-changed') }),
} satisfies Partial<Buttons>;
