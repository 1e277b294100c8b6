import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { sql } from 'kysely';
import type { Published, Sender } from '../cards/post.js';
import { bodyOf } from '../discord/message.js';
import { hasCode, statusOf } from '../discord/rest.js';
import { translatorFor } from '../languages/list.js';
import { isLive, markCardStale, updateContest } from '../play/competition.js';
import type { Scoreboard } from '../play/standings.js';
import type { Runtime } from '../runtime.js';
import { MINUTE } from '../time.js';
import { raceCardView, withTopRounds } from './messages.js';

// The bot may have no access to a race's channel, so its card is edited with the token of an interaction on it.

/** Discord allows 15 minutes. The rest leaves time to forget the token. */
const TOKEN_KEPT_MS = 14 * MINUTE;
const NO_TOKEN = { token: null, tokenUntil: null };

export interface CardToken {
  readonly token: string;
  /** `@original` if the card is that interaction's first answer or was pressed, and otherwise its message id. */
  readonly cardId: string;
  readonly issuedAt: number;
}

export function keepToken({ store }: Runtime, raceId: string, { token, cardId, issuedAt }: CardToken): Promise<void> {
  return store.write(`contest:${raceId}`, async (db) => {
    await db
      .updateTable('races')
      .set({ token, tokenUntil: issuedAt + TOKEN_KEPT_MS })
      .where('contestId', '=', raceId)
      .execute();
    await updateContest(db, raceId, { cardId });
    await markCardStale(db, raceId);
  });
}

export async function findToken({ store, now }: Runtime, raceId: string): Promise<string | undefined> {
  const race = await store.read((db) =>
    db
      .selectFrom('races')
      .select('token')
      .where('contestId', '=', raceId)
      .where('tokenUntil', '>', now())
      .executeTakeFirst(),
  );
  return race?.token ?? undefined;
}

export async function forgetOldTokens({ store, now }: Runtime): Promise<void> {
  const isOld = sql<boolean>`token_until < ${now()}`;
  if (await store.read((db) => db.selectFrom('races').select('contestId').where(isOld).limit(1).executeTakeFirst()))
    await store.write('chore:tokens', (db) => db.updateTable('races').set(NO_TOKEN).where(isOld).execute());
}

/** Without a token that works, the card waits for the next press on it, which brings one. */
export async function publishRace(
  runtime: Runtime,
  { rest, applicationId }: Sender,
  board: Scoreboard,
): Promise<Published> {
  const { contest } = board;
  const unchanged = { messageId: contest.cardId };
  const token = await findToken(runtime, contest.id);
  if (!token || !contest.cardId) return unchanged;
  const body = bodyOf(raceCardView(translatorFor(contest.language), await withTopRounds(runtime, board)));
  try {
    // Without `auth: false`, discord.js would clear the bot's own token when an expired interaction token gets a 401.
    await rest.patch(Routes.webhookMessage(applicationId, token, contest.cardId), { body, auth: false });
    if (isLive(contest)) return unchanged;
  } catch (error) {
    const isDead =
      [401, 403, 404].includes(statusOf(error) ?? 0) ||
      hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread);
    if (!isDead) throw error;
  }
  // A newer token is left alone.
  await runtime.store.write(`contest:${contest.id}`, (db) =>
    db.updateTable('races').set(NO_TOKEN).where('contestId', '=', contest.id).where('token', '=', token).execute(),
  );
  return unchanged;
}
