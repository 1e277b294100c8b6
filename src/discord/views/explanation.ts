import type { Translator } from '../../languages/translator.js';
import type { Session } from '../../play/session.js';
import { customId } from '../custom-id.js';
import { GAME_VIEWS } from '../games/list.js';
import type { Picture } from '../games/view.js';
import { button, COLOUR, type Message, row } from './message.js';

const PICTURE = 'wayfinder.png';

/** A hint or a review. Its message stands alone, and gains the picture where files are allowed. */
export interface Explanation {
  readonly message: Message;
  readonly picture?: Picture | undefined;
}

export function hintView(t: Translator, { game, state }: Session): Message {
  const description = GAME_VIEWS[game].bestMove(t, state);
  return {
    embed: {
      title: `💡 ${t('button.hint')}`,
      color: COLOUR.results,
      description,
      footer: { text: t('hint.no-record') },
    },
  };
}

export function reviewView(t: Translator, { game, state }: Session): Explanation {
  const { text, picture } = GAME_VIEWS[game].review(t, state);
  const title = `🔎 ${t('review.title', { game: t(`game.${game}`) })}`;
  return { message: { embed: { title, color: COLOUR.playing, description: text } }, picture };
}

export function confirmReviewView(t: Translator, { id }: Session): Message {
  return {
    content: t('review.closes-round'),
    rows: row(
      button(t('button.not-now'), customId('keep'), 'Primary'),
      button(t('button.yes-review'), customId('close-and-review', id), 'Danger'),
    ),
  };
}

export function withPicture(message: Message, { description }: Picture, bytes: Buffer): Message {
  return {
    ...message,
    embed: { ...message.embed, image: { url: `attachment://${PICTURE}` } },
    file: { name: PICTURE, bytes, description },
  };
}
