import { hostPage } from '../../src/contests/debrief-pages.js';
import { reply } from '../../src/discord/replies.js';
import { contestOption, subcommand } from './options.js';

export const debrief = subcommand(
  'debrief',
  { contest: contestOption('back') },
  async (interaction, context, { contest }) => reply(interaction, await hostPage(interaction, context, contest, 1)),
);
