import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { LocalDiscord } from '../../playground/local-discord/index.js';
import { createLog } from '../../src/bot/log.js';
import { startBot } from '../../src/bot/start.js';
import { runDoctor } from '../../src/cli/doctor.js';
import { loadConfig } from '../../src/cli/settings.js';
import { BUNDLE } from './bundle.js';
import { TEST_DISCORD } from './noon.js';
import { launch } from './program.js';
import { scratch } from './scratch.js';

const asText = (env) => Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.toString()]));

/** The settings as a program that was started in this folder would read them. */
function configIn(cwd, env) {
  const databaseUrl = env.DATABASE_URL ?? 'data/wayfinder.db';
  const DATABASE_URL = /^postgres|^:memory:/.test(databaseUrl) ? databaseUrl : resolve(cwd, databaseUrl);
  return { ...loadConfig(cwd, { ...asText(env), DATABASE_URL }), jobsInProcess: true };
}

/** The bot and its jobs in the test's own process, where they start at once. It has no signals and no exit code. */
async function startInThisProcess(cwd, env) {
  const config = configIn(cwd, env);
  let stopping: Promise<void> | undefined;
  const bot = {
    output: '',
    prints: (text) => expect.poll(() => bot.output).toMatch(text),
    stop: () => (stopping ??= started.stop()),
  };
  const log = createLog(config.logLevel, config.token, (line) => (bot.output += line));
  const started = await startBot(config, log);
  onTestFinished(bot.stop);
  return bot;
}

/** Node reads these variables only as it starts. */
const hasNodeSettings = (env) => 'TZ' in env || 'NODE_OPTIONS' in env;

/**
 * The local Discord at noon with one class channel, and a folder for a bot that has not been started. With
 * `ownProcess`, the bot is a program of its own with real workers, and each start costs about a second of CPU time.
 */
export async function startDiscord({ ownProcess = false, ...options } = {}) {
  const discord = await LocalDiscord.start({ ...TEST_DISCORD, ...options });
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
    run: (args, env = {}, how = {}) =>
      launch(args, { cwd: world.cwd, env: { ...settings, ...env }, command: [process.execPath, BUNDLE], ...how }),
    /** Starts a bot that has nothing of an earlier one but the database. */
    async start(env = {}, how = {}) {
      if (ownProcess || how.command || hasNodeSettings(env)) {
        const bot = world.run(['bot'], env, how);
        await bot.prints('is online');
        world.bot = bot;
      } else world.bot = await startInThisProcess(world.cwd, { ...settings, ...env });
      return world.bot;
    },
    async doctor(env = {}) {
      let output = '';
      const readConfig = () => configIn(world.cwd, { ...settings, ...env });
      const isHealthy = await runDoctor((line) => (output += `${line}\n`), readConfig);
      return { isHealthy, output };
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
