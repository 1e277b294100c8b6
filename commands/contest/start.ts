import { z } from 'zod';
import { MOST_ROUNDS, TEAM_NAMES } from '../../src/contests/contest.js';
import { LONGEST_NAME } from '../../src/contests/names.js';
import { isRefused } from '../../src/contests/refusal.js';
import { startContest, withdrawContest } from '../../src/contests/start.js';
import { refuse } from '../../src/discord/call.js';
import { botMay, neededToPost } from '../../src/discord/permissions.js';
import { cannotPostView, startedView } from '../../src/discord/views/host.js';
import { GAME_NAMES, LEVELS } from '../../src/games/index.js';
import { choice, flag, integer, text } from '../options.js';
import { LONGEST_DURATION, type Subcommand } from './subcommand.js';

const GAMES = [...GAME_NAMES, 'mixed'] as const;
const ID_KINDS = ['login', 'email'] as const;

const startOptions = z
  .object({
    game: z.enum(GAMES),
    level: z.enum(LEVELS),
    rounds: z.int().min(1).max(MOST_ROUNDS),
    duration: z.string(),
    'opens-in': z.string(),
    name: z.string(),
    teams: z.int().min(2).max(TEAM_NAMES.length),
    anonymous: z.boolean(),
    'ask-id': z.enum(ID_KINDS),
  })
  .partial()
  .transform((options) => ({ ...options, opensIn: options['opens-in'], askId: options['ask-id'] }));

export const start: Subcommand = {
  name: 'start',
  description: 'Start a contest in this channel',
  options: [
    choice('game', 'The game of every round (default: mixed, the three in turn)', GAMES),
    choice('level', 'How hard the puzzles are (default: easy)', LEVELS),
    integer('rounds', 'How many rounds (default: 3)', 1, MOST_ROUNDS),
    text('duration', 'How long it is open, such as 90s, 1h30 or 2 days (default: 15 min)', LONGEST_DURATION),
    text('opens-in', 'How long until it opens (default: now)', LONGEST_DURATION),
    text('name', 'Its name, and its column in the gradebook (default: the date)', LONGEST_NAME),
    integer('teams', 'Share the players out over this many teams', 2, TEAM_NAMES.length),
    flag('anonymous', 'Show aliases in place of names (default: only with ask-id)'),
    choice('ask-id', 'Ask each player for the id that your gradebook knows them by', ID_KINDS),
  ],
  async run(call, options, guildId) {
    const { runtime, interaction, respond, publisher } = call;
    const needed = neededToPost(interaction);
    const missing = needed.filter((permission) => !botMay(interaction, permission));
    if (missing.length > 0) return respond.reply(cannotPostView(missing));

    const contest = await startContest(runtime, interaction, guildId, startOptions.parse(options));
    if (isRefused(contest)) return refuse(call, contest);
    const publication = await publisher.publish(contest);
    if (publication !== 'no-access') return respond.reply(startedView(contest, publication === 'done'));
    // Permissions can look right and still not be: in a private thread, or where the bot is no member.
    await withdrawContest(runtime, contest);
    return respond.reply(cannotPostView(needed));
  },
};
