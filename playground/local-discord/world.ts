import type { Clock } from './clock.js';
import type { Command } from './commands.js';
import type { History } from './history.js';
import type { Channel, Interaction, UploadedFile, User } from './model.js';
import type { Validator } from './validator.js';

export interface Call {
  readonly method: string;
  /** Decoded, without `/api/v10` or the query: `/channels/123/messages`. */
  readonly path: string;
}

export interface Failure {
  readonly status: number;
  readonly code?: number;
}

/** Fails a call without making it, or delays it. */
export type Interference = Failure | { readonly delayMs: number };
export type Intercept = (call: Call) => Interference | undefined;

/** All that one local Discord knows, shared by its gateway, its REST routes and its people. */
export interface World {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly guildIds: readonly [string, string];
  readonly recommendedShards: number;
  readonly deadlineMs: number;
  readonly tokenLifeMs: number;
  readonly latencyMs: number;
  readonly clock: Clock;
  readonly validator: Validator;
  readonly history: History;
  readonly channels: Map<string, Channel>;
  readonly users: Map<string, User>;
  readonly uploads: Map<string, UploadedFile>;
  /** By token, oldest first. */
  readonly interactions: Map<string, Interaction>;
  commands: Command[];
  /** The latest REST calls, oldest first. */
  readonly calls: Call[];
  /** How often the bot ran into a channel's rate limit. A 429 from `intercept` does not count. */
  rateLimited: number;
  intercept?: Intercept | undefined;
  upload(name: string, bytes: Uint8Array | string): UploadedFile;
  dispatch(event: string, data: object, guildId: string | undefined): void;
}
