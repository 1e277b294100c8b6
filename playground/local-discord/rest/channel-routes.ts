import { PermissionFlagsBits } from 'discord.js';
import { ApiError, invalidBody, RateLimited, unknownMessage } from '../errors.js';
import { allows, type Channel, isThread, type Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import { applyDraft, type Draft, readDraft } from './draft.js';
import type { Route, RouteRequest } from './route.js';

const WRITES_PER_WINDOW = 5;
const WINDOW_MS = 5000;
const NONCE_LIFE_MS = 3 * 60_000;
const ONE_MESSAGE = /^\/channels\/(\d+)\/messages\/(\d+)$/;

/** Five writes in five seconds for each channel. */
class ChannelRateLimit {
  readonly #windows = new Map<string, { endsAt: number; used: number }>();

  /** Counts one write and describes the bucket in `headers`. Throws when the write is one too many. */
  spend(channelId: string, now: number, headers: Record<string, string>): void {
    const running = this.#windows.get(channelId);
    const window = running && running.endsAt > now ? running : { endsAt: now + WINDOW_MS, used: 0 };
    this.#windows.set(channelId, window);
    window.used += 1;
    headers['x-ratelimit-bucket'] = 'channel-writes';
    headers['x-ratelimit-limit'] = String(WRITES_PER_WINDOW);
    headers['x-ratelimit-remaining'] = String(Math.max(0, WRITES_PER_WINDOW - window.used));
    headers['x-ratelimit-reset'] = String(window.endsAt / 1000);
    headers['x-ratelimit-reset-after'] = String((window.endsAt - now) / 1000);
    if (window.used > WRITES_PER_WINDOW) throw new RateLimited(window.endsAt - now);
  }
}

/** What the bot does in channels with its own token. */
export function channelRoutes(world: World): Route[] {
  const { history, validator } = world;
  const rateLimit = new ChannelRateLimit();
  const nonces = new Map<string, Message>();

  const route = (
    method: string,
    pattern: RegExp,
    act: (channel: Channel, request: RouteRequest) => object | undefined,
  ): Route => ({
    method,
    pattern,
    handle(request) {
      const channel = reachableChannel(world, request);
      if (method !== 'GET' && validator.strict) rateLimit.spend(channel.id, world.clock.now(), request.replyHeaders);
      return act(channel, request);
    },
  });

  function post(channel: Channel, request: RouteRequest): Message {
    requirePermission(
      channel,
      isThread(channel) ? PermissionFlagsBits.SendMessagesInThreads : PermissionFlagsBits.SendMessages,
    );
    const draft = permittedDraft(world, channel, request);
    for (const [key, message] of nonces) {
      if (world.clock.now() - message.createdAt < NONCE_LIFE_MS) break;
      nonces.delete(key);
    }
    const nonce = draft.body.nonce?.toString();
    const earlier = nonce !== undefined && draft.body.enforce_nonce ? nonces.get(nonce) : undefined;
    // A repeat gets the first message back even if that has since been deleted: the harder case for a bot.
    if (earlier) return history.get(earlier.id) ?? earlier;
    const message = history.add(applyDraft(world, draft), { channelId: channel.id });
    if (nonce !== undefined) nonces.set(nonce, message);
    return message;
  }

  return [
    route('GET', /^\/channels\/(\d+)$/, channelPayload),
    route('POST', /^\/channels\/(\d+)\/messages$/, (channel, request) => messagePayload(post(channel, request))),
    route('GET', ONE_MESSAGE, (channel, request) => {
      requirePermission(channel, PermissionFlagsBits.ReadMessageHistory);
      return messagePayload(publicMessage(world, request));
    }),
    route('PATCH', ONE_MESSAGE, (channel, request) => {
      const message = publicMessage(world, request);
      return messagePayload(history.edit(message, applyDraft(world, permittedDraft(world, channel, request), message)));
    }),
    route('DELETE', ONE_MESSAGE, (_channel, request) => void history.delete(publicMessage(world, request).id)),
  ];
}

function reachableChannel(world: World, { params: [channelId = ''] }: RouteRequest): Channel {
  const channel = world.channels.get(channelId);
  if (!channel) throw new ApiError(404, 10003, 'Unknown Channel');
  if (!channel.hasBot) throw new ApiError(403, 50001, 'Missing Access', 'The bot is not a member there.');
  if (!channel.accessible || !allows(channel.botPermissions, PermissionFlagsBits.ViewChannel)) {
    throw new ApiError(403, 50001, 'Missing Access');
  }
  return channel;
}

function requirePermission(channel: Channel, permission: bigint): void {
  if (!allows(channel.botPermissions, permission)) throw new ApiError(403, 50013, 'Missing Permissions');
}

function permittedDraft(world: World, channel: Channel, { json, uploads }: RouteRequest): Draft {
  const draft = readDraft(world.validator, json, uploads);
  if (draft.ephemeral) throw invalidBody('flags: only an answer to an interaction can be ephemeral.');
  if (draft.body.embeds?.length) requirePermission(channel, PermissionFlagsBits.EmbedLinks);
  if (uploads.length > 0) requirePermission(channel, PermissionFlagsBits.AttachFiles);
  return draft;
}

function publicMessage(world: World, { params: [channelId, messageId = ''] }: RouteRequest): Message {
  const message = world.history.get(messageId);
  if (!message) throw unknownMessage();
  if (message.channelId !== channelId) throw unknownMessage('The message is in another channel.');
  if (message.privateTo !== undefined) throw unknownMessage('Channel routes cannot reach an ephemeral message.');
  return message;
}
