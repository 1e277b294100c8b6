import { Client, Events, GatewayCloseCodes, GatewayDispatchEvents, Options, ShardClientUtil, Status } from 'discord.js';
import type { Log } from '../log.js';
import { reasonOf, SetupError } from '../setup-error.js';
import { TOKEN_REJECTED } from './application.js';
import { type Connection, restOptions } from './rest.js';

export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export interface Gateway {
  connect(): Promise<void>;
  /** Resolves, with the reason, when Discord has closed the connection for good. */
  readonly lost: Promise<SetupError>;
  isConnected(): boolean;
  /** Whether this process holds the server's shard. */
  holds(guildId: string): boolean;
  close(): Promise<void>;
}

function fatalClose(code: number): SetupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new SetupError(TOKEN_REJECTED);
  const aboutShards = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const fix = aboutShards ? 'correct SHARD_COUNT and SHARD_IDS, or remove both' : 'upgrade Wayfinder';
  return new SetupError(`Discord closed the connection for good (${code} ${GatewayCloseCodes[code]}): ${fix}.`);
}

export function createGateway(
  connection: Connection,
  shards: Shards | undefined,
  log: Log,
  receive: (interaction: unknown) => void,
): Gateway {
  const onlyTheBot = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    // Interactions need no intent, and without any the bot hears nothing that people say.
    intents: [],
    rest: restOptions(connection),
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: onlyTheBot, GuildMemberManager: onlyTheBot }),
  });

  // The client's own event is held back until every shard is ready, which can outlast the 3 seconds.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client reported an error.'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'The gateway reported an error.'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed.'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway connection resumed.'));
  const lost = new Promise<SetupError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code))),
  );

  return {
    lost,
    async connect(): Promise<void> {
      const explain = (error: unknown): SetupError =>
        new SetupError(
          `Discord's gateway did not let the bot in (${reasonOf(error)}): run wayfinder doctor, then try again.`,
        );
      const failure = await Promise.race([lost, client.login(connection.token).then(() => undefined, explain)]);
      if (failure) throw failure;
    },
    // `client.isReady()` stays true after a connection has dropped.
    isConnected: () => client.ws.shards.size > 0 && client.ws.shards.every(({ status }) => status === Status.Ready),
    holds: (guildId) =>
      client.ws.shards.has(ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1)),
    close: () => client.destroy(),
  };
}
