import { type APIEmbedField, bold } from 'discord.js';
import type { Operator } from '../discord/context.js';
import { customId } from '../discord/custom-id.js';
import { button, COLOUR, type Message, row } from '../discord/message.js';
import { dotted, lines, paragraphs, spaced } from '../discord/text.js';
import { ALL_LEVELS } from '../games/game.js';
import { GAME_NAMES } from '../games/list.js';
import type { Translator } from '../languages/translator.js';
import { FINGERPRINT_KEPT_DAYS } from '../play/entry.js';
import { IDLE_DAYS } from '../play/start.js';
import { gameTitle } from '../play/views/list.js';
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

const TOPICS = ['games', 'contests', 'student-id', 'races', 'dailies', 'programs'] as const;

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

function whatStays(t: Translator): string {
  return t('privacy.what-stays', { days: FINGERPRINT_KEPT_DAYS });
}

export function confirmDeleteView(t: Translator, userId: string): Message {
  return {
    embed: {
      title: t('privacy.delete-question'),
      color: COLOUR.lost,
      description: paragraphs(t('privacy.delete-cost'), whatStays(t)),
    },
    rows: row(
      button(t('button.yes-delete'), customId('delete', userId), 'Danger'),
      button(t('button.keep-data'), customId('keep')),
    ),
  };
}

export function deletedView(t: Translator): Message {
  return { embed: { title: t('privacy.deleted'), color: COLOUR.closed, description: whatStays(t) } };
}
