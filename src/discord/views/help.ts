import { GAME_NAMES } from '../../games/list.js';
import type { Translator } from '../../languages/translator.js';
import { GAME_VIEWS } from '../../play/views/list.js';
import { COLOUR, type Message } from '../message.js';
import { lines, paragraphs } from '../text.js';
import { type Operator, operatorFields } from './privacy.js';

/** The commands that are of use in each kind of place. */
const MORE = {
  dm: ['daily', 'stats', 'privacy'],
  group: ['race', 'daily', 'stats', 'privacy'],
  'server-without-bot': ['race', 'daily', 'stats', 'leaderboard', 'privacy'],
  server: ['race', 'daily', 'play', 'stats', 'leaderboard', 'privacy', 'contest'],
} as const;

export type Place = keyof typeof MORE;

export function helpView(t: Translator, place: Place, operator: Operator): Message {
  return {
    embed: {
      title: 'Wayfinder',
      color: COLOUR.playing,
      description: paragraphs(
        ...GAME_NAMES.map((game) => `${GAME_VIEWS[game].emoji} \`/${game}\` ${t(`help.${game}`)}`),
      ),
      fields: [
        { name: t('help.levels'), value: t('help.levels.how') },
        {
          name: t('help.more'),
          value: lines(...MORE[place].map((command) => `\`/${command}\` ${t(`help.${command}`)}`)),
        },
        ...operatorFields(t, operator),
      ],
    },
  };
}
