import { ApplicationCommandOptionType, PermissionFlagsBits } from 'discord.js';
import { searchContests } from '../src/contests/host.js';
import { nameKey, WHOLE_TERM } from '../src/contests/names.js';
import type { Command } from '../src/discord/call.js';
import { SERVERS_ONLY, WHOLE_TERM_LABEL } from '../src/discord/views/host.js';
import { UNKNOWN_COMMAND } from '../src/discord/views/refusals.js';
import { exportGrades } from './contest/export.js';
import { cancel, end, extend, remove, retry, studentId } from './contest/manage.js';
import { start } from './contest/start.js';
import { IN_SERVERS_WITH_THE_BOT } from './options.js';

const SUBCOMMANDS = [start, end, cancel, extend, retry, remove, studentId, exportGrades];
const MOST_SUGGESTIONS = 25;

/** Discord decides who may use it, so a server can let a teaching assistant in. The bot adds no check of its own. */
export const contest: Command = {
  definition: {
    name: 'contest',
    description: 'Hold a contest in this channel, and take its results to your gradebook',
    default_member_permissions: String(PermissionFlagsBits.ManageMessages),
    options: SUBCOMMANDS.map(({ name, description, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      description,
      options,
    })),
    ...IN_SERVERS_WITH_THE_BOT,
  },
  run(call, { subcommand, options }) {
    const { guildId } = call.interaction;
    if (!guildId) return call.respond.reply(SERVERS_ONLY);
    return (
      SUBCOMMANDS.find(({ name }) => name === subcommand)?.run(call, options, guildId) ??
      call.respond.reply(UNKNOWN_COMMAND)
    );
  },
  async suggest({ runtime, interaction }, { subcommand, typing }) {
    const contests = await searchContests(runtime, interaction.channelId, typing);
    const offersTerm = subcommand === exportGrades.name && WHOLE_TERM.startsWith(nameKey(typing));
    return [
      ...(offersTerm ? [{ name: WHOLE_TERM_LABEL, value: WHOLE_TERM }] : []),
      ...contests.map(({ name, id }) => ({ name, value: id })),
    ].slice(0, MOST_SUGGESTIONS);
  },
};
