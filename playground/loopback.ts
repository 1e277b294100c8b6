import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import type { z } from 'zod';

export const LOOPBACK = '127.0.0.1';

export interface Handlers {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void;
}

export interface LoopbackServer {
  readonly port: number;
  /** Attached after listening, since the handlers may need to know the port. */
  serve(handlers: Handlers): void;
  close(): Promise<void>;
}

/**
 * Any web page can send requests to 127.0.0.1. Its Origin gives it away, and so does its Host if it has pointed a
 * name of its own at this address.
 */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** An HTTP server that only this computer can reach, and that no other site's page can use. */
export async function listenOnLoopback(port: number): Promise<LoopbackServer> {
  // A client that reuses a connection just as it times out sees an error that real servers rarely give.
  const server = createServer({ keepAliveTimeout: 120_000 });
  await once(server.listen({ port, host: LOOPBACK, backlog: 4096 }), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    serve(handlers) {
      server.on('request', (request, response) => {
        if (isLocal(request)) handlers.request(request, response);
        else response.writeHead(403, { 'content-type': 'text/plain' }).end('Only local requests are served.\n');
      });
      server.on('upgrade', (request, stream, head) => {
        stream.on('error', () => stream.destroy());
        if (isLocal(request)) handlers.upgrade(request, stream, head);
        else stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      });
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** A WebSocket frame's JSON, or nothing if it is no JSON or has another shape. */
export function readFrame<Frame>(schema: z.ZodType<Frame>, source: string): Frame | undefined {
  try {
    return schema.parse(JSON.parse(source));
  } catch {
    return undefined;
  }
}
