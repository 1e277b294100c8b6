import { type APIEmbed, bold } from 'discord.js';
import { dailyId, dailyOf, mondayOf } from '../daily/days.js';
import { DAYS_THAT_COUNT } from '../daily/tables.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, pageButtons, row } from '../discord/message.js';
import { dotted, fromNow, lines, listed, paragraphs, place, shownName } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { decimalsFor, tieBreakers } from '../play/scoreboard.js';
import { DAY, dateOf } from '../time.js';
import type { Leaderboard } from './leaderboard.js';

const ROOM_FOR_WINNERS = 300;

/** Whoever looks at a leaderboard privately. */
export interface Viewer {
  readonly userId: string;
  /** Whether the daily's table is posted here every day. Only someone who may change that has it. */
  readonly isPosting?: boolean | undefined;
}

export function leaderboardView(t: Translator, leaderboard: Leaderboard, { userId, isPosting }: Viewer): Message {
  const { board, page, pages, places } = leaderboard;
  const post =
    board !== 'contests' && places.size > 0 && button(t('button.post'), customId('post-leaders', board), 'Success');
  const posting = isPosting ? 'stop-posting' : 'start-posting';
  const postEveryDay =
    board === 'daily' && isPosting !== undefined && button(t(`button.${posting}`), customId(posting));
  return {
    embed: leaderboardEmbed(t, leaderboard, userId),
    rows: row(...pageButtons(t, page, pages, (to) => customId('leaders', board, to)), post, postEveryDay),
  };
}

/** For one user, who sees their own rank and can turn its pages, or without one for the channel. */
export function leaderboardEmbed(t: Translator, leaderboard: Leaderboard, userId?: string): APIEmbed {
  const { board, day, page, pages, leaders, places } = leaderboard;
  const players = places.size;
  const unshown = !userId && players > leaders.length && t('and-more', { count: players - leaders.length });
  const own = userId && places.get(userId);
  return {
    title: t(`leaderboard.${board}.title`, { date: dateOf(board === 'week' ? mondayOf(day) : day) }),
    color: COLOUR.results,
    description: paragraphs(
      lines(...leaderLines(t, leaderboard), unshown) || t(`leaderboard.${board}.empty`),
      honours(t, leaderboard),
      own
        ? t('leaderboard.own', { rank: own.rank, players, score: t.number(own.score) })
        : userId && players > 0 && t(`leaderboard.${board}.absent`),
    ),
    footer: {
      text: lines(
        dotted(
          userId && pages > 1 && t('page', { page, pages }),
          t(`leaderboard.${board}.scope`, { days: DAYS_THAT_COUNT }),
        ),
        board !== 'contests' && players > 1 && t('ranked-by-moves'),
      ),
    },
  };
}

export function namesOfWinners(t: Translator, names: readonly string[]): string {
  return listed(t, names.map(shownName), ROOM_FOR_WINNERS);
}

function leaderLines(t: Translator, { board, day, leaders }: Leaderboard): string[] {
  const daily = dailyOf(dailyId(day), day);
  const totals = leaders.flatMap(({ total }) => total ?? []);
  const decimals = decimalsFor(daily, totals);
  return leaders.map(({ rank, name, score, total, streak }) =>
    dotted(
      `${place(rank)} ${shownName(name)}`,
      bold(t.number(score)),
      total && board === 'week' && t('leaderboard.days', { count: total.days }),
      total && tieBreakers(t, daily, total, decimals),
      streak !== undefined && t('leaderboard.streak', { count: streak }),
    ),
  );
}

/** Yesterday's daily is still open, so it may yet have another winner, and on a Monday so may last week. */
function honours(t: Translator, { day, champions, yesterdaysWinners }: Leaderboard): string {
  const when = fromNow(dailyOf(dailyId(day - DAY), day).endsAt);
  return lines(
    champions.length > 0 && t('leaderboard.champion', { players: namesOfWinners(t, champions) }),
    yesterdaysWinners.length > 0 && t('leaderboard.yesterday', { players: namesOfWinners(t, yesterdaysWinners), when }),
  );
}
