import { setFlagsFromString } from 'node:v8';
import { createLog, type Log } from '../bot/log.js';
import { startBot } from '../bot/start.js';
import { DEFAULT_POOL_SIZE } from '../database/store.js';
import { inviteLink } from '../discord/permissions.js';
import type { Config } from './settings.js';

function untilStopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    // Under npm, Ctrl+C arrives twice, so a second signal must not cut the stop short.
    for (const signal of ['SIGTERM', 'SIGINT'] as const) process.on(signal, () => resolve(undefined));
  });
}

function createProcessLog({ logLevel, token = '[token]' }: Config): Log {
  const log = createLog(logLevel, token, (line) => process.stdout.write(line));
  // discord.js builds objects for events that the bot never reads, and an error there is no reason to stop.
  process.on('unhandledRejection', (err) => log.error({ err }, 'An error was not handled.'));
  return log;
}

/** Runs until a signal. Throws if Discord ends the connection for good. */
export async function runBot(config: Config, print: (line: string) => void): Promise<void> {
  // With memory to spare, V8 lets garbage grow to four times the live heap. This holds it to twice.
  setFlagsFromString('--heap-growing-percent=100');
  const stopRequested = untilStopSignal();
  const log = createProcessLog(config);
  // A start may hang on the network, and has no interaction to finish.
  const bot = await Promise.race([startBot(config, log), stopRequested]);
  if (!bot) return;
  print(`${bot.application.name} is online. Add it to a server with this link:\n${inviteLink(bot.application.id)}`);
  const failure = await Promise.race([stopRequested, bot.disconnected]);
  await bot.stop();
  log.info('Stopped.');
  if (failure) throw failure;
}

/** The bot gets settings of its own here, so it can touch neither the real token nor the real database. */
export async function runPlayground(port: number | undefined, print: (line: string) => void): Promise<void> {
  const stopRequested = untilStopSignal();
  const { startPlayground } = await import('../../playground/index.js');
  const playground = await startPlayground({
    port,
    startBot({ token, apiUrl }) {
      const config: Config = {
        token,
        apiUrl,
        databaseUrl: ':memory:',
        poolSize: DEFAULT_POOL_SIZE,
        logLevel: 'warn',
        checkPrograms: true,
      };
      return startBot(config, createProcessLog(config));
    },
  });
  print(`The playground is at ${playground.url}\nIts games last until you stop it, with Ctrl+C.`);
  await stopRequested;
  await playground.stop();
}
