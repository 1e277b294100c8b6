import { chooseContest } from '../../src/contests/choose.js';
import { extendContest } from '../../src/contests/extension.js';
import { setTimeFactor } from '../../src/contests/extra-time.js';
import { endContest } from '../../src/contests/host.js';
import {
  confirmCancelView,
  endedView,
  extensionView,
  removalView,
  retryView,
  timeFactorView,
} from '../../src/contests/replies.js';
import { loadClassStatus, loadStudentGames, loadTimesWithoutContest } from '../../src/contests/status.js';
import { standingTimesView, statusView, studentView } from '../../src/contests/status-pages.js';
import { retryRound, setRemoved } from '../../src/contests/students.js';
import {
  booleanOption,
  integerOption,
  numberOption,
  required,
  stringOption,
  userOption,
} from '../../src/discord/options.js';
import { reply } from '../../src/discord/replies.js';
import { MAX_ROUNDS } from '../../src/play/competition.js';
import { contestOption, PLAYER, SUGGESTED, subcommand, TIMEZONE } from './options.js';

export const status = subcommand(
  'status',
  { contest: contestOption('back'), player: userOption('option.one-student') },
  async (interaction, { runtime, workers, actor: host, t }, { contest, player }) => {
    const alone = contest === undefined ? await loadTimesWithoutContest(runtime, host) : [];
    const standingTimes = alone.filter(({ userId }) => !player || userId === player.userId);
    if (standingTimes.length > 0) return reply(interaction, standingTimesView(t, standingTimes));
    const view = player
      ? studentView(t, await loadStudentGames(runtime, { host, contest, player }), host.userId)
      : statusView(t, await workers.run(host, loadClassStatus, { host, contest }, 1), host.userId);
    return reply(interaction, view);
  },
);

export const end = subcommand(
  'end',
  { contest: contestOption('back') },
  async (interaction, { runtime, actor: host, t }, { contest }) =>
    reply(interaction, endedView(t, await endContest(runtime, { host, contest }), host.userId)),
);

export const cancel = subcommand(
  'cancel',
  { contest: contestOption('ahead') },
  async (interaction, { runtime, actor: host, t }, { contest }) => {
    const chosen = await runtime.store.read((db) => chooseContest(db, { host, contest }, 'upcoming'));
    return reply(interaction, confirmCancelView(t, chosen, host.userId));
  },
);

export const extend = subcommand(
  'extend',
  {
    duration: stringOption('option.more-time', { maxLength: 60 }),
    closes: stringOption('option.new-end', SUGGESTED),
    player: userOption('option.only-player'),
    contest: contestOption('to-extend'),
    timezone: TIMEZONE,
  },
  async (interaction, { runtime, actor: host, t }, { player, contest, ...times }) => {
    const extension = await extendContest(runtime, { host, contest }, { ...times, language: t.language }, player);
    return reply(interaction, extensionView(t, extension, host.at));
  },
);

export const extraTime = subcommand(
  'extra-time',
  { player: PLAYER, factor: required(numberOption('option.factor', 1, 3)) },
  async (interaction, { runtime, actor, t }, { player, factor }) =>
    reply(interaction, timeFactorView(t, player, factor, await setTimeFactor(runtime, actor, player, factor))),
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
