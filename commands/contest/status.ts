import { loadClassStatus, loadStudentGames } from '../../src/contests/status.js';
import { named } from '../../src/discord/options.js';
import { replyWith } from '../../src/discord/replies.js';
import { statusView, studentView } from '../../src/discord/views/status.js';
import { contestOption, hostCommand, type Subcommand, studentCommand, subcommand } from './subcommand.js';

export const status: Subcommand = {
  data: subcommand('status')
    .addStringOption(contestOption('back'))
    .addUserOption((option) => named(option, 'player', 'option.one-student')),

  async execute(interaction, context) {
    const { runtime, actor, t } = context;
    if (interaction.options.getUser('player')) {
      const games = await loadStudentGames(runtime, studentCommand(interaction, context));
      return replyWith(interaction, t, games, (_, found) => studentView(t, found, actor.userId));
    }
    const found = await loadClassStatus(runtime, hostCommand(interaction, context), 1);
    return replyWith(interaction, t, found, (_, classStatus) => statusView(t, classStatus, actor.userId));
  },
};
