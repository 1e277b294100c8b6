import { GAME_NAMES } from '../../games/list.js';
import type { Translator } from '../../languages/translator.js';
import { GAME_VIEWS } from '../games/list.js';
import { COLOUR, type Message } from './message.js';
import { lines, paragraphs } from './text.js';

const MORE = ['daily', 'play', 'stats', 'leaderboard', 'privacy', 'contest'] as const;

export function helpView(t: Translator): Message {
  return {
    embed: {
      title: 'Wayfinder',
      color: COLOUR.playing,
      description: paragraphs(
        ...GAME_NAMES.map((game) => `${GAME_VIEWS[game].emoji} \`/${game}\` ${t(`help.${game}`)}`),
      ),
      fields: [
        { name: t('help.levels'), value: t('help.levels.how') },
        { name: t('help.more'), value: lines(...MORE.map((command) => `\`/${command}\` ${t(`help.${command}`)}`)) },
      ],
    },
  };
}
