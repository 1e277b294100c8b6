import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { commands } from '../commands/index.js';
import { type Config, requireToken } from './cli/settings.js';
import { type Application, fetchApplication, HAS_ENDPOINT, registerCommands } from './discord/application.js';
import { createGateway } from './discord/gateway.js';
import { createPainter } from './discord/picture/painter.js';
import { createPublisher } from './discord/publisher.js';
import { answerRest, botRest } from './discord/rest.js';
import { createRouter } from './discord/router.js';
import type { Log } from './log.js';
import type { Runtime } from './play/runtime.js';
import { sweep } from './records/sweep.js';
import { repeat } from './repeat.js';
import { SetupError } from './setup-error.js';
import { openStore } from './store/open.js';
import { MINUTE, SECOND } from './time.js';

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
export async function startBot(config: Config, log: Log): Promise<Bot> {
  const connection = { token: requireToken(config), apiUrl: config.apiUrl };
  const [rest, answers] = [botRest(connection), answerRest(connection)];
  const application = await fetchApplication(rest);
  if (application.hasEndpoint) throw new SetupError(HAS_ENDPOINT);
  const store = await openStore(config.databaseUrl);
  const runtime: Runtime = { store, random: (limit) => randomInt(limit), now: Date.now };
  const metrics = config.health && (await import('./cli/metrics.js')).createMetrics(runtime, [rest, answers]);

  const painter = createPainter(log);
  const publisher = createPublisher(runtime, rest, log);
  const router = createRouter({ commands, rest: answers, log, watcher: metrics, runtime, publisher, painter });
  const gateway = createGateway(connection, config.shards, log, router.receive);
  const chores: (() => Promise<void>)[] = [];

  async function stop(): Promise<void> {
    painter.stop();
    await gateway.close();
    const finished = Promise.all([router.idle(), publisher.stop(), ...chores.map((stopChore) => stopChore())]);
    await Promise.race([finished, sleep(GRACE_MS, undefined, { ref: false })]);
    await store.close();
  }

  // Commands registered earlier still work, so a failure here is tried again and stops nothing.
  let registered = false;
  async function register(): Promise<void> {
    if (registered) return;
    if (await store.exclusively(() => registerCommands(rest, application, commands)))
      log.info('Registered the commands.');
    registered = true;
  }

  try {
    if (config.health && metrics) {
      const { serveHealth } = await import('./cli/health.js');
      chores.push(await serveHealth(config.health, { store, gateway, metrics }));
    }
    const firstTry = new Promise<void>((tried) => chores.push(repeat(MINUTE, log, () => register().finally(tried))));
    await Promise.race([firstTry, sleep(REGISTER_WAIT_MS, undefined, { ref: false })]);
    if (!registered) log.warn('The commands are not registered yet. The bot starts meanwhile.');
    await gateway.connect();
  } catch (error) {
    await stop();
    throw error;
  }
  publisher.start(({ guildId }) => gateway.holds(guildId));
  chores.push(repeat(SWEEP_EVERY_MS, log, () => sweep(runtime)));
  return { application, lost: gateway.lost, stop };
}
