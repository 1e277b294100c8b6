import { withdrawContest } from '../../contests/start.js';
import type { Contest } from '../../play/competition.js';
import { isRefusal } from '../../play/refusal.js';
import { endRace, startRematch } from '../../races/race.js';
import { findToken, keepToken } from '../../races/token.js';
import { loadScoreboard } from '../../rounds/standings.js';
import type { Buttons, Context, Press, Repliable } from '../context.js';
import { customId } from '../custom-id.js';
import { button, row } from '../message.js';
import { acknowledge, postPublicly, refuse, reply, update } from '../replies.js';
import { raceCardView } from '../scoreboard/race-card.js';
import { drawRace } from '../scoreboard/race-post.js';
import { goTo } from './rounds.js';

/** The card is the public answer. A race whose card nobody else can see is taken back. */
export async function showRaceCard(
  interaction: Repliable,
  { runtime, actor, t }: Context,
  race: Contest,
): Promise<void> {
  const card = raceCardView(t, { contest: race, standings: [], teams: [], tallies: [] });
  const cardId = await postPublicly(interaction, card, t('race.unseen'), () => withdrawContest(runtime, race));
  if (cardId) await keepToken(runtime, race.id, { token: interaction.token, cardId, issuedAt: actor.at });
}

function adoptToken({ token }: Press, { runtime, actor }: Context, id: string): Promise<void> {
  return keepToken(runtime, id, { token, cardId: '@original', issuedAt: actor.at });
}

/** Answers a press on a card. If the card could no longer be edited, the press's token brings it up to date. */
async function onCard(interaction: Press, context: Context, id: string, answer: () => Promise<void>): Promise<void> {
  if (await findToken(context.runtime, id)) return answer();
  await acknowledge(interaction);
  await answer();
  await adoptToken(interaction, context, id);
}

export const raceButtons = {
  race: (interaction, context, contestId) =>
    onCard(interaction, context, contestId, () => goTo(interaction, context, { contestId })),
  async 'end-race'(interaction, context, id) {
    const { runtime, actor, t } = context;
    const race = await endRace(runtime, actor, id);
    if (isRefusal(race)) return onCard(interaction, context, id, () => refuse(interaction, t, race));
    const board = await loadScoreboard(runtime, id);
    if (board) await update(interaction, await drawRace(runtime, board));
    // An edit that was already on its way may land after this one, and is then put right.
    return adoptToken(interaction, context, id);
  },
  async rematch(interaction, context, id) {
    const { runtime, actor, t } = context;
    const rematch = await startRematch(runtime, actor, id, t.language.code);
    if (isRefusal(rematch)) return refuse(interaction, t, rematch);
    if (rematch.isNew) return showRaceCard(interaction, context, rematch.race);
    return reply(interaction, {
      content: t('race.rematch-running'),
      rows: row(button(t('button.play'), customId('play', rematch.race.id), 'Success')),
    });
  },
} satisfies Partial<Buttons>;
