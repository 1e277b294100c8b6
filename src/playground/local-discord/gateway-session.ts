import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { shardOf } from './snowflake.js';

const MAX_REPLAY = 2000;

/** One shard's stream of events. It outlives its socket, so that a bot can resume. */
export class GatewaySession {
  readonly id: string = randomUUID();
  socket: WebSocket | undefined;
  #sequence = 0;
  readonly #recent: string[] = [];

  constructor(
    readonly shardId: number,
    readonly shardCount: number,
    private readonly delayMs: number,
  ) {}

  serves(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shardCount) === this.shardId;
  }

  dispatch(event: string, data: object): void {
    this.#sequence += 1;
    const frame = JSON.stringify({ op: 0, s: this.#sequence, t: event, d: data });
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
