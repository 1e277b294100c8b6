import type { ChatInputCommandInteraction } from 'discord.js';
import type { Context } from '../src/discord/context.js';
import { slashCommand } from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { statsView } from '../src/records/messages.js';
import { loadStats } from '../src/records/stats.js';

export const data = slashCommand('stats');

export async function execute(interaction: ChatInputCommandInteraction, { workers, actor, t }: Context): Promise<void> {
  return reply(interaction, statsView(t, await workers.run(actor, loadStats, actor.userId)));
}
