import { loadClassStatus, loadStudentGames } from '../../src/contests/status.js';
import { statusView, studentView } from '../../src/contests/status-pages.js';
import { userOption } from '../../src/discord/options.js';
import { reply } from '../../src/discord/replies.js';
import { contestOption, subcommand } from './options.js';

export const status = subcommand(
  'status',
  { contest: contestOption('back'), player: userOption('option.one-student') },
  async (interaction, { runtime, workers, actor: host, t }, { contest, player }) => {
    const view = player
      ? studentView(t, await loadStudentGames(runtime, { host, contest, player }), host.userId)
      : statusView(t, await workers.run(host, loadClassStatus, { host, contest }, 1), host.userId);
    return reply(interaction, view);
  },
);
