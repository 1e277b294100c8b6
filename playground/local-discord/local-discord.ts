import { randomBytes } from 'node:crypto';
import { LOOPBACK, type LoopbackServer, listenOnLoopback } from '../loopback.js';
import { Clock } from './clock.js';
import type { Command } from './commands.js';
import { Gateway } from './gateway.js';
import { History } from './history.js';
import { timeOut } from './interaction.js';
import {
  BOT_PERMISSIONS,
  type Channel,
  type ChannelKind,
  type Message,
  STUDENT_PERMISSIONS,
  TEACHER_PERMISSIONS,
  type UploadedFile,
  VISITOR_PERMISSIONS,
} from './model.js';
import { APPLICATION_ID } from './payloads.js';
import { Person } from './person.js';
import { Rest } from './rest/rest.js';
import { Seat } from './seat.js';
import { Validator } from './validator.js';
import type { Call, Intercept, World } from './world.js';

/** With two shards, these fall on shard 0 and shard 1. */
const GUILD_IDS = [String(300_000_000_000n << 22n), String(300_000_000_001n << 22n)] as const;

export interface LocalDiscordOptions {
  /** The round trip to Discord: events, requests and responses each take half of it. */
  readonly latencyMs?: number;
  /** False skips message validation and rate limits, so that a benchmark measures the bot. */
  readonly strict?: boolean;
  /** How many public messages a channel keeps, how many private ones for each person, and how many uploads stay. */
  readonly historyLimit?: number;
  readonly recommendedShards?: number;
  /** How long the bot has for its first answer, in real time. Left out, it is Discord's 3 seconds. */
  readonly deadlineMs?: number;
  readonly tokenLifeMs?: number;
  /** The time on Discord's clock at the start, in ms. Left out, it is the machine's. */
  readonly now?: number;
}

export interface ChannelOptions {
  readonly kind?: ChannelKind;
  readonly name?: string;
  /** An id that is not in `guildIds` is a server without the bot, reached by a user install. */
  readonly guildId?: string;
  readonly parentId?: string;
  readonly botPermissions?: bigint;
  readonly guildLocale?: string;
  readonly forcesPrivate?: boolean;
}

export interface PersonOptions {
  readonly name: string;
  readonly teacher?: boolean;
  readonly channel: Channel;
  readonly locale?: string;
}

