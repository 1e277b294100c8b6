import { DiscordAPIError, HTTPError, REST, RESTJSONErrorCodes, type RESTOptions } from 'discord.js';
import { MINUTE, SECOND } from '../time.js';

export interface Connection {
  readonly token: string;
  /** Left out, it is Discord itself. */
  readonly apiUrl: string | undefined;
}

export function restOptions({ apiUrl }: Connection): Partial<RESTOptions> {
  // Every interaction token leaves a queue behind, which the library would keep for an hour.
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: MINUTE };
}

/**
 * For calls that answer no interaction, under Discord's 50 calls a second. A call that hangs, or an edit that is told to wait,
 * fails at once: by the next try there is something newer to send.
 */
export function botRest(connection: Connection): REST {
  return new REST({
    ...restOptions(connection),
    timeout: 4 * SECOND,
    retries: 0,
    rejectOnRateLimit: ({ global, method, retryAfter }) => !global && (method === 'PATCH' || retryAfter > 6 * SECOND),
  }).setToken(connection.token);
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

export function isBlockedByAutoMod(error: unknown): boolean {
  return hasCode(
    error,
    RESTJSONErrorCodes.MessageWasBlockedByAutomaticModeration,
    RESTJSONErrorCodes.MessageBlockedByHarmfulLinksFilter,
  );
}

/** The HTTP status, if Discord answered at all. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
}
