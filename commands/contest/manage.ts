import { findChosenContest } from '../../src/contests/choose.js';
import { readDuration } from '../../src/contests/durations.js';
import { endContest, extendContest } from '../../src/contests/host.js';
import { correctStudentId, extendPlayer, retryRound, setRemoved } from '../../src/contests/students.js';
import { refuse, replyWith } from '../../src/discord/answer.js';
import {
  confirmCancelView,
  endedView,
  extendedView,
  extensionView,
  removalView,
  retryView,
  studentIdView,
} from '../../src/discord/views/host.js';
import { isRefusal } from '../../src/play/refusal.js';
import { MOST_ROUNDS } from '../../src/rounds/competition.js';
import { LONGEST_STUDENT_ID } from '../../src/rounds/student-id.js';
import { named } from '../options.js';
import {
  contestOption,
  hostCommand,
  LONGEST_TIME,
  playerOption,
  type Subcommand,
  studentCommand,
  subcommand,
} from './subcommand.js';

export const end: Subcommand = {
  data: subcommand('end').addStringOption(contestOption('ahead')),
  async execute(interaction, context) {
    return replyWith(
      interaction,
      context.t,
      await endContest(context.runtime, hostCommand(interaction, context)),
      endedView,
    );
  },
};

export const cancel: Subcommand = {
  data: subcommand('cancel').addStringOption(contestOption('ahead')),
  async execute(interaction, context) {
    const chosen = await findChosenContest(context.runtime, hostCommand(interaction, context), 'ahead');
    return replyWith(interaction, context.t, chosen, (t, contest) =>
      confirmCancelView(t, contest, context.actor.userId),
    );
  },
};

export const extend: Subcommand = {
  data: subcommand('extend')
    .addStringOption((option) =>
      named(option, 'duration', 'option.more-time').setMaxLength(LONGEST_TIME).setRequired(true),
    )
    .addUserOption((option) => named(option, 'player', 'option.only-player'))
    .addStringOption(contestOption('ahead')),
  async execute(interaction, context) {
    const { runtime, t } = context;
    const extra = readDuration('duration', interaction.options.getString('duration', true));
    if (isRefusal(extra)) return refuse(interaction, t, extra);
    if (interaction.options.getUser('player')) {
      return replyWith(
        interaction,
        t,
        await extendPlayer(runtime, studentCommand(interaction, context), extra.ms),
        extensionView,
      );
    }
    return replyWith(
      interaction,
      t,
      await extendContest(runtime, hostCommand(interaction, context), extra.ms),
      extendedView,
    );
  },
};

export const retry: Subcommand = {
  data: subcommand('retry')
    .addUserOption(playerOption)
    .addIntegerOption((option) =>
      named(option, 'round', 'option.round').setMinValue(1).setMaxValue(MOST_ROUNDS).setRequired(true),
    )
    .addStringOption(contestOption('back')),
  async execute(interaction, context) {
    const result = await retryRound(
      context.runtime,
      studentCommand(interaction, context),
      interaction.options.getInteger('round', true),
    );
    return replyWith(interaction, context.t, result, (t, retried) => retryView(t, retried, context.actor));
  },
};

export const remove: Subcommand = {
  data: subcommand('remove')
    .addUserOption(playerOption)
    .addBooleanOption((option) => named(option, 'undo', 'option.undo'))
    .addStringOption(contestOption('back')),
  async execute(interaction, context) {
    const result = await setRemoved(
      context.runtime,
      studentCommand(interaction, context),
      !interaction.options.getBoolean('undo'),
    );
    return replyWith(interaction, context.t, result, removalView);
  },
};

export const studentId: Subcommand = {
  data: subcommand('student-id')
    .addUserOption(playerOption)
    .addStringOption((option) => named(option, 'id', 'option.id').setMaxLength(LONGEST_STUDENT_ID).setRequired(true))
    .addStringOption(contestOption('ahead')),
  async execute(interaction, context) {
    const result = await correctStudentId(
      context.runtime,
      studentCommand(interaction, context),
      interaction.options.getString('id', true),
    );
    return replyWith(interaction, context.t, result, studentIdView);
  },
};
