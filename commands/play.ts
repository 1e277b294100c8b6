import type { ChatInputCommandInteraction } from 'discord.js';
import { whereToPlay } from '../src/contests/choose.js';
import type { Context } from '../src/discord/context.js';
import { serverCommand } from '../src/discord/options.js';
import { goToRound } from '../src/play/buttons.js';

export const data = serverCommand('play');

export async function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  return goToRound(interaction, context, await whereToPlay(context.runtime, context.actor));
}
