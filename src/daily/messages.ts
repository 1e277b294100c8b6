import { bold, TimestampStyles, time } from 'discord.js';
import type { SessionRow } from '../database/tables.js';
import { customId } from '../discord/custom-id.js';
import { button, type Message, pageButtons, row } from '../discord/message.js';
import { dotted, fromNow, lines, paragraphs, plain, spaced, stopwatch } from '../discord/text.js';
import type { Translator } from '../languages/translator.js';
import { scoreOf } from '../play/entry.js';
import type { Round } from '../play/round.js';
import { routeFields } from '../play/routes.js';
import { underPar } from '../play/scoreboard.js';
import { GAME_VIEWS } from '../play/views/list.js';
import type { Leaderboard } from '../records/leaderboard.js';
import { leaderboardEmbed, namesOfWinners } from '../records/leaderboard-view.js';
import { DAY } from '../time.js';
import { dailyId, dailyOf, mondayOf } from './days.js';
import type { DailyResults } from './results.js';
import { winnersOf } from './tables.js';

const SHARE_SQUARES = 5;

export function scoreAndStreak(t: Translator, score: string, streak: number): string {
  return dotted(score, `🔥 ${t('streak', { count: streak })}`);
}

function shareLine(t: Translator, round: SessionRow): string {
  const { game, points, ending, moveCount, par } = round;
  // Rounded down, so that only par fills the row.
  const filled = Math.floor(((points ?? 0) * SHARE_SQUARES) / 100);
  const squares = '🟩'.repeat(filled) + '⬜'.repeat(SHARE_SQUARES - filled);
  const result = ending === 'won' ? t('share.solved', { count: moveCount, par: par ?? 0 }) : t('not-solved');
  return dotted(spaced(GAME_VIEWS[game].emoji, squares, result), underPar(t, round));
}

export function shareView(
  t: Translator,
  { competition, entry, summary = [] }: Round,
  streak: number,
  name: string,
): Message {
  return {
    content: lines(
      dotted(bold(t('share.title', { date: competition.name })), plain(name)),
      ...summary.map((round) => shareLine(t, round)),
      scoreAndStreak(
        t,
        dotted(t('score', { score: t.number(scoreOf(competition, entry)) }), stopwatch(t, entry.playedMs)),
        streak,
      ),
    ),
    rows: row(button(t('button.play'), customId('play', competition.id), 'Success')),
  };
}

export function resultsView(t: Translator, { table, rounds }: DailyResults, userId: string): Message {
  const { day, page, pages, leaders } = table;
  return {
    embed: { ...leaderboardEmbed(t, table, userId), fields: routeFields(t, leaders, rounds) },
    rows: row(...pageButtons(t, page, pages, (to) => customId('daily-results', dailyId(day), to))),
  };
}

export function postingAnnouncement(t: Translator, firstAt: number): Message {
  return { content: t('daily.posting-announced', { time: time(new Date(firstAt), TimestampStyles.ShortTime) }) };
}

/** It has no route, since yesterday's daily can still be played. */
export function dailyPostView(t: Translator, yesterday: Leaderboard, week: Leaderboard, now: number): Message {
  const { day } = yesterday;
  const embed = leaderboardEmbed(t, yesterday);
  const leaders = winnersOf(week.leaders.flatMap(({ total }) => total ?? []));
  const isWeekOver = mondayOf(day + DAY) !== mondayOf(day);
  const players = namesOfWinners(t, leaders);
  const { endsAt } = dailyOf(dailyId(day), now);
  const description = paragraphs(
    embed.description,
    lines(
      leaders.length > 0 && t(isWeekOver ? 'leaderboard.champion' : 'leaderboard.week-leader', { players }),
      now < endsAt && t('daily.still-open', { when: fromNow(endsAt) }),
    ),
  );
  return {
    content: t('daily.post'),
    embed: { ...embed, description },
    rows: row(button(t('button.play'), customId('play', dailyId(now)), 'Success')),
  };
}
