import type { ChatInputCommandInteraction } from 'discord.js';
import { whichDaily } from '../src/daily/daily.js';
import type { Context } from '../src/discord/context.js';
import { slashCommand } from '../src/discord/options.js';
import { goToRound } from '../src/play/buttons.js';

export const data = slashCommand('daily');

export async function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return goToRound(interaction, context, await whichDaily(context.runtime, context.actor));
}
