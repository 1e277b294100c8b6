import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { searchContests } from '../src/contests/choose.js';
import { nameKey, WHOLE_TERM } from '../src/contests/names.js';
import { suggestTimeZones } from '../src/contests/times/zones.js';
import type { Context } from '../src/discord/context.js';
import { serverCommand } from '../src/discord/options.js';
import { reply } from '../src/discord/replies.js';
import { exportGrades } from './contest/export.js';
import { cancel, end, remove, retry, studentId } from './contest/manage.js';
import { start } from './contest/start.js';
import { status } from './contest/status.js';
import { extend, extraTime } from './contest/time.js';

const SUBCOMMANDS = [start, status, end, cancel, extend, extraTime, retry, remove, studentId, exportGrades];

/** Discord decides who may use it, so a server can let a teaching assistant in. The bot adds no check of its own. */
export const data = serverCommand('contest', 'command.contest').setDefaultMemberPermissions(
  PermissionFlagsBits.ManageMessages,
);
for (const subcommand of SUBCOMMANDS) data.addSubcommand(subcommand.data);

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  if (!interaction.inGuild()) return reply(interaction, { content: context.t('host.servers-only') });
  const subcommand = SUBCOMMANDS.find((it) => it.data.name === interaction.options.getSubcommand());
  return (
    subcommand?.execute(interaction, context) ?? reply(interaction, { content: context.t('sorry.unknown-command') })
  );
}

export async function autocomplete(
  { options }: AutocompleteInteraction,
  { runtime, actor, t }: Context,
): Promise<ApplicationCommandOptionChoiceData[]> {
  const { name: option, value: typed } = options.getFocused(true);
  if (option === 'timezone') return suggestTimeZones(typed).map((zone) => ({ name: zone, value: zone }));
  const term = { name: t('contest.whole-term'), value: WHOLE_TERM };
  const offersTerm =
    options.getSubcommand() === exportGrades.data.name && nameKey(term.name).startsWith(nameKey(typed));
  const contests = await searchContests(runtime, actor, typed, option === 'like' ? 'term' : 'channel');
  return [...(offersTerm ? [term] : []), ...contests.map(({ name, id }) => ({ name, value: id }))];
}
