import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { type Client, type REST, RESTEvents } from 'discord.js';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { isWritable } from '../database/events.js';
import { findLiveContests } from '../play/competition.js';
import type { Runtime } from '../runtime.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { SECOND } from '../time.js';
import { isConnected } from './gateway.js';
import type { AnswerWatcher } from './router.js';

const DEADLINE_MS = 3 * SECOND;

interface Metrics extends AnswerWatcher {
  readonly registry: Registry;
}

function createMetrics(runtime: Runtime, clients: readonly REST[]): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const answerTime = new Histogram({
    name: 'wayfinder_answer_seconds',
    help: 'From an interaction arriving until Discord has taken its first answer.',
    buckets: [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const lateAnswers = new Counter({
    name: 'wayfinder_late_answers_total',
    help: 'Answers that missed the 3 seconds.',
    registers,
  });
  const errors = new Counter({
    name: 'wayfinder_discord_errors_total',
    help: 'Error responses from Discord.',
    labelNames: ['status'],
    registers,
  });
  new Gauge({
    name: 'wayfinder_open_contests',
    help: 'Contests that are open or scheduled, in the whole database.',
    registers,
    // The other figures matter most while the database is down, so its failure must not fail the scrape.
    async collect(): Promise<void> {
      this.set(
        await runtime.store.read(findLiveContests).then(
          ({ length }) => length,
          () => Number.NaN,
        ),
      );
    },
  });
  for (const rest of clients)
    rest.on(RESTEvents.Response, (_, { status }) => void (status >= 400 && errors.inc({ status })));

  return {
    registry,
    answered(ms: number): void {
      answerTime.observe(ms / SECOND);
      if (ms > DEADLINE_MS) lateAnswers.inc();
    },
    missed: () => lateAnswers.inc(),
  };
}

export interface Monitoring {
  readonly watcher: AnswerWatcher;
  stop(): void;
}

/** Serves `/healthz` and `/metrics`. */
export async function startMonitoring(
  { host, port }: { readonly host: string; readonly port: number },
  runtime: Runtime,
  client: Client,
  rest: REST,
): Promise<Monitoring> {
  const { registry, ...watcher } = createMetrics(runtime, [rest, client.rest]);

  async function answer(path: string | undefined, response: ServerResponse): Promise<void> {
    const send = (status: number, type: string, body: string): void =>
      void response.writeHead(status, { 'content-type': type }).end(body);
    if (path === '/metrics') return send(200, registry.contentType, await registry.metrics());
    if (path !== '/healthz') return send(404, 'text/plain', 'There are /healthz and /metrics.\n');
    const health = { database: await isWritable(runtime.store), gateway: isConnected(client) };
    send(health.database && health.gateway ? 200 : 503, 'application/json', `${JSON.stringify(health)}\n`);
  }

  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0], response).catch(() => response.writeHead(500).end());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      `The health server cannot listen on ${host}:${port} (${reasonOf(error)}): change HEALTH_PORT or HEALTH_HOST.`,
    );
  }
  return { watcher, stop: () => server.close().closeAllConnections() };
}
