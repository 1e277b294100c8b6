import type { Buttons, Context, Press, Repliable } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { button, type Message, row } from '../discord/message.js';
import {
  acknowledge,
  postPublicly,
  reply,
  sourceOf,
  update,
  updatePrivately,
  withPostingLock,
} from '../discord/replies.js';
import { translatorFor } from '../languages/list.js';
import { goToRound } from '../play/buttons.js';
import { loadScoreboard } from '../play/standings.js';
import { UserError } from '../user-error.js';
import { findToken, keepToken } from './card.js';
import { confirmEndRaceView, ownResultsView, type RaceBoard, raceCardView, withTopRounds } from './messages.js';
import { endRace, findRunningRace, loadRace, type RaceSettings, startRace } from './race.js';

/** Starts a race, whose card is the public answer. One that the channel is not shown stays empty, and is swept. */
export async function openRace(
  interaction: Repliable,
  { runtime, actor, t }: Context,
  settings: RaceSettings,
): Promise<void> {
  const race = await startRace(runtime, actor, settings, t);
  const card = raceCardView(t, { contest: race, standings: [], teams: [], tallies: [], rounds: [] });
  const cardId = await postPublicly(interaction, card, t('race.unseen'));
  if (cardId) await keepToken(runtime, race.id, { token: interaction.token, cardId, issuedAt: actor.at });
}

async function loadRaceBoard({ runtime }: Context, id: string): Promise<RaceBoard> {
  const board = await loadScoreboard(runtime, id);
  if (!board) throw new UserError('race-gone');
  return withTopRounds(runtime, board);
}

async function resultsFor(context: Context, id: string): Promise<Message> {
  return ownResultsView(context.t, await loadRaceBoard(context, id), context.actor.userId);
}

/** If the pressed card could no longer be edited, this press's token brings it up to date, once the player is answered. */
async function renewingCardToken(
  interaction: Press,
  { runtime, actor }: Context,
  id: string,
  answer: () => Promise<void>,
): Promise<void> {
  if (sourceOf(interaction) !== 'public' || (await findToken(runtime, id))) return answer();
  await acknowledge(interaction);
  const token = { token: interaction.token, cardId: '@original', issuedAt: actor.at };
  await answer().finally(() => keepToken(runtime, id, token));
}

async function end(interaction: Press, context: Context, id: string, isConfirmed: boolean): Promise<void> {
  const { runtime, actor, t } = context;
  const { stillPlaying } = await endRace(runtime, actor, id, isConfirmed);
  if (stillPlaying.length > 0) return updatePrivately(interaction, confirmEndRaceView(t, id, stillPlaying));
  if (sourceOf(interaction) === 'private') return updatePrivately(interaction, await resultsFor(context, id));
  const board = await loadRaceBoard(context, id);
  await update(interaction, raceCardView(translatorFor(board.contest.language), board));
}

export const raceButtons = {
  race: (interaction, context, contestId) =>
    renewingCardToken(interaction, context, contestId, () => goToRound(interaction, context, { contestId })),
  'end-race': (interaction, context, id) =>
    renewingCardToken(interaction, context, id, () => end(interaction, context, id, false)),
  'confirm-end-race': (interaction, context, id) => end(interaction, context, id, true),
  results: async (interaction, context, id) => reply(interaction, await resultsFor(context, id)),
  'refresh-results': async (interaction, context, id) => updatePrivately(interaction, await resultsFor(context, id)),
  async rematch(interaction, context, id) {
    const { runtime, actor, t } = context;
    const last = await runtime.store.read((db) => loadRace(db, id));
    await withPostingLock(`rematch ${last.seriesId}`, async () => {
      const runningId = await runtime.store.read((db) => findRunningRace(db, last.seriesId, actor.at));
      if (!runningId) return openRace(interaction, context, last);
      const rows = row(button(t('button.play'), customId('play', runningId), 'Success'));
      return reply(interaction, { content: t('race.rematch-running'), rows });
    });
  },
} satisfies Partial<Buttons>;
