import { chooseContest } from '../../src/contests/choose.js';
import { endContest } from '../../src/contests/host.js';
import { confirmCancelView, endedView, removalView, retryView } from '../../src/contests/replies.js';
import { retryRound, setRemoved } from '../../src/contests/students.js';
import { booleanOption, integerOption, required } from '../../src/discord/options.js';
import { reply } from '../../src/discord/replies.js';
import { MAX_ROUNDS } from '../../src/play/competition.js';
import { contestOption, PLAYER, subcommand } from './options.js';

export const end = subcommand(
  'end',
  { contest: contestOption('ahead') },
  async (interaction, { runtime, actor: host, t }, { contest }) =>
    reply(interaction, endedView(t, await endContest(runtime, { host, contest }))),
);

export const cancel = subcommand(
  'cancel',
  { contest: contestOption('ahead') },
  async (interaction, { runtime, actor: host, t }, { contest }) => {
    const chosen = await runtime.store.read((db) => chooseContest(db, { host, contest }, 'upcoming'));
    return reply(interaction, confirmCancelView(t, chosen, host.userId));
  },
);

export const retry = subcommand(
  'retry',
  { player: PLAYER, round: required(integerOption('option.round', 1, MAX_ROUNDS)), contest: contestOption('back') },
  async (interaction, { runtime, actor: host, t }, { player, round, contest }) =>
    reply(interaction, retryView(t, await retryRound(runtime, { host, contest, player }, round), host)),
);

export const remove = subcommand(
  'remove',
  { player: PLAYER, undo: booleanOption('option.undo'), contest: contestOption('back') },
  async (interaction, { runtime, actor: host, t }, { player, undo, contest }) =>
    reply(interaction, removalView(t, await setRemoved(runtime, { host, contest, player }, !undo))),
);
