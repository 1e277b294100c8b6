import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import { commands, definitions } from '../../commands/index.js';
import { createCardUpdater } from '../cards/updater.js';
import { fixedLanguageOf } from '../cli/language.js';
import { type Config, requireToken } from '../cli/settings.js';
import { openStore } from '../database/open.js';
import { botRest } from '../discord/rest.js';
import { sweep } from '../records/sweep.js';
import type { Runtime } from '../runtime.js';
import { SetupError } from '../setup-error.js';
import { MINUTE, SECOND } from '../time.js';
import { createWorkerPool } from '../workers/pool.js';
import { type Application, commandsToRegister, fetchApplication, HAS_ENDPOINT, Unreachable } from './application.js';
import { followDiscord } from './clock.js';
import { connect, createClient, holdsShardOf, isConnected } from './gateway.js';
import type { Log } from './log.js';
import { repeat } from './repeat.js';
import { route } from './router.js';

const REGISTER_WAIT_MS = 5 * SECOND;
const SWEEP_EVERY_MS = 10 * MINUTE;
/** How long a stop waits for calls that Discord has not answered. */
const GRACE_MS = 8 * SECOND;

export interface Bot {
  readonly application: Application;
  /** Resolves if Discord closes the connection for good. */
  readonly lost: Promise<SetupError>;
  /** Finishes the presses in hand, then closes everything. */
  stop(): Promise<void>;
}

/** Puts the parts together and connects them. If that fails, nothing is left open. */
async function tryToStart(config: Config, log: Log): Promise<Bot> {
  const connection = { token: requireToken(config), apiUrl: config.apiUrl };
  const fixedLanguage = fixedLanguageOf(config);
  const rest = botRest(connection);
  const clock = followDiscord(rest);
  const application = await fetchApplication(rest);
  if (application.hasEndpoint) throw new SetupError(HAS_ENDPOINT);
  const store = await openStore(config.databaseUrl, { poolSize: config.poolSize });
  const runtime: Runtime = { store, random: (limit) => randomInt(limit), now: clock.now };
  const client = createClient(connection, config.shards);
  const metrics = config.health && (await import('../cli/metrics.js')).createMetrics(runtime, [rest, client.rest]);
  const app = {
    runtime,
    log,
    fixedLanguage,
    operator: { privacyUrl: config.privacyUrl, contact: config.contact },
    workers: createWorkerPool(config, runtime, log),
    cards: createCardUpdater(runtime, { rest, applicationId: application.id }, log),
  };
  const idle = route(client, { app, commands, clock, watcher: metrics });
  const chores: (() => Promise<void>)[] = [];

  async function stop(): Promise<void> {
    await client.destroy();
    const finished = Promise.all([idle(), app.cards.stop(), ...chores.map((stopChore) => stopChore())]);
    await Promise.race([finished, sleep(GRACE_MS, undefined, { ref: false })]);
    await app.workers.stop();
    await store.close();
  }

  // Commands registered earlier still work, so a failure here is tried again and stops nothing.
  let registered = false;
  async function register(): Promise<void> {
    if (registered) return;
    await store.exclusively(async () => {
      const body = await commandsToRegister(client, application, definitions(fixedLanguage));
      if (!body) return;
      await client.rest.put(Routes.applicationCommands(application.id), { body });
      log.info('Registered the commands.');
    });
    registered = true;
  }

  try {
    if (config.health && metrics) {
      const { serveHealth } = await import('../cli/health.js');
      chores.push(await serveHealth(config.health, { store, metrics, isConnected: () => isConnected(client) }));
    }
    const firstTry = new Promise<void>((tried) => chores.push(repeat(MINUTE, log, () => register().finally(tried))));
    await Promise.race([firstTry, sleep(REGISTER_WAIT_MS, undefined, { ref: false })]);
    if (!registered) log.warn('The commands are not registered yet. The bot starts meanwhile.');
    const { lost } = await connect(client, connection.token, log);
    app.cards.start(({ guildId }) => holdsShardOf(client, guildId));
    chores.push(repeat(SWEEP_EVERY_MS, log, () => sweep(runtime)));
    return { application, lost, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Waits for Discord, for as long as it takes. Any other fault ends the start. */
export async function startBot(config: Config, log: Log): Promise<Bot> {
  for (let seconds = 1; ; seconds = Math.min(2 * seconds, 60)) {
    try {
      return await tryToStart(config, log);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      log.warn(`${error.message} Trying again in ${seconds} s.`);
      await sleep(seconds * SECOND);
    }
  }
}
