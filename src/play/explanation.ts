import { subtext } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import { type Button, button, COLOUR, type Message, row } from '../discord/message.js';
import { paragraphs } from '../discord/text.js';
import { canStillWin } from '../games/list.js';
import type { Translator } from '../languages/translator.js';
import type { Session } from './session.js';
import { GAME_VIEWS } from './views/list.js';
import type { Picture } from './views/view.js';

const PICTURE = 'wayfinder.png';

/** A hint or a review. Its message stands alone, and gains the picture where files are allowed. */
export interface Explanation {
  readonly message: Message;
  readonly picture?: Picture | undefined;
}

/** The message turns into the board, which on a phone has scrolled out of sight. */
function backButton(t: Translator, id: string): Button {
  return button(t('button.back'), customId('back', id), 'Primary');
}

export function ideaView(t: Translator, { id, game, state, hinted, repeated }: Session): Explanation {
  const { text, picture } = GAME_VIEWS[game].idea(t, state);
  const hasMove = canStillWin(state);
  const description = paragraphs(text, hasMove && hinted + repeated === 0 && subtext(t('hint.cost')));
  const rows = row(backButton(t, id), hasMove && button(t('button.show-move'), customId('show-move', id)));
  return { message: { embed: { title: `💡 ${t('button.hint')}`, color: COLOUR.results, description }, rows }, picture };
}

export function bestMoveView(t: Translator, { id, game, state, hinted }: Session): Message {
  const description = GAME_VIEWS[game].bestMove(t, state);
  return {
    embed: {
      title: `💡 ${t('button.hint')}`,
      color: COLOUR.results,
      description,
      // A game that was lost after its hint opened has no move to show, and still counts.
      footer: hinted ? { text: t('hint.no-record') } : undefined,
    },
    rows: row(backButton(t, id)),
  };
}

export function reviewView(t: Translator, { id, game, state }: Session): Explanation {
  const { text, picture } = GAME_VIEWS[game].review(t, state);
  const title = `🔎 ${t('review.title', { game: t(`game.${game}`) })}`;
  return {
    message: { embed: { title, color: COLOUR.playing, description: text }, rows: row(backButton(t, id)) },
    picture,
  };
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

export function withPicture(message: Message, { description }: Picture, bytes: Uint8Array): Message {
  return {
    ...message,
    embed: { ...message.embed, image: { url: `attachment://${PICTURE}` } },
    file: { name: PICTURE, bytes, description },
  };
}
