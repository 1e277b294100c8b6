import { expect, onTestFinished } from 'vitest';
import { LocalDiscord } from '../../playground/local-discord/index.js';
import { NOON } from './noon.js';
import { launch } from './program.js';
import { scratch } from './scratch.js';

/** The local Discord at noon with one class channel, and a folder for a bot that has not been started. */
export async function startDiscord(options = {}) {
  const discord = await LocalDiscord.start({ now: NOON, ...options });
  onTestFinished(() => discord.stop());
  const channel = discord.addChannel();
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const world = {
    discord,
    channel,
    cwd: scratch(),
    bot: undefined,
    student: (name = 'Ada', where = channel) => discord.addPerson({ name, channel: where }),
    teacher: (where = channel) => discord.addPerson({ name: 'Teacher', teacher: true, channel: where }),
    run: (args, env = {}, how = {}) => launch(args, { cwd: world.cwd, env: { ...settings, ...env }, ...how }),
    async start(env = {}, how = {}) {
      const bot = world.run(['bot'], env, how);
      await bot.prints('is online');
      world.bot = bot;
      return bot;
    },
    /** The newest public message with this text, once there is one. */
    async posted(text, where = channel) {
      const find = () => discord.messagesIn(where).findLast((message) => JSON.stringify(message.embeds).includes(text));
      await expect.poll(find).toBeDefined();
      return find();
    },
  };
  return world;
}

/** A running bot. The test fails if Discord would have objected to anything, or if a phone would wrap a board. */
export async function startDiscordAndBot(env = {}, options = {}) {
  const world = await startDiscord(options);
  await world.start(env);
  onTestFinished(() => {
    expect(world.discord.faults).toEqual([]);
    expect(world.bot.output).not.toContain(world.discord.token);
    const blocks = world.discord
      .messagesIn(world.channel)
      .flatMap((message) => world.student().look(message).codeBlocks);
    expect(blocks.flatMap((block) => block.split('\n')).filter((line) => line.length > 28)).toEqual([]);
  });
  return world;
}

export async function pressAll(screen, labels) {
  let current = screen;
  for (const label of labels) current = await current.press(label);
  return current;
}
