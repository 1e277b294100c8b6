import type { Terms } from '../../contests/contest.js';
import { cancelContest } from '../../contests/host.js';
import { type Arrival, type PlayOptions, play } from '../../contests/play.js';
import { isRefused } from '../../contests/refusal.js';
import { findOwnRank } from '../../contests/standings.js';
import { claimShare, releaseShare } from '../../daily/daily.js';
import { type Call, type Handlers, refuse, replyPrivately } from '../call.js';
import { statusOf } from '../rest.js';
import { boardView } from '../views/board.js';
import { cancelledView, NOTHING_CHANGED } from '../views/host.js';
import { ownRankView } from '../views/own-rank.js';
import { EXPIRED } from '../views/refusals.js';
import { shareView } from '../views/round.js';
import { studentIdBox } from '../views/text-boxes.js';

export function showArrival(call: Call, arrival: Arrival, other?: Terms): Promise<void> {
  if (isRefused(arrival)) return refuse(call, arrival);
  if ('needsId' in arrival) return call.respond.openTextBox(studentIdBox(arrival.terms.id, arrival.needsId));
  return call.respond.showPrivately(boardView(arrival, call.interaction.name, other));
}

async function enter(call: Call, contestId: string, options?: PlayOptions): Promise<void> {
  return showArrival(call, await play(call.runtime, call.interaction, contestId, options));
}

async function share(call: Call, contestId: string): Promise<void> {
  const round = await claimShare(call.runtime, call.interaction, contestId);
  if (isRefused(round)) return refuse(call, round);
  try {
    await call.respond.reply(shareView(round, call.interaction.name), 'public');
  } catch (error) {
    // Any other failure may have posted it all the same.
    if ((statusOf(error) ?? 500) < 500) await releaseShare(call.runtime, round);
    throw error;
  }
}

export const contestHandlers = {
  play: (call, id) => enter(call, id),
  next: (call, id) => enter(call, id, { advance: true }),
  'ask-id': (call, id, kind) => call.respond.openTextBox(studentIdBox(id, kind)),
  'typed-id': (call, id) => enter(call, id, { typedId: call.interaction.input }),
  rank: async (call, id) => replyPrivately(call, await findOwnRank(call.runtime, call.interaction, id), ownRankView),
  share,
  async cancel(call, id, hostId) {
    if (hostId !== call.interaction.userId) return call.respond.reply(EXPIRED);
    const contest = await cancelContest(call.runtime, { origin: call.interaction, contest: id });
    return isRefused(contest) ? refuse(call, contest) : call.respond.showPrivately(cancelledView(contest));
  },
  keep: (call) => call.respond.showPrivately(NOTHING_CHANGED),
} satisfies Partial<Handlers>;
