import {
  Client,
  Events,
  GatewayCloseCodes,
  Options,
  ShardClientUtil,
  SimpleShardingStrategy,
  Status,
} from 'discord.js';
import { type Connection, restOptions } from '../discord/rest.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { SECOND } from '../time.js';
import { TOKEN_REJECTED, UnreachableError } from './application.js';
import { backOffReconnects, createIdentifyThrottler } from './backoff.js';
import type { Log } from './log.js';

export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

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

/** A failed first handshake would make `login()` destroy the client, although the shard goes on to reconnect. */
class KeepTryingStrategy extends SimpleShardingStrategy {
  override async connect(): Promise<void> {
    // The client reports the same error as an event.
    super.connect().catch(() => {});
  }
}

function fatalClose(code: number): SetupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new SetupError(TOKEN_REJECTED);
  const aboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = aboutShards ? 'correct SHARD_COUNT and SHARD_IDS, or remove both' : 'upgrade Wayfinder';
  return new SetupError(`Discord closed the connection for good (${code} ${GatewayCloseCodes[code]}): ${fix}.`);
}

/**
 * Logs in, and waits until every shard is ready, however long the gateway is down.
 * `disconnected` resolves, with the reason, if Discord later closes the connection for good.
 */
export async function connect(client: Client, token: string, log: Log): Promise<{ disconnected: Promise<SetupError> }> {
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client reported an error.'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway reported an error.'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed.'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway connection resumed.'));
  const ready = new Promise<void>((resolve) => client.once(Events.ClientReady, () => resolve()));
  const disconnected = new Promise<SetupError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code))),
  );
  client.options.ws = {
    ...client.options.ws,
    buildIdentifyThrottler: (manager) => createIdentifyThrottler(manager, log),
    buildStrategy(manager) {
      backOffReconnects(client, manager, log);
      return new KeepTryingStrategy(manager);
    },
  };
  // This fails only before any shard has connected, so a second try cannot make a second session.
  await client.login(token).catch((error: unknown) => {
    throw new UnreachableError(`The bot could not log in to Discord (${reasonOf(error)}).`);
  });
  const failure = await Promise.race([ready, disconnected]);
  if (failure) throw failure;
  return { disconnected };
}

/** `client.isReady()` stays true after a connection has dropped. */
export function isConnected({ ws }: Client): boolean {
  return ws.shards.size > 0 && ws.shards.every(({ status }) => status === Status.Ready);
}

/** Whether this process has the server's shard. What has no server belongs to shard 0. */
export function hasShardOf({ ws, options }: Client, guildId: string): boolean {
  return ws.shards.has(ShardClientUtil.shardIdForGuildId(guildId || '0', options.shardCount ?? 1));
}
