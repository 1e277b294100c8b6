import { type APIEmbedField, bold } from 'discord.js';
import type { Operator } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, pageButtons, row } from '../discord/message.js';
import { dotted, fromNow, lines, listed, paragraphs, place, shownName, spaced } from '../discord/text.js';
import { ALL_LEVELS } from '../games/game.js';
import { GAME_NAMES } from '../games/list.js';
import type { Translator } from '../languages/translator.js';
import { dailyId, dailyOf } from '../play/competition.js';
import { decimalsFor, tieBreakers } from '../play/scoreboard.js';
import { IDLE_DAYS } from '../play/start.js';
import { gameTitle } from '../play/views/list.js';
import { DAY } from '../time.js';
import type { Leaderboard } from './leaderboard.js';
import type { GameRecord, Stats } from './stats.js';

function recordLine(t: Translator, { level, played, won, atPar, best, par }: GameRecord): string {
  const value = dotted(
    t('stats.played', { count: played }),
    par !== null && t('stats.won', { count: won }),
    par !== null && t('stats.at-par', { count: atPar }),
    best !== null && t('stats.best', { count: best }),
  );
  return t('labelled', { label: bold(t(`level.${level}`)), value });
}

function comparedWithPar(t: Translator, overPar: number): string {
  if (overPar === 0) return t('at-par');
  return t(overPar < 0 ? 'under-par' : 'over-par', { count: t.number(Math.abs(overPar)) });
}

export function statsView(
  t: Translator,
  { records, progress, againstPar, practice, streaks, contests, races }: Stats,
): Message {
  const fields = GAME_NAMES.map((game) => {
    const own = ['classic', ...ALL_LEVELS].flatMap((level) =>
      records.filter((record) => record.game === game && record.level === level),
    );
    const [trend, unranked] = [progress.find((it) => it.game === game), practice.find((it) => it.game === game)];
    const moves = againstPar.find((it) => it.game === game);
    const value = lines(
      ...own.map((record) => recordLine(t, record)),
      trend && t('stats.progress', trend),
      moves &&
        spaced(
          t('stats.moves', { count: moves.count, result: comparedWithPar(t, moves.recent) }),
          moves.earlier !== undefined && t('stats.moves-before', { result: comparedWithPar(t, moves.earlier) }),
        ),
      unranked && t('stats.practice', unranked),
    );
    return { name: gameTitle(t, game), value: value || t('stats.nothing', { command: game }) };
  });
  return {
    embed: {
      title: t('stats.title'),
      color: COLOUR.playing,
      description: lines(
        dotted(`🔥 ${t('streak', { count: streaks.current })}`, t('stats.best-streak', { count: streaks.best })),
        t('stats.contests', { count: contests }),
        t('stats.races', races),
      ),
      fields,
      footer: { text: t('stats.what-counts') },
    },
  };
}

const TOPICS = ['games', 'contests', 'student-id', 'races', 'dailies'] as const;

export function operatorFields(t: Translator, { privacyUrl, contact }: Operator): APIEmbedField[] {
  // The operator's own text, in which an address should stay a link.
  const value = lines(
    contact && t('operator.contact', { contact }),
    privacyUrl && t('operator.policy', { url: `<${privacyUrl}>` }),
  );
  return value ? [{ name: t('operator.title'), value }] : [];
}

export function privacyView(t: Translator, operator: Operator): Message {
  return {
    embed: {
      title: t('privacy.title'),
      color: COLOUR.playing,
      description: t('privacy.intro'),
      fields: [
        ...TOPICS.map((topic) => ({
          name: t(`privacy.${topic}`),
          value: t(`privacy.${topic}.what`, { days: IDLE_DAYS }),
        })),
        ...operatorFields(t, operator),
      ],
    },
    rows: row(
      button(t('button.download'), customId('download'), 'Primary'),
      button(t('button.delete'), customId('ask-delete'), 'Danger'),
    ),
  };
}

export function confirmDeleteView(t: Translator, userId: string): Message {
  return {
    embed: {
      title: t('privacy.delete-question'),
      color: COLOUR.lost,
      description: paragraphs(t('privacy.delete-cost'), t('privacy.what-stays')),
    },
    rows: row(
      button(t('button.yes-delete'), customId('delete', userId), 'Danger'),
      button(t('button.keep-data'), customId('keep')),
    ),
  };
}

export function deletedView(t: Translator): Message {
  return { embed: { title: t('privacy.deleted'), color: COLOUR.closed, description: t('privacy.what-stays') } };
}

const ROOM_FOR_WINNERS = 300;

/** For one user, who sees their own rank and the buttons, or without one for the channel. */
export function leaderboardView(
  t: Translator,
  leaderboard: Leaderboard,
  { userId, at }: { userId?: string; at: number },
): Message {
  const { board, page, pages, leaders, places, winners } = leaderboard;
  const today = dailyOf(dailyId(at), at);
  const decimals = decimalsFor(
    today,
    leaders.flatMap(({ total }) => total ?? []),
  );
  const leaderLines = leaders.map(({ rank, name, score, total, streak }) =>
    dotted(
      `${place(rank)} ${shownName(name)}`,
      bold(t.number(score)),
      total && tieBreakers(t, today, total, decimals),
      streak !== undefined && t('leaderboard.streak', { count: streak }),
    ),
  );
  const own = userId && places.get(userId);
  const players = places.size;
  const embed = {
    title: t(`leaderboard.${board}.title`),
    color: COLOUR.results,
    description: paragraphs(
      lines(...leaderLines) || t(`leaderboard.${board}.empty`),
      winners.length > 0 &&
        t('leaderboard.yesterday', {
          players: listed(t, winners.map(shownName), ROOM_FOR_WINNERS),
          when: fromNow(today.opensAt + DAY),
        }),
      own
        ? t('leaderboard.own', { rank: own.rank, players, score: t.number(own.score) })
        : userId && players > 0 && t(`leaderboard.${board}.absent`),
    ),
    footer: {
      text: lines(
        dotted(userId && pages > 1 && t('page', { page, pages }), t(`leaderboard.${board}.scope`)),
        board !== 'contests' && players > 1 && t('ranked-by-moves'),
      ),
    },
  };
  if (!userId) return { embed };
  const post =
    board !== 'contests' && players > 0 && button(t('button.post'), customId('post-leaders', board), 'Success');
  return { embed, rows: row(...pageButtons(t, page, pages, (to) => customId('leaders', board, to)), post) };
}
