import { findChosenContest } from '../../src/contests/choose.js';
import { endContest } from '../../src/contests/host.js';
import { correctStudentId, retryRound, setRemoved } from '../../src/contests/students.js';
import { named } from '../../src/discord/options.js';
import { replyWith } from '../../src/discord/replies.js';
import { confirmCancelView, endedView, removalView, retryView, studentIdView } from '../../src/discord/views/host.js';
import { MAX_ROUNDS } from '../../src/play/competition.js';
import { MAX_STUDENT_ID_LENGTH } from '../../src/rounds/student-id.js';
import { contestOption, hostCommand, playerOption, type Subcommand, studentCommand, subcommand } from './subcommand.js';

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

export const retry: Subcommand = {
  data: subcommand('retry')
    .addUserOption(playerOption)
    .addIntegerOption((option) =>
      named(option, 'round', 'option.round').setMinValue(1).setMaxValue(MAX_ROUNDS).setRequired(true),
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
    .addStringOption((option) => named(option, 'id', 'option.id').setMaxLength(MAX_STUDENT_ID_LENGTH).setRequired(true))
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
