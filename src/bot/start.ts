import { randomInt } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type REST, Routes } from 'discord.js';
import { commands, definitions } from '../../commands/index.js';
import { createCardUpdater } from '../cards/updater.js';
import { type Config, requireToken, whyChecksAreOff } from '../cli/settings.js';
import { openStore } from '../database/open.js';
import type { App } from '../discord/context.js';
import { botRest } from '../discord/rest.js';
import { type CheckQueue, createCheckQueue } from '../exercises/queue.js';
import { trackLiveBoards } from '../play/live-boards.js';
import { createSandbox } from '../programs/sandbox/sandbox.js';
import type { Runtime } from '../runtime.js';
import { SetupError } from '../setup-error.js';
import { MINUTE, SECOND } from '../time.js';
import { createWorkerPool } from '../workers/pool.js';
import {
  type Application,
  commandsToRegister,
  fetchApplication,
  fixedLanguageOf,
  HAS_ENDPOINT,
  UnreachableError,
} from './application.js';
import { backoffMs } from './backoff.js';
import { followDiscord } from './clock.js';
import { connect, createClient, hasShardOf, isConnected } from './gateway.js';
import type { Log } from './log.js';
import { repeat } from './repeat.js';
import { route } from './router.js';
import { startScheduler } from './scheduler.js';

export interface Bot {
  readonly application: Application;
  /** Resolves if Discord closes the connection for good. */
  readonly disconnected: Promise<SetupError>;
  /** Finishes the interactions in progress, then closes everything. It takes less than 8 seconds. */
  stop(): Promise<void>;
}

/** Waits for Discord, for as long as it takes. Any other fault ends the start. */
export async function startBot(config: Config, log: Log): Promise<Bot> {
  for (let failures = 1; ; failures++) {
    try {
      return await tryToStart(config, log);
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
      log.warn(`${error.message} Trying again in ${backoffMs(failures) / SECOND} s.`);
      await sleep(backoffMs(failures));
    }
  }
}

/** Puts the parts together and connects them. If that fails, nothing is left open. */
async function tryToStart(config: Config, log: Log): Promise<Bot> {
  const connection = { token: requireToken(config), apiUrl: config.apiUrl };
  const fixedLanguage = fixedLanguageOf(config.language);
  const rest = botRest(connection);
  const clock = followDiscord(rest);
  const application = await fetchApplication(rest);
  if (application.hasEndpoint) throw new SetupError(HAS_ENDPOINT);

  const store = await openStore(config.databaseUrl, { poolSize: config.poolSize, isForBot: true, log });
  const runtime: Runtime = { store, random: (limit) => randomInt(limit), now: clock.now };
  const workers = createWorkerPool(config, runtime, log);
  const cards = createCardUpdater(runtime, workers, { rest, applicationId: application.id }, log);
  const operator = { privacyUrl: config.privacyUrl, contact: config.contact };
  // With a client of its own, a crowd's old boards delay no card.
  const boards = trackLiveBoards(runtime, botRest(connection), application.id, log);
  const checks = openChecks(config, runtime, log);
  const app = { runtime, rest, log, fixedLanguage, operator, workers, cards, boards, checks };
  const client = createClient(connection, config.shards);
  // On a dead link, closing a connection waits for an answer that never comes, so every wait has a limit.
  const onStop: (() => unknown)[] = [
    () => waitAtMost(SECOND, client.destroy()),
    () => cards.stop(),
    () => checks?.stop(),
  ];

  async function stop(): Promise<void> {
    const finished = Promise.all(onStop.map((stopPart) => stopPart()));
    await waitAtMost(6 * SECOND, finished);
    // Whoever still waits for a job is told to try again, and is not left with a spinner.
    await waitAtMost(SECOND, Promise.all([workers.stop(), finished]));
    await waitAtMost(SECOND / 2, store.close());
  }

  try {
    const { health } = config;
    const monitoring =
      health && (await (await import('./monitoring.js')).startMonitoring(health, runtime, client, rest));
    if (monitoring) onStop.push(monitoring.stop);
    onStop.push(route(client, { app, commands, clock, watcher: monitoring?.watcher }));

    onStop.push(await startRegistering(client.rest, application, app));
    const { disconnected } = await connect(client, connection.token, log);
    const isOurs = ({ guildId }: { readonly guildId: string }): boolean => hasShardOf(client, guildId);
    onStop.push(startScheduler(app, { isOurs, isOnline: () => isConnected(client) }));
    cards.start(isOurs);
    return { application, disconnected, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The sandbox's process starts only when the first program is handed in. */
function openChecks(config: Config, { now }: Runtime, log: Log): CheckQueue | undefined {
  const reason = whyChecksAreOff(config);
  if (!reason) return createCheckQueue(createSandbox(), now);
  log.info(`Programs are not checked. ${reason}`);
  return undefined;
}

/**
 * Commands registered earlier still work, so a failure is tried again each minute, and delays the start only briefly.
 * Returns the function that stops trying.
 */
async function startRegistering(rest: REST, application: Application, app: App): Promise<() => Promise<void>> {
  const { runtime, fixedLanguage, log } = app;
  let isRegistered = false;
  async function register(): Promise<void> {
    if (isRegistered) return;
    await runtime.store.exclusively(async () => {
      const body = await commandsToRegister(rest, application, definitions(fixedLanguage));
      if (!body) return;
      await rest.put(Routes.applicationCommands(application.id), { body });
      log.info('Registered the commands.');
    });
    isRegistered = true;
  }

  const tries = new EventEmitter();
  const stop = repeat(MINUTE, log, () => register().finally(() => tries.emit('ended')));
  await waitAtMost(5 * SECOND, once(tries, 'ended'));
  if (!isRegistered) log.warn('The commands are not registered yet. The bot starts meanwhile.');
  return stop;
}

function waitAtMost(ms: number, promise: Promise<unknown>): Promise<unknown> {
  return Promise.race([promise, sleep(ms, undefined, { ref: false })]);
}
