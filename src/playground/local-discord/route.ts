import type { RequestBody } from './request-body.js';

export interface RouteRequest extends RequestBody {
  /** What the route's pattern captured. */
  readonly params: readonly (string | undefined)[];
  readonly query: URLSearchParams;
  /** Headers to send with the answer, whether it succeeds or not. */
  readonly replyHeaders: Record<string, string>;
}

export interface Route {
  readonly method: string;
  readonly pattern: RegExp;
  /** An interaction's token in the path stands in for the bot's. */
  readonly byInteractionToken?: boolean;
  /** Returns the JSON to answer with, or nothing for a 204. */
  handle(request: RouteRequest): object | undefined;
}
