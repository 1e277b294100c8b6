import type { APIApplicationCommandBasicOption } from 'discord.js';
import { z } from 'zod';
import type { Order } from '../../src/contests/host.js';
import type { PlayerOrder } from '../../src/contests/host-player.js';
import type { Call } from '../../src/discord/call.js';
import type { Invocation } from '../../src/discord/interaction.js';
import { text } from '../options.js';

export type Options = Invocation['options'];

export interface Subcommand {
  readonly name: string;
  readonly description: string;
  readonly options: APIApplicationCommandBasicOption[];
  run(call: Call, options: Options, guildId: string): Promise<void>;
}

export const LONGEST_DURATION = 60;

export const WHICH_CONTEST: APIApplicationCommandBasicOption = {
  ...text('contest', 'Which of this channel’s contests (default: the latest)', 100),
  choices: undefined,
  autocomplete: true,
};

const person = z.object({ userId: z.string(), username: z.string(), name: z.string() });

export function orderOf({ interaction }: Call, options: Options): Order {
  return { origin: interaction, contest: z.string().optional().parse(options.contest) };
}

export function playerOrderOf(call: Call, options: Options): PlayerOrder {
  return { ...orderOf(call, options), player: person.parse(options.player) };
}
