import type { Leader, Leaderboard } from '../../records/leaderboard.js';
import { customId } from '../custom-id.js';
import { shownName } from './card.js';
import { button, COLOUR, type Message, row } from './message.js';
import { bold, dotted, figure, lines, paragraphs, place } from './text.js';

export const LEADERBOARD_IN_DM: Message = {
  content:
    'Leaderboards belong to servers. Here, `/stats` shows your own record, and `/daily` keeps your streak going.',
};

const WORDS = {
  contests: {
    title: '🏆 Contest leaderboard',
    empty: 'No contest with names has finished in this channel yet.',
    absent: 'You are not on it yet. Join the next contest with `/play`.',
    scope: 'Finished contests of this channel and its threads, without anonymous ones',
  },
  daily: {
    title: '📅 Today’s daily',
    empty: 'Nobody has finished today’s daily in this server yet.',
    absent: 'You are not on it. It lists those who played today’s `/daily` in this server, and finished.',
    scope: 'Played in this server today (UTC)',
  },
};

function leaderLine({ rank, name, score, streak }: Leader): string {
  return dotted(
    `${place(rank)} ${shownName(name)}`,
    bold(figure(score)),
    streak !== undefined && `🔥 streak ${streak}`,
  );
}

export function leaderboardView({ board, page, pages, players, leaders, own }: Leaderboard): Message {
  const words = WORDS[board];
  const turnTo = (label: string, to: number): ReturnType<typeof button> => ({
    ...button(label, customId('leaders', board, to)),
    disabled: to < 1 || to > pages,
  });
  return {
    embed: {
      title: words.title,
      color: COLOUR.results,
      description: paragraphs(
        lines(...leaders.map(leaderLine)) || words.empty,
        own
          ? `Your rank: ${bold(`${own.rank} of ${players}`)}, with ${figure(own.score)}`
          : players > 0 && words.absent,
      ),
      footer: { text: dotted(pages > 1 && `Page ${page} of ${pages}`, words.scope) },
    },
    rows: pages > 1 ? row(turnTo('Previous', page - 1), turnTo('Next', page + 1)) : [],
  };
}
