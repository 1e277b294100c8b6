import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { z } from 'zod';
import { searchContests } from '../src/contests/choose.js';
import { WHOLE_TERM } from '../src/contests/names.js';
import { type Draft, suggestMoments } from '../src/contests/suggestions.js';
import { suggestTimeZones } from '../src/contests/times/zones.js';
import type { Context } from '../src/discord/context.js';
import { type Definition, serverCommand } from '../src/discord/options.js';
import { nameKey } from '../src/names.js';
import type { Actor } from '../src/runtime.js';
import { UserError } from '../src/user-error.js';
import { debrief } from './contest/debrief.js';
import { exportResults, newTerm, studentId } from './contest/grades.js';
import { cancel, end, extend, extraTime, remove, retry, status } from './contest/manage.js';
import { edit, start } from './contest/start.js';

const SUBCOMMANDS = [
  start,
  edit,
  status,
  end,
  cancel,
  extend,
  extraTime,
  retry,
  remove,
  studentId,
  exportResults,
  debrief,
  newTerm,
];

/** Discord decides who may use it, so a server can let a teaching assistant in. The bot adds no check of its own. */
export const data: Definition = {
  ...serverCommand('contest'),
  default_member_permissions: String(PermissionFlagsBits.ManageMessages),
  options: SUBCOMMANDS.map((subcommand) => subcommand.data),
};

export function execute(interaction: ChatInputCommandInteraction, context: Context): Promise<void> {
  if (!interaction.inGuild()) throw new UserError('servers-only');
  const subcommand = SUBCOMMANDS.find((it) => it.data.name === interaction.options.getSubcommand());
  if (!subcommand) throw new UserError('unknown-command');
  return subcommand.execute(interaction, context);
}

function draftOf(options: AutocompleteInteraction['options'], host: Actor, edge: Draft['edge']): Draft {
  // An option that has been added but not filled in yet arrives empty.
  const typed = (name: string): string | undefined => options.getString(name) || undefined;
  const subcommand = z.enum(['start', 'edit', 'extend']).parse(options.getSubcommand());
  return {
    host,
    edge,
    action: options.get('player') ? 'extend-student' : subcommand,
    contest: typed('contest'),
    timezone: typed('timezone'),
    opens: typed('opens'),
    opensIn: typed('opens-in'),
    closes: typed('closes'),
  };
}

export async function autocomplete(
  { options }: AutocompleteInteraction,
  { runtime, actor, t }: Context,
): Promise<ApplicationCommandOptionChoiceData[]> {
  const { name: option, value: typed } = options.getFocused(true);
  if (option === 'timezone') return suggestTimeZones(typed).map((zone) => ({ name: zone, value: zone }));
  if (option === 'opens' || option === 'closes') return suggestMoments(runtime, draftOf(options, actor, option), t);
  const term = { name: t('contest.whole-term'), value: WHOLE_TERM };
  const offersTerm =
    options.getSubcommand() === exportResults.data.name && nameKey(term.name).startsWith(nameKey(typed));
  const contests = await searchContests(runtime, actor, typed, option === 'like' ? 'term' : 'channel');
  return [...(offersTerm ? [term] : []), ...contests.map(({ name, id }) => ({ name, value: id }))];
}
