import type { ChatInputCommandInteraction } from 'discord.js';
import { whereToPlay } from '../src/contests/choose.js';
import { goTo } from '../src/discord/buttons/rounds.js';
import type { Context } from '../src/discord/context.js';
import { serverCommand } from '../src/discord/options.js';
import { refuse } from '../src/discord/replies.js';
import { isRefusal } from '../src/play/refusal.js';

export const data = serverCommand('play', 'command.play');

export async function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  const destination = await whereToPlay(context.runtime, context.actor);
  return isRefusal(destination) ? refuse(interaction, context.t, destination) : goTo(interaction, context, destination);
}
