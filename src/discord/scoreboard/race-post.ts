import { type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { translatorFor } from '../../languages/list.js';
import { isLive } from '../../play/competition.js';
import { loadRaceRounds } from '../../races/results.js';
import { findToken, forgetToken } from '../../races/token.js';
import type { Scoreboard } from '../../rounds/standings.js';
import type { Runtime } from '../../runtime.js';
import { bodyOf, type Message } from '../message.js';
import { hasCode, statusOf } from '../rest.js';
import { raceCardView, raceResultsView } from './race-card.js';

export async function drawRace(runtime: Runtime, board: Scoreboard): Promise<Message> {
  const t = translatorFor(board.contest.language);
  return isLive(board.contest)
    ? raceCardView(t, board)
    : raceResultsView(t, board, await loadRaceRounds(runtime, board));
}

/** Without a token that works, the card waits for the next press on it, which brings one. */
export async function editRaceCard(
  runtime: Runtime,
  rest: REST,
  applicationId: string,
  board: Scoreboard,
): Promise<void> {
  const { contest } = board;
  const token = await findToken(runtime, contest.id);
  if (!token || !contest.cardId) return;
  try {
    // Sent with the bot's own token, a 401 for this one would make the library forget the bot's.
    await rest.patch(Routes.webhookMessage(applicationId, token, contest.cardId), {
      body: bodyOf(await drawRace(runtime, board)),
      auth: false,
    });
    if (isLive(contest)) return;
  } catch (error) {
    const isDead =
      [401, 403, 404].includes(statusOf(error) ?? 0) ||
      hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread);
    if (!isDead) throw error;
  }
  await forgetToken(runtime, contest.id, token);
}
