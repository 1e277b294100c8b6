import { type APIEmbedField, bold, type REST, RESTJSONErrorCodes, Routes, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import { type Card, type Post, type Published, postedId, type Sender } from '../cards/post.js';
import { customId } from '../discord/custom-id.js';
import { bodyOf, button, COLOUR, type Message, row } from '../discord/message.js';
import { hasCode } from '../discord/rest.js';
import { dotted, lines, moment, paragraphs, place, plain } from '../discord/text.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { type Contest, gameOfRound, isLive } from '../play/competition.js';
import { describeFormat, MEDALS, roundName, standingLines, teamLabel } from '../play/scoreboard.js';
import type { Runtime } from '../runtime.js';
import { HOUR } from '../time.js';
import { findPredecessor } from './lifecycle.js';

export const TOP = 10;

function teamFields(t: Translator, { teams }: Card): APIEmbedField[] {
  const teamLines = teams.map(({ rank, team, score, members }) =>
    dotted(`${place(rank)} ${teamLabel(t, team)}`, bold(t.number(score)), t('players', { count: members })),
  );
  return teams.some(({ members }) => members > 0) ? [{ name: t('card.teams'), value: lines(...teamLines) }] : [];
}

export function describeTimes(t: Translator, { status, opensAt, endsAt }: Contest): string {
  if (status === 'finished') return t('card.ended', { when: moment(endsAt) });
  return lines(
    status === 'scheduled' && t('card.opens', { when: moment(opensAt) }),
    t('card.ends', { when: moment(endsAt) }),
  );
}

export function cardView(t: Translator, board: Card): Message {
  const { contest, standings, players, finished } = board;
  const title = `🏁 ${plain(contest.name)}`;
  if (contest.status === 'cancelled')
    return { embed: { title, color: COLOUR.closed, description: t('card.cancelled') } };
  const live = isLive(contest);
  const others = live ? t('card.playing', { count: players - finished }) : t('card.played', { count: players });
  return {
    embed: {
      title,
      color: live ? COLOUR.playing : COLOUR.closed,
      description: paragraphs(
        lines(describeFormat(t, contest), describeTimes(t, contest)),
        live && t('card.how'),
        lines(
          bold(dotted(others, t('card.finished', { count: finished }))),
          ...standingLines(t, contest, standings.slice(0, TOP)),
        ),
      ),
      fields: teamFields(t, board),
      footer: {
        text: dotted(contest.anonymous === 1 && t('card.aliases'), t(live ? 'card.board-back' : 'card.own-result')),
      },
    },
    // Play stays on every finished card. Were it there only for extra time, it would give that away.
    rows: row(
      button(t('button.play'), customId('play', contest.id), live ? 'Success' : 'Secondary'),
      button(t('button.rank'), customId('rank', contest.id)),
    ),
  };
}

function resultsView(t: Translator, board: Card): Message {
  const { contest, standings, tallies, players } = board;
  const name = plain(contest.name);
  // The card announces the cancellation.
  if (contest.status === 'cancelled') return { content: t('results.withdrawn', { name }) };
  const medallists = standings.slice(0, TOP).filter(({ rank, points }) => rank <= MEDALS.length && points > 0);
  const podium = standingLines(t, contest, medallists, MEDALS);
  const rounds = tallies.map(({ round, solved, atPar }) =>
    t('results.round', { round: roundName(t, round, gameOfRound(contest, round)), solved, players, atPar }),
  );
  return {
    embed: {
      title: t('results.title'),
      color: COLOUR.results,
      description: paragraphs(
        lines(bold(name), t('players', { count: players })),
        lines(...podium) || t(players > 0 ? 'results.nobody-scored' : 'results.nobody-played'),
      ),
      fields: players > 0 ? [...teamFields(t, board), { name: t('results.rounds'), value: lines(...rounds) }] : [],
    },
    rows: row(button(t('button.rank'), customId('rank', contest.id))),
  };
}

const VIEWS = { card: cardView, results: resultsView };
const sentMessage = z.object({ id: z.string() });

async function deleteMessage(rest: REST, channelId: string, messageId: string): Promise<void> {
  await rest.delete(Routes.channelMessage(channelId, messageId)).catch((error: unknown) => {
    if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
  });
}

/** Returns false if the message cannot be edited, so that a new one is needed. */
async function editMessage(rest: REST, channelId: string, messageId: string, body: object): Promise<boolean> {
  try {
    await rest.patch(Routes.channelMessage(channelId, messageId), { body });
    return true;
  } catch (error) {
    // An archived thread takes no edits, but a new post wakes it.
    if (hasCode(error, RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.InvalidActionOnArchivedThread))
      return false;
    throw error;
  }
}

/** A card that was posted long before the opening has scrolled out of the class's sight. */
function isBuried({ status, opensAt }: Contest, cardId: string): boolean {
  return status === 'open' && SnowflakeUtil.timestampFrom(cardId) < opensAt - HOUR;
}

/** Brings a contest's card or results up to date: edits the message, posts it, or removes it. */
export async function publishContest(runtime: Runtime, { rest }: Sender, board: Card, post: Post): Promise<Published> {
  const { contest } = board;
  const { channelId, status } = contest;
  const messageId = postedId(contest, post);
  // A contest has results and is live if an extension, which was made in time, arrived just after its end.
  const isPremature =
    isLive(contest) && (post === 'results' || (await runtime.store.read((db) => findPredecessor(db, contest))));
  if (isPremature) {
    if (messageId) await deleteMessage(rest, channelId, messageId);
    return { messageId: null };
  }

  const body = bodyOf(VIEWS[post](translatorFor(contest.language), board));
  const mustMove = messageId && isBuried(contest, messageId);
  if (messageId && !mustMove && (await editMessage(rest, channelId, messageId, body))) return { messageId };
  // A card is needed while people can play. The results are announced once.
  const isWanted = post === 'card' ? isLive(contest) : status === 'finished' && !messageId;
  if (!isWanted) return { messageId };

  // With the same nonce, a post that is repeated after a crash or a timeout makes no second message.
  const nonce = post === 'card' ? `c${messageId ?? contest.id}` : `r${BigInt(contest.id) + BigInt(contest.endsAt)}`;
  const sentAt = runtime.now();
  const { id } = sentMessage.parse(
    await rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true } }),
  );
  if (mustMove) await deleteMessage(rest, channelId, messageId);
  return { messageId: id, behind: SnowflakeUtil.timestampFrom(id) < sentAt };
}
