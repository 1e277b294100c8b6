import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { isWritable } from '../database/events.js';
import type { Store } from '../database/store.js';
import { reasonOf, SetupError } from '../setup-error.js';
import type { Metrics } from './metrics.js';
import type { Config } from './settings.js';

interface Watched {
  readonly store: Store;
  isConnected(): boolean;
  readonly metrics: Metrics;
}

async function answer(path: string | undefined, watched: Watched, response: ServerResponse): Promise<void> {
  const { store, isConnected, metrics } = watched;
  const send = (status: number, type: string, body: string): void =>
    void response.writeHead(status, { 'content-type': type }).end(body);
  if (path === '/metrics') return send(200, metrics.registry.contentType, await metrics.registry.metrics());
  if (path !== '/healthz') return send(404, 'text/plain', 'There are /healthz and /metrics.\n');
  const health = { database: await isWritable(store), gateway: isConnected() };
  send(health.database && health.gateway ? 200 : 503, 'application/json', `${JSON.stringify(health)}\n`);
}

/** Gives the function that closes the server. */
export async function serveHealth(
  { host, port }: NonNullable<Config['health']>,
  watched: Watched,
): Promise<() => Promise<void>> {
  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0], watched, response).catch(() => response.writeHead(500).end());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new SetupError(
      `The health server cannot listen on ${host}:${port} (${reasonOf(error)}): change HEALTH_PORT or HEALTH_HOST.`,
    );
  }
  return async () => {
    server.close();
    server.closeAllConnections();
  };
}
