import { type ChatInputCommandInteraction, InteractionContextType } from 'discord.js';
import type { Context, Operator } from '../src/discord/context.js';
import { COLOUR, type Message } from '../src/discord/message.js';
import { slashCommand } from '../src/discord/options.js';
import { isInstalledHere } from '../src/discord/permissions.js';
import { reply } from '../src/discord/replies.js';
import { lines, paragraphs } from '../src/discord/text.js';
import { GAME_NAMES } from '../src/games/list.js';
import type { Translator } from '../src/languages/translator.js';
import { GAME_VIEWS } from '../src/play/views/list.js';
import { operatorFields } from '../src/records/messages.js';

export const data = slashCommand('help');

function placeOf(interaction: ChatInputCommandInteraction): Place {
  if (!interaction.guildId) return interaction.context === InteractionContextType.BotDM ? 'dm' : 'group';
  return isInstalledHere(interaction) ? 'server' : 'server-without-bot';
}

export function execute(interaction: ChatInputCommandInteraction, { t, operator }: Context): Promise<void> {
  return reply(interaction, helpView(t, placeOf(interaction), operator));
}

/** The commands that are of use in each kind of place. */
const MORE = {
  dm: ['daily', 'exercise', 'stats', 'privacy'],
  group: ['race', 'daily', 'exercise', 'stats', 'privacy'],
  'server-without-bot': ['race', 'daily', 'exercise', 'stats', 'leaderboard', 'privacy'],
  server: ['race', 'daily', 'exercise', 'play', 'stats', 'leaderboard', 'privacy', 'contest'],
} as const;

export type Place = keyof typeof MORE;

function helpView(t: Translator, place: Place, operator: Operator): Message {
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
