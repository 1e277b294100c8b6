import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, RateLimited } from '../errors.js';
import { timeOut } from '../interaction.js';
import type { Call, Failure, World } from '../world.js';
import { applicationRoutes } from './application-routes.js';
import { callbackRoute } from './callback-route.js';
import { channelRoutes } from './channel-routes.js';
import { type Route, readRequestBody } from './route.js';
import { webhookRoutes } from './webhook-routes.js';

const UNKNOWN_INTERACTION = 10062;
const MAX_CALLS = 10_000;
const INJECTED_RETRY_MS = 200;

interface Reply {
  readonly status: number;
  readonly body: object | undefined;
}

export class Rest {
  readonly #routes: readonly Route[];

  constructor(private readonly world: World) {
    this.#routes = [
      callbackRoute(world),
      ...webhookRoutes(world),
      ...channelRoutes(world),
      ...applicationRoutes(world),
      uploadRoute(world),
    ];
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [target = '', search] = (request.url ?? '').split('?');
    const call = { method: request.method ?? '', path: target.replace(/^\/api\/v10/, '').replaceAll('%40', '@') };
    if (this.world.calls.push(call) > MAX_CALLS) this.world.calls.splice(0, MAX_CALLS / 10);

    const oneWayMs = this.world.latencyMs / 2;
    const headers: Record<string, string> = {};
    let delayMs = 0;
    let reply: Reply;
    try {
      const content = await readRequestBody(request);
      const interference = this.world.intercept?.(call);
      if (interference && 'delayMs' in interference) delayMs = interference.delayMs;
      if (oneWayMs + delayMs > 0) await sleep(oneWayMs + delayMs, undefined, { ref: false });
      if (interference && 'status' in interference) throw this.#injected(call, interference);
      const { route, params } = this.#match(call, request.headers.authorization);
      const body = route.handle({ ...content, params, query: new URLSearchParams(search), replyHeaders: headers });
      reply = { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      reply = this.#refuse(error, call, headers, delayMs > 0);
    }
    if (oneWayMs > 0) await sleep(oneWayMs);
    const { status, body } = reply;
    const isFile = Buffer.isBuffer(body);
    if (body) headers['content-type'] = isFile ? 'application/octet-stream' : 'application/json';
    headers.date = new Date(this.world.clock.now()).toUTCString();
    response.writeHead(status, headers).end(isFile ? body : JSON.stringify(body));
  }

  #injected({ path }: Call, { status, code = 0 }: Failure): Error {
    if (status === 429) return new RateLimited(INJECTED_RETRY_MS);
    // Discord says this of an answer that came too late, and by then it has told the person so.
    const late = code === UNKNOWN_INTERACTION && this.world.interactions.get(path.split('/')[3] ?? '');
    if (late) timeOut(late);
    return new ApiError(status, code, `${status}: ${STATUS_CODES[status]}`);
  }

  #match({ method, path }: Call, authorization: string | undefined): { route: Route; params: string[] } {
    for (const route of this.#routes) {
      const match = route.method === method ? route.pattern.exec(path) : null;
      if (!match) continue;
      if (!route.open && authorization !== `Bot ${this.world.token}`) {
        throw new ApiError(401, 0, '401: Unauthorized');
      }
      return { route, params: match.slice(1) };
    }
    throw new ApiError(404, 0, '404: Not Found', 'The local Discord has no such route.');
  }

  #refuse(error: unknown, call: Call, headers: Record<string, string>, wasDelayed: boolean): Reply {
    if (error instanceof RateLimited) {
      const seconds = error.retryAfterMs / 1000;
      if (headers['x-ratelimit-bucket']) this.world.rateLimited += 1;
      Object.assign(headers, { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' });
      return { status: 429, body: { message: error.message, retry_after: seconds, global: false } };
    }
    const refusal = error instanceof ApiError ? error : new ApiError(500, 0, '500: Internal Server Error', `${error}`);
    // Lateness that `intercept` caused is not the bot's doing.
    const excused = wasDelayed && [UNKNOWN_INTERACTION, 40060, 50027].includes(refusal.code);
    if (refusal.fault !== undefined && !excused) {
      this.world.validator.record(`${call.method} ${call.path} (${refusal.code}): ${refusal.fault}`);
    }
    return { status: refusal.status, body: { message: refusal.message, code: refusal.code, errors: refusal.errors } };
  }
}

/** Stands in for Discord's CDN. */
function uploadRoute({ uploads }: World): Route {
  return {
    method: 'GET',
    pattern: /^\/attachments\/(\d+)\/[^/]*$/,
    open: true,
    handle({ params: [id = ''] }) {
      const file = uploads.get(id);
      if (!file) throw new ApiError(404, 0, '404: Not Found');
      return file.bytes;
    },
  };
}
