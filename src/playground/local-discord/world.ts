import type { Clock } from './clock.js';
import type { Command } from './commands.js';
import type { History } from './history.js';
import type { Channel, Interaction, UploadedFile, User } from './model.js';
import type { Referee } from './referee.js';

/** All that one local Discord knows, shared by its gateway, its REST routes and its people. */
export interface World {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly guildIds: readonly [string, string];
  readonly recommendedShards: number;
  readonly tokenLifeMs: number;
  readonly latencyMs: number;
  readonly clock: Clock;
  readonly referee: Referee;
  readonly history: History;
  readonly channels: Map<string, Channel>;
  readonly users: Map<string, User>;
  readonly uploads: Map<string, UploadedFile>;
  /** By token, oldest first. */
  readonly interactions: Map<string, Interaction>;
  commands: Command[];
  dispatch(event: string, data: object, guildId: string | undefined): void;
}
