import { showDebrief } from '../../src/contests/debrief-pages.js';
import { contestOption, subcommand } from './options.js';

export const debrief = subcommand('debrief', { contest: contestOption('back') }, (interaction, context, { contest }) =>
  showDebrief(interaction, context, contest),
);
