import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Events, GatewayCloseCodes, Options, Routes, ShardClientUtil, Status } from 'discord.js';
import { z } from 'zod';
import { type Connection, restOptions } from '../discord/rest.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { SECOND } from '../time.js';
import { TOKEN_REJECTED, Unreachable } from './application.js';
import type { Log } from './log.js';

export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

const gatewaySchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

export function createClient(connection: Connection, shards?: Shards): Client {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    // Interactions need no intent, and without any the bot hears nothing that people say.
    intents: [],
    // Discord exempts answers from its 50 calls a second, though the library counts their edits.
    rest: { ...restOptions(connection), globalRequestsPerSecond: Infinity, timeout: 10 * SECOND },
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
    // Views are in the API's own shape already.
    jsonTransformer: (view) => view,
  });
  client.rest.setToken(connection.token);
  return client;
}

function fatalClose(code: number): SetupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new SetupError(TOKEN_REJECTED);
  const aboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = aboutShards ? 'correct SHARD_COUNT and SHARD_IDS, or remove both' : 'upgrade Wayfinder';
  return new SetupError(`Discord closed the connection for good (${code} ${GatewayCloseCodes[code]}): ${fix}.`);
}

/**
 * Discord resets a token that uses up its logins for the day. Once half are gone, the rest are spread over the time
 * that is left, so that no crash loop can get there.
 */
async function spareLogins(client: Client, log: Log): Promise<void> {
  const { shards, session_start_limit: limit } = gatewaySchema.parse(await client.rest.get(Routes.gatewayBot()));
  if (limit.remaining >= limit.total / 2) return;
  const logins = Math.max(shards, client.options.shardCount ?? 1);
  const waitMs = limit.reset_after * Math.min(1, (2 * logins) / limit.remaining);
  log.warn(
    { remaining: limit.remaining, seconds: Math.round(waitMs / SECOND) },
    'Half of today’s logins are used, so this one waits.',
  );
  await sleep(waitMs);
}

/** Logs in. `lost` resolves, with the reason, if Discord later closes the connection for good. */
export async function connect(client: Client, token: string, log: Log): Promise<{ lost: Promise<SetupError> }> {
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client reported an error.'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway reported an error.'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed.'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway connection resumed.'));
  const lost = new Promise<SetupError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code))),
  );
  const login = spareLogins(client, log)
    .then(() => client.login(token))
    .then(
      () => undefined,
      (error: unknown) =>
        new Unreachable(`Discord's gateway did not let the bot in (${reasonOf(error)}): run wayfinder doctor.`),
    );
  const failure = await Promise.race([lost, login]);
  if (failure) throw failure;
  return { lost };
}

/** `client.isReady()` stays true after a connection has dropped. */
export function isConnected({ ws }: Client): boolean {
  return ws.shards.size > 0 && ws.shards.every(({ status }) => status === Status.Ready);
}

/** Whether this process has the server's shard. What has no server belongs to shard 0. */
export function holdsShardOf({ ws, options }: Client, guildId: string): boolean {
  return ws.shards.has(ShardClientUtil.shardIdForGuildId(guildId || '0', options.shardCount ?? 1));
}
