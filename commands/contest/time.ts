import { extendContest, setTimeFactor } from '../../src/contests/more-time.js';
import { extensionView, timeFactorView } from '../../src/contests/replies.js';
import { numberOption, required, stringOption, userOption } from '../../src/discord/options.js';
import { reply } from '../../src/discord/replies.js';
import { contestOption, PLAYER, subcommand, TIMEZONE } from './options.js';

export const extend = subcommand(
  'extend',
  {
    duration: stringOption('option.more-time', { maxLength: 60 }),
    closes: stringOption('option.new-end', { maxLength: 60 }),
    player: userOption('option.only-player'),
    contest: contestOption('ahead'),
    timezone: TIMEZONE,
  },
  async (interaction, { runtime, actor: host, t }, { player, contest, ...times }) => {
    const extension = await extendContest(runtime, { host, contest }, { ...times, language: t.language }, player);
    return reply(interaction, extensionView(t, extension));
  },
);

export const extraTime = subcommand(
  'extra-time',
  { player: PLAYER, factor: required(numberOption('option.factor', 1, 3)) },
  async (interaction, { runtime, actor, t }, { player, factor }) =>
    reply(interaction, timeFactorView(t, player, factor, await setTimeFactor(runtime, actor, player, factor))),
);
