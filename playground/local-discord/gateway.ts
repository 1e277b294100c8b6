import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { readFrame } from '../loopback.js';
import { APPLICATION_ID, botPayload, guildPayload } from './payloads.js';
import type { World } from './world.js';

const HEARTBEAT_MS = 41_250;
const MAX_REPLAY = 2000;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const ABRUPT_CLOSE = 1006;
const SESSION_ENDING_CLOSES = [1000, 1001, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014];

const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).optional(),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frameSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({ op: z.literal(Op.Identify), d: identifySchema }),
  z.object({ op: z.literal(Op.Resume), d: resumeSchema }),
]);

/** One shard's stream of events. It outlives its socket, so that a bot can resume. */
class GatewaySession {
  readonly id: string = randomUUID();
  socket: WebSocket | undefined;
  #sequence = 0;
  readonly #recent: string[] = [];

  constructor(
    readonly shardId: number,
    readonly shardCount: number,
    private readonly delayMs: number,
  ) {}

  /** Events outside any server, DMs among them, go to shard 0. */
  serves(guildId = '0'): boolean {
    return Number((BigInt(guildId) >> 22n) % BigInt(this.shardCount)) === this.shardId;
  }

  dispatch(event: string, data: object): void {
    this.#sequence += 1;
    const frame = JSON.stringify({ op: Op.Dispatch, s: this.#sequence, t: event, d: data });
    if (this.#recent.push(frame) > MAX_REPLAY) this.#recent.shift();
    this.#send(frame);
  }

  /** Replays all that came after `lastSeen`. False if that is no longer possible. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.#sequence - lastSeen;
    if (missed < 0 || missed > this.#recent.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#recent.slice(this.#recent.length - missed)) this.#send(frame);
    this.dispatch('RESUMED', {});
    return true;
  }

  #send(frame: string): void {
    const { socket } = this;
    if (this.delayMs > 0) setTimeout(() => socket?.send(frame), this.delayMs);
    else socket?.send(frame);
  }
}

export class Gateway {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  readonly #sessions = new Set<GatewaySession>();

  constructor(private readonly world: World) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => this.#receive(socket, String(data)));
      socket.on('close', (code) => this.#detach(socket, code));
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });
  }

  dispatch(event: string, data: object, guildId: string | undefined): void {
    for (const session of this.#sessions) if (session.serves(guildId)) session.dispatch(event, data);
  }

  connected(shardId: number): boolean {
    return [...this.#sessions].some((session) => session.shardId === shardId && session.socket !== undefined);
  }

  drop(closeCode: number): void {
    for (const socket of this.#server.clients) {
      this.#detach(socket, closeCode);
      if (closeCode === ABRUPT_CLOSE) socket.terminate();
      else socket.close(closeCode);
    }
  }

  stop(): void {
    this.drop(ABRUPT_CLOSE);
    this.#server.close();
  }

  #sessionOn(socket: WebSocket): GatewaySession | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #detach(socket: WebSocket, closeCode: number): void {
    const session = this.#sessionOn(socket);
    if (!session) return;
    session.socket = undefined;
    if (SESSION_ENDING_CLOSES.includes(closeCode)) this.#sessions.delete(session);
  }

  #receive(socket: WebSocket, source: string): void {
    const frame = readFrame(frameSchema, source);
    if (!frame) this.#closeWithFault(socket, 4002, 'Error while decoding payload.');
    else if (frame.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (!('d' in frame)) return;
    else if (frame.d.token.replace(/^Bot /, '') !== this.world.token) socket.close(4004, 'Authentication failed.');
    else if (this.#sessionOn(socket)) this.#closeWithFault(socket, 4005, 'Already authenticated.');
    else if (frame.op === Op.Identify) this.#identify(socket, frame.d);
    else this.#resume(socket, frame.d);
  }

  #closeWithFault(socket: WebSocket, closeCode: number, reason: string): void {
    this.world.validator.record(`Gateway (${closeCode}): ${reason}`);
    socket.close(closeCode, reason);
  }

  #identify(socket: WebSocket, { intents, shard = [0, 1] }: z.infer<typeof identifySchema>): void {
    const [shardId, shardCount] = shard;
    if (shardId < 0 || shardId >= shardCount) this.#closeWithFault(socket, 4010, 'Invalid shard.');
    else if (intents & PRIVILEGED_INTENTS) this.#closeWithFault(socket, 4014, 'Disallowed intent(s).');
    else this.#open(socket, new GatewaySession(shardId, shardCount, this.world.latencyMs / 2), intents);
  }

  #open(socket: WebSocket, session: GatewaySession, intents: number): void {
    // A bot that identifies anew has given up the session that it left behind.
    for (const old of this.#sessions) if (!old.socket && old.shardId === session.shardId) this.#sessions.delete(old);
    session.socket = socket;
    this.#sessions.add(session);
    const guildIds = this.world.guildIds.filter((id) => session.serves(id));
    session.dispatch('READY', {
      v: 10,
      user: botPayload,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: guildIds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.world.gatewayUrl,
      shard: [session.shardId, session.shardCount],
    });
    if ((intents & Intent.Guilds) === 0) return;
    for (const id of guildIds) session.dispatch('GUILD_CREATE', guildPayload(id, [...this.world.channels.values()]));
  }

  #resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resumeSchema>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (!session?.resume(socket, seq)) socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
  }
}
