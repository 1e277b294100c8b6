import type { ButtonInteraction, ChatInputCommandInteraction, ClientOptions } from 'discord.js';
import { onTestFinished } from 'vitest';
import { LocalDiscord, type LocalDiscordOptions } from '../../playground/local-discord/index.js';
import { TEST_DISCORD } from '../support/noon.js';
import { button, row, startSmallBot } from './small-bot.js';

const COMMANDS = [
  { name: 'go', description: 'Anywhere', contexts: [0, 1, 2], integration_types: [0, 1] },
  { name: 'read', description: 'A file', options: [{ type: 11, name: 'file', description: 'File' }] },
  {
    name: 'quiz',
    description: 'For teachers',
    contexts: [0],
    default_member_permissions: '8192',
    options: [
      {
        type: 1,
        name: 'start',
        description: 'Start',
        options: [
          { type: 4, name: 'rounds', description: 'Rounds', required: true, min_value: 1, max_value: 10 },
          { type: 3, name: 'level', description: 'Level', required: false, choices: [{ name: 'Easy', value: 'easy' }] },
          { type: 3, name: 'title', description: 'Title', autocomplete: true },
          { type: 6, name: 'player', description: 'Player' },
        ],
      },
    ],
  },
];

/** A local Discord with a small bot, a channel and a student, all stopped when the test ends. */
export async function startDiscordAndSmallBot(options?: LocalDiscordOptions, clientOptions?: Partial<ClientOptions>) {
  const discord = await LocalDiscord.start({ ...TEST_DISCORD, ...options });
  const channel = discord.addChannel();
  const bot = await startSmallBot(discord, COMMANDS, clientOptions);
  onTestFinished(async () => {
    await bot.stop();
    await discord.stop();
  });
  const ada = discord.addPerson({ name: 'Ada', channel });
  const onCommand = (handle: (interaction: ChatInputCommandInteraction) => unknown) => {
    bot.handle = (interaction) => interaction.isChatInputCommand() && handle(interaction);
  };
  /** Shows Ada a board with the buttons `Next round` and `Next`, whose presses go to `handle`. */
  const board = async (handle: (interaction: ButtonInteraction) => unknown) => {
    onCommand((it) => it.reply({ content: 'Board', components: [row(button('Next round'), button('Next'))] }));
    const screen = await ada.command('go');
    bot.handle = (interaction) => interaction.isButton() && handle(interaction);
    return screen;
  };
  return { discord, channel, bot, ada, onCommand, board };
}
