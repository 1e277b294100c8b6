import { DiscordAPIError, HTTPError, REST, RESTJSONErrorCodes, type RESTOptions } from 'discord.js';
import { z } from 'zod';
import { MINUTE, SECOND } from '../time.js';

export interface Connection {
  readonly token: string;
  /** Left out, it is Discord itself. */
  readonly apiUrl: string | undefined;
}

/** Discord's answer to a post. */
export const sentMessage = z.object({ id: z.string() });

export function restOptions({ apiUrl }: Connection): Partial<RESTOptions> {
  // Every interaction token leaves a queue behind, which the library would keep for an hour.
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: MINUTE };
}

/** For calls made with the bot's token. */
export function botRest(connection: Connection): REST {
  return new REST(restOptions(connection)).setToken(connection.token);
}

/** For answers. Discord exempts them from the 50 calls a second, so they must not queue behind scoreboards. */
export function answerRest(connection: Connection): REST {
  return new REST({ ...restOptions(connection), globalRequestsPerSecond: Infinity, timeout: 10 * SECOND });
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
