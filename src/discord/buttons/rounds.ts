import { claimShare, loadDailyResult, releaseShare, whichDaily } from '../../daily/daily.js';
import { isRefusal } from '../../play/refusal.js';
import { type Destination, type EnterOptions, enter } from '../../rounds/enter.js';
import { findOwnRank } from '../../rounds/own-rank.js';
import { type Buttons, type Context, inputOf, type Repliable } from '../context.js';
import { postPublicly, refuse, reply, replyWith, showModal } from '../replies.js';
import { ownRankView } from '../scoreboard/card.js';
import { badIdView, shareView, studentIdModal } from '../views/round.js';
import { showBoard } from './move.js';

export async function goTo(
  interaction: Repliable,
  context: Context,
  { contestId, other }: Destination,
  options?: EnterOptions,
): Promise<void> {
  const { runtime, actor, t } = context;
  const found = await enter(runtime, actor, contestId, options);
  if (isRefusal(found)) return refuse(interaction, t, found);
  if (!('asks' in found)) return showBoard(interaction, context, found, other);
  return found.again
    ? reply(interaction, badIdView(t, found))
    : showModal(interaction, t, studentIdModal(t, contestId, found.asks));
}

export const roundButtons = {
  play: (interaction, context, contestId) => goTo(interaction, context, { contestId }),
  next: (interaction, context, contestId) => goTo(interaction, context, { contestId }, { advance: true }),
  'ask-id': (interaction, { t }, id, kind) => showModal(interaction, t, studentIdModal(t, id, kind)),
  'typed-id': (interaction, context, contestId) =>
    goTo(interaction, context, { contestId }, { typedId: inputOf(interaction) }),
  rank: async (interaction, { runtime, actor, t }, id) =>
    replyWith(interaction, t, await findOwnRank(runtime, actor, id), ownRankView),
  async share(interaction, { runtime, actor, t }, id) {
    const round = await claimShare(runtime, actor, id);
    if (isRefusal(round)) return refuse(interaction, t, round);
    const post = shareView(t, round, await loadDailyResult(runtime, round, actor.at), actor.name);
    return postPublicly(interaction, post, t('share.unseen'), () => releaseShare(runtime, actor, id));
  },
  daily: async (interaction, context) => goTo(interaction, context, await whichDaily(context.runtime, context.actor)),
} satisfies Partial<Buttons>;
