import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewaySessionStartLimit,
  type Client,
  Collection,
  Events,
  type IIdentifyThrottler,
  SimpleIdentifyThrottler,
  type WebSocketOptions,
} from 'discord.js';
import { MINUTE, SECOND } from '../time.js';
import type { Log } from './log.js';

/** The manager from @discordjs/ws, which discord.js hides behind a class of the same name. */
type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

/** An identify counts toward a shard's backoff for this long. */
export const RECENT_IDENTIFY_MS = 15 * MINUTE;

/** The wait after so many failures in a row: 1 second, then 2, 4 and so on, up to a minute. */
export function backoffMs(failures: number): number {
  return Math.min(2 ** (failures - 1) * SECOND, MINUTE);
}

/**
 * Discord resets a token that uses up its identifies (logins) for the day. A shard that keeps identifying backs off.
 * Once half of the day's are gone, the rest are spread over the time that is left, which also slows a crash loop.
 */
export function identifyDelayMs(limit: APIGatewaySessionStartLimit, shardCount: number, recentCount: number): number {
  const backoff = recentCount < 2 ? 0 : Math.min(2 ** recentCount * 2.5 * SECOND, 2 * MINUTE);
  if (limit.remaining >= limit.total / 2) return backoff;
  return Math.max(backoff, limit.reset_after * Math.min(1, (2 * shardCount) / limit.remaining));
}

/** discord.js asks this before every identify. By itself, it only keeps them 5 seconds apart. */
export async function createIdentifyThrottler(manager: Manager, log: Log): Promise<IIdentifyThrottler> {
  let gateway = await manager.fetchGatewayInformation();
  const spacing = new SimpleIdentifyThrottler(gateway.session_start_limit.max_concurrency);
  let recent: { shard: number; at: number }[] = [];
  /** A delay outlives its connection, or a gateway that closes idle connections would restart it for ever. */
  const delays = new Collection<number, Promise<void>>();

  async function delay(shard: number): Promise<void> {
    // discord.js identifies anyway if the throttler throws, so the last known limit has to do.
    gateway = await manager.fetchGatewayInformation(true).catch(() => gateway);
    const limit = gateway.session_start_limit;
    recent = recent.filter(({ at }) => at > performance.now() - RECENT_IDENTIFY_MS);
    const recentCount = recent.filter((identify) => identify.shard === shard).length;
    const ms = identifyDelayMs(limit, await manager.getShardCount(), recentCount);
    if (ms === 0) return;
    const facts = { shard, remaining: limit.remaining, seconds: Math.round(ms / SECOND) };
    log.warn(facts, 'Waiting before the next login, to stay under Discord’s daily limit.');
    await sleep(ms);
  }

  return {
    async waitForIdentify(shard: number, connectionClosed: AbortSignal): Promise<void> {
      await delays.ensure(shard, delay);
      connectionClosed.throwIfAborted();
      await spacing.waitForIdentify(shard, connectionClosed);
      connectionClosed.throwIfAborted();
      delays.delete(shard);
      recent.push({ shard, at: performance.now() });
    },
  };
}

/**
 * A shard reconnects by itself, twice a second, even after `client.destroy()`. discord.js has no option for a backoff,
 * but a shard awaits `retrieveSessionInfo` before it opens a connection, so the wait goes there.
 */
export function backOffReconnects(client: Client, { options }: Manager, log: Log): void {
  const closesInARow = new Map<number, number>();
  const reconnecting = new Set<number>();
  client.on(Events.ShardReady, (shard) => closesInARow.delete(shard));
  client.on(Events.ShardResume, (shard) => closesInARow.delete(shard));
  client.on(Events.ShardReconnecting, (shard) => reconnecting.add(shard));

  async function waitToReconnect(shard: number): Promise<void> {
    const failures = closesInARow.get(shard) ?? 0;
    closesInARow.set(shard, failures + 1);
    if (failures > 0) {
      log.warn({ shard }, `Discord's gateway is not available. Trying again in ${backoffMs(failures) / SECOND} s.`);
      await sleep(backoffMs(failures));
    }
    const isDestroyed = client.token === null;
    if (isDestroyed) await new Promise(() => {});
  }

  const { retrieveSessionInfo } = options;
  options.retrieveSessionInfo = (shard) =>
    reconnecting.delete(shard)
      ? waitToReconnect(shard).then(() => retrieveSessionInfo(shard))
      : retrieveSessionInfo(shard);
}
