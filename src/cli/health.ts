import { once } from 'node:events';
import { createServer } from 'node:http';
import { reasonOf, SetupError } from '../setup-error.js';
import { isWritable } from '../store/ping.js';
import type { Store } from '../store/store.js';
import type { Metrics } from './metrics.js';
import type { Config } from './settings.js';

interface Watched {
  readonly store: Store;
  isConnected(): boolean;
  readonly metrics: Metrics;
}

interface Page {
  readonly status: number;
  readonly type: string;
  readonly body: string;
}

async function pageAt(path: string | undefined, { store, isConnected, metrics }: Watched): Promise<Page> {
  if (path === '/metrics')
    return { status: 200, type: metrics.registry.contentType, body: await metrics.registry.metrics() };
  if (path !== '/healthz') return { status: 404, type: 'text/plain', body: 'There are /healthz and /metrics.\n' };
  const health = { database: await isWritable(store), gateway: isConnected() };
  return {
    status: health.database && health.gateway ? 200 : 503,
    type: 'application/json',
    body: `${JSON.stringify(health)}\n`,
  };
}

/** Gives the function that closes the server. */
export async function serveHealth(
  { host, port }: NonNullable<Config['health']>,
  watched: Watched,
): Promise<() => Promise<void>> {
  const server = createServer((request, response) => {
    pageAt(request.url?.split('?')[0], watched).then(
      ({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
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
