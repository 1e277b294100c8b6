import { type REST, RESTJSONErrorCodes, Routes, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import { isQueued, type Post, type Published, postedId } from '../contests/publication.js';
import { bodyOf } from '../discord/message.js';
import { hasCode, isBlockedByAutoMod } from '../discord/rest.js';
import { cardView, resultsView, withoutNames } from '../discord/scoreboard/card.js';
import { editRaceCard } from '../discord/scoreboard/race-post.js';
import { translatorFor } from '../languages/list.js';
import { isLive } from '../play/competition.js';
import type { Scoreboard } from '../rounds/standings.js';
import type { Runtime } from '../runtime.js';

const VIEWS = { card: cardView, results: resultsView };
const sentMessage = z.object({ id: z.string() });

export interface Sender {
  readonly rest: REST;
  readonly applicationId: string;
}

async function editOrPost(runtime: Runtime, rest: REST, board: Scoreboard, post: Post): Promise<Published> {
  const { contest } = board;
  const body = bodyOf(VIEWS[post](translatorFor(contest.language), board));
  const messageId = postedId(contest, post);
  if (messageId) {
    try {
      await rest.patch(Routes.channelMessage(contest.channelId, messageId), { body });
      return { messageId };
    } catch (error) {
      // An archived thread takes no edits, but a new post wakes it.
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.InvalidActionOnArchivedThread))
        throw error;
    }
  }
  // A card is needed while people can play. The results are announced once.
  const wanted =
    post === 'card'
      ? isLive(contest) && (messageId || !(await isQueued(runtime, contest)))
      : contest.status === 'finished' && !messageId;
  if (!wanted) return { messageId };

  // With the same nonce, a post that is repeated after a crash or a timeout makes no second message.
  const nonce = `${post[0]}${messageId ?? contest.id}`;
  const sentAt = runtime.now();
  const { id } = sentMessage.parse(
    await rest.post(Routes.channelMessages(contest.channelId), { body: { ...body, nonce, enforce_nonce: true } }),
  );
  return { messageId: id, behind: SnowflakeUtil.timestampFrom(id) < sentAt };
}

/** Brings a card or the results up to date. */
export async function sendPost(
  runtime: Runtime,
  { rest, applicationId }: Sender,
  board: Scoreboard,
  post: Post,
): Promise<Published> {
  const { kind, cardId, language } = board.contest;
  const send = (shown: Scoreboard): Promise<Published> =>
    kind === 'race'
      ? editRaceCard(runtime, rest, applicationId, shown).then(() => ({ messageId: cardId }))
      : editOrPost(runtime, rest, shown, post);
  return send(board).catch((error: unknown) =>
    isBlockedByAutoMod(error) ? send(withoutNames(translatorFor(language), board)) : Promise.reject(error),
  );
}
