import type { Command } from './commands.js';
import type { History } from './history.js';
import type { Interaction } from './interaction.js';
import type { Channel, User } from './model.js';
import type { Referee } from './referee.js';

/** All that one local Discord knows, shared by its gateway, its REST routes and its people. */
export interface World {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly guildIds: readonly [string, string];
  readonly recommendedShards: number;
  readonly tokenLifeMs: number;
  readonly latencyMs: number;
  readonly referee: Referee;
  readonly history: History;
  readonly channels: Map<string, Channel>;
  readonly users: Map<string, User>;
  /** By token, oldest first. */
  readonly interactions: Map<string, Interaction>;
  commands: Command[];
  dispatch(event: string, data: object, guildId: string | undefined): void;
}
