import { extend as extendContest, setTimeFactor } from '../../src/contests/more-time.js';
import { named } from '../../src/discord/options.js';
import { reply, replyWith } from '../../src/discord/replies.js';
import { extensionView, timeFactorView } from '../../src/discord/views/host.js';
import {
  contestOption,
  hostCommand,
  playerOption,
  type Subcommand,
  studentCommand,
  subcommand,
  timeOption,
  typedTimes,
  zoneOption,
} from './subcommand.js';

export const extend: Subcommand = {
  data: subcommand('extend')
    .addStringOption(timeOption('duration', 'option.more-time'))
    .addStringOption(timeOption('closes', 'option.new-end'))
    .addUserOption((option) => named(option, 'player', 'option.only-player'))
    .addStringOption(contestOption('ahead'))
    .addStringOption(zoneOption),
  async execute(interaction, context) {
    const player = interaction.options.getUser('player') ? studentCommand(interaction, context).player : undefined;
    const extension = await extendContest(
      context.runtime,
      hostCommand(interaction, context),
      typedTimes(interaction, context),
      player,
    );
    return replyWith(interaction, context.t, extension, extensionView);
  },
};

export const extraTime: Subcommand = {
  data: subcommand('extra-time')
    .addUserOption(playerOption)
    .addNumberOption((option) =>
      named(option, 'factor', 'option.factor').setMinValue(1).setMaxValue(3).setRequired(true),
    ),
  async execute(interaction, context) {
    const { host, player } = studentCommand(interaction, context);
    const factor = interaction.options.getNumber('factor', true);
    return reply(
      interaction,
      timeFactorView(context.t, player, factor, await setTimeFactor(context.runtime, host, player, factor)),
    );
  },
};