/** Discord's gateway and REST API on loopback, and people to use the bot that connects to them. */
export class LocalDiscord implements World {
  readonly apiUrl: string;
  readonly gatewayUrl: string;
  /** Shaped like a real token, and good for nothing but this instance. */
  readonly token: string = [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');
  readonly guildIds: readonly [string, string] = GUILD_IDS;
  readonly recommendedShards: number;
  readonly deadlineMs: number;
  readonly tokenLifeMs: number;
  readonly latencyMs: number;
  readonly clock: Clock;
  readonly validator: Validator;
  readonly history: History;
  readonly channels: World['channels'] = new Map();
  readonly users: World['users'] = new Map();
  readonly uploads: World['uploads'] = new Map();
  readonly interactions: World['interactions'] = new Map();
  commands: Command[] = [];
  readonly calls: Call[] = [];
  rateLimited = 0;
  intercept?: Intercept | undefined;
  readonly #server: LoopbackServer;
  readonly #gateway = new Gateway(this);

  static async start(options: LocalDiscordOptions = {}): Promise<LocalDiscord> {
    return new LocalDiscord(await listenOnLoopback(0), options);
  }

  private constructor(server: LoopbackServer, options: LocalDiscordOptions) {
    this.apiUrl = `http://${LOOPBACK}:${server.port}/api`;
    this.gatewayUrl = `ws://${LOOPBACK}:${server.port}`;
    this.recommendedShards = options.recommendedShards ?? 1;
    this.deadlineMs = options.deadlineMs ?? 3000;
    this.tokenLifeMs = options.tokenLifeMs ?? 15 * 60_000;
    this.latencyMs = options.latencyMs ?? 0;
    this.clock = new Clock(options.now);
    this.validator = new Validator(options.strict ?? true);
    this.history = new History(options.historyLimit ?? 10_000, this.clock);
    this.#server = server;
    const rest = new Rest(this);
    server.serve({
      request: (request, response) => void rest.serve(request, response),
      upgrade: (request, stream, head) => this.#gateway.upgrade(request, stream, head),
    });
  }

  /** The bot's own mistakes. Refusals that it could not foresee, such as lost access, are not among them. */
  get faults(): string[] {
    return this.validator.faults;
  }

  /** The time on Discord's clock, in ms. */
  get now(): number {
    return this.clock.now();
  }

  /** Moves ids, rate limits, the life of tokens and the `Date` header ahead. The deadline for answers keeps real time. */
  skip(ms: number): void {
    this.clock.skip(ms);
  }

  /** Every interaction that still waits for its answer fails now, as if its deadline had passed. */
  timeOutInteractions(): void {
    for (const interaction of this.interactions.values()) timeOut(interaction);
  }

  dispatch(event: string, data: object, guildId: string | undefined): void {
    this.#gateway.dispatch(event, data, guildId);
  }

  connected(shardId = 0): boolean {
    return this.#gateway.connected(shardId);
  }

  /** Closes every shard's socket. 1006 cuts the connection without a closing frame. */
  dropGateway(closeCode = 4000): void {
    this.#gateway.drop(closeCode);
  }

  addChannel({ kind = 'text', name = 'general', parentId, ...options }: ChannelOptions = {}): Channel {
    const inGuild = kind !== 'dm' && kind !== 'group';
    const parent = this.channels.get(parentId ?? '');
    const guildId = inGuild ? (options.guildId ?? parent?.guildId ?? this.guildIds[0]) : undefined;
    const hasBot = guildId === undefined ? kind === 'dm' : this.guildIds.includes(guildId);
    const channel = {
      id: this.clock.newId(),
      kind,
      name,
      guildId,
      parentId,
      hasBot,
      botPermissions: options.botPermissions ?? (hasBot ? BOT_PERMISSIONS : VISITOR_PERMISSIONS),
      accessible: true,
      guildLocale: options.guildLocale ?? parent?.guildLocale ?? 'en-US',
      forcesPrivate: options.forcesPrivate ?? false,
    };
    this.channels.set(channel.id, channel);
    return channel;
  }

  addPerson({ name, teacher = false, channel, locale = 'en-US' }: PersonOptions): Person {
    const username = name
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '_')
      .slice(0, 32)
      .padEnd(2, '_');
    const permissions = teacher ? TEACHER_PERMISSIONS : STUDENT_PERMISSIONS;
    const user = { id: this.clock.newId(), name, username, permissions, nick: undefined, locale };
    this.users.set(user.id, user);
    return new Person(new Seat(this, { user, channel }));
  }

  /** A file for a command's option or a modal. The bot is given an address on loopback that serves it. */
  upload(name: string, bytes: Uint8Array | string): UploadedFile {
    const { uploads, clock } = this;
    const id = clock.newId();
    const url = new URL(`/attachments/${id}/${encodeURIComponent(name)}`, this.apiUrl).href;
    const file = { id, name, url, bytes: Buffer.from(bytes) };
    uploads.set(id, file);
    for (const oldest of uploads.keys()) {
      if (uploads.size <= this.history.limit) break;
      uploads.delete(oldest);
    }
    return file;
  }

  /** The channel's public messages, oldest first. */
  messagesIn(channel: Channel): Message[] {
    return this.history.list(channel.id);
  }

  deleteMessage(id: string): void {
    this.history.delete(id);
  }

  async stop(): Promise<void> {
    this.#gateway.stop();
    await this.#server.close();
  }
}
