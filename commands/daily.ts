import type { ChatInputCommandInteraction } from 'discord.js';
import { whichDaily } from '../src/daily/daily.js';
import { goTo } from '../src/discord/buttons/rounds.js';
import type { Context } from '../src/discord/context.js';
import { slashCommand } from '../src/discord/options.js';

export const data = slashCommand('daily', 'command.daily');

export async function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return goTo(interaction, context, await whichDaily(context.runtime, context.actor));
}
