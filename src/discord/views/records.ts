import { LEVELS } from '../../games/game.js';
import { GAME_NAMES } from '../../games/list.js';
import type { Translator } from '../../languages/translator.js';
import { gameTitle } from '../../play/views/list.js';
import type { Leaderboard } from '../../records/leaderboard.js';
import type { GameRecord, Stats } from '../../records/stats.js';
import { customId } from '../custom-id.js';
import { type Button, button, COLOUR, type Message, row } from '../message.js';
import { bold, dotted, lines, paragraphs, place, shownName } from '../text.js';

/** Previous and Next, or nothing for a single page. */
export function pageButtons(t: Translator, page: number, pages: number, idOf: (page: number) => string): Button[] {
  if (pages === 1) return [];
  return [
    { ...button(t('button.previous'), idOf(page - 1)), disabled: page === 1 },
    { ...button(t('button.next'), idOf(page + 1)), disabled: page === pages },
  ];
}

export function leaderboardView(t: Translator, { board, page, pages, players, leaders, own }: Leaderboard): Message {
  const leaderLines = leaders.map(({ rank, name, score, streak }) =>
    dotted(
      `${place(rank)} ${shownName(name)}`,
      bold(t.number(score)),
      streak !== undefined && t('leaderboard.streak', { count: streak }),
    ),
  );
  return {
    embed: {
      title: t(`leaderboard.${board}.title`),
      color: COLOUR.results,
      description: paragraphs(
        lines(...leaderLines) || t(`leaderboard.${board}.empty`),
        own
          ? t('leaderboard.own', { rank: own.rank, players, score: t.number(own.score) })
          : players > 0 && t(`leaderboard.${board}.absent`),
      ),
      footer: { text: dotted(pages > 1 && t('page', { page, pages }), t(`leaderboard.${board}.scope`)) },
    },
    rows: row(...pageButtons(t, page, pages, (to) => customId('leaders', board, to))),
  };
}

function recordLine(t: Translator, { level, played, won, atPar, best, par }: GameRecord): string {
  const value = dotted(
    t('stats.played', { count: played }),
    par !== null && t('stats.won', { count: won }),
    par !== null && t('stats.at-par', { count: atPar }),
    best !== null && t('stats.best', { count: best }),
  );
  return t('labelled', { label: bold(t(`level.${level}`)), value });
}

export function statsView(t: Translator, { records, progress, practice, streaks, contests, races }: Stats): Message {
  const fields = GAME_NAMES.map((game) => {
    const own = ['classic', ...LEVELS].flatMap((level) =>
      records.filter((record) => record.game === game && record.level === level),
    );
    const [trend, unranked] = [progress.find((it) => it.game === game), practice.find((it) => it.game === game)];
    const value = lines(
      ...own.map((record) => recordLine(t, record)),
      trend && t('stats.progress', trend),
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
