import type { APIEmbedField } from 'discord.js';
import type { Translator } from '../../languages/translator.js';
import { IDLE_DAYS } from '../../play/start.js';
import { customId } from '../custom-id.js';
import { button, COLOUR, type Message, row } from '../message.js';
import { lines, paragraphs } from '../text.js';

const TOPICS = ['games', 'contests', 'student-id', 'races', 'dailies'] as const;

/** Whoever runs this copy of the bot. */
export interface Operator {
  readonly privacyUrl: string | undefined;
  readonly contact: string | undefined;
}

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
