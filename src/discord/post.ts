import { type REST, RESTJSONErrorCodes, Routes, SnowflakeUtil } from 'discord.js';
import { isLive } from '../contests/contest.js';
import { type Post, type Published, postedId } from '../contests/publication.js';
import type { Scoreboard } from '../contests/standings.js';
import { hasCode, isBlockedByAutoMod, sentMessage } from './rest.js';
import { cardView, resultsView, withoutNames } from './views/card.js';
import { bodyOf } from './views/message.js';

const VIEWS = { card: cardView, results: resultsView };

async function editOrPost(rest: REST, board: Scoreboard, post: Post): Promise<Published> {
  const { contest } = board;
  const body = bodyOf(VIEWS[post](board));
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
  const wanted = post === 'card' ? isLive(contest) : contest.status === 'finished' && !messageId;
  if (!wanted) return { messageId };

  // With the same nonce, a post that is repeated after a crash or a timeout makes no second message.
  const nonce = `${post[0]}${messageId ?? contest.id}`;
  const sentAt = Date.now();
  const sent = await rest.post(Routes.channelMessages(contest.channelId), {
    body: { ...body, nonce, enforce_nonce: true },
  });
  const { id } = sentMessage.parse(sent);
  return { messageId: id, behind: SnowflakeUtil.timestampFrom(id) < sentAt };
}

/** Brings a contest's card or results up to date, with the bot's token. */
export async function sendPost(rest: REST, board: Scoreboard, post: Post): Promise<Published> {
  try {
    return await editOrPost(rest, board, post);
  } catch (error) {
    if (!isBlockedByAutoMod(error)) throw error;
    return editOrPost(rest, withoutNames(board), post);
  }
}
