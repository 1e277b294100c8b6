import { LONGEST_NAME } from '../../src/contests/names.js';
import { startContest, withdrawContest } from '../../src/contests/start.js';
import { refuse, reply } from '../../src/discord/answer.js';
import { neededToPost } from '../../src/discord/permissions.js';
import { cannotPostView, startedView } from '../../src/discord/views/host.js';
import { isRefusal } from '../../src/play/refusal.js';
import { MOST_ROUNDS, TEAM_NAMES } from '../../src/rounds/competition.js';
import { difficulty, roundGame } from '../game.js';
import { choiceOption, named } from '../options.js';
import { LONGEST_TIME, type Subcommand, subcommand } from './subcommand.js';

const askId = choiceOption('ask-id', 'option.ask-id', ['login', 'email']);

export const start: Subcommand = {
  data: subcommand('start')
    .addStringOption(roundGame.declare)
    .addStringOption(difficulty.declare)
    .addIntegerOption((option) => named(option, 'rounds', 'option.rounds').setMinValue(1).setMaxValue(MOST_ROUNDS))
    .addStringOption((option) => named(option, 'duration', 'option.duration').setMaxLength(LONGEST_TIME))
    .addStringOption((option) => named(option, 'opens-in', 'option.opens-in').setMaxLength(LONGEST_TIME))
    .addStringOption((option) => named(option, 'name', 'option.name').setMaxLength(LONGEST_NAME))
    .addIntegerOption((option) => named(option, 'teams', 'option.teams').setMinValue(2).setMaxValue(TEAM_NAMES.length))
    .addBooleanOption((option) => named(option, 'anonymous', 'option.anonymous'))
    .addStringOption(askId.declare),

  async execute(interaction, { runtime, scorekeeper, actor, inThread, t }) {
    const needed = neededToPost(inThread);
    const missing = needed.filter((permission) => !interaction.appPermissions.has(permission));
    if (missing.length > 0) return reply(interaction, cannotPostView(t, missing));

    const { options } = interaction;
    const contest = await startContest(runtime, actor, {
      game: roundGame.read(interaction),
      level: difficulty.read(interaction),
      rounds: options.getInteger('rounds') ?? undefined,
      duration: options.getString('duration') ?? undefined,
      opensIn: options.getString('opens-in') ?? undefined,
      name: options.getString('name') ?? undefined,
      teams: options.getInteger('teams') ?? undefined,
      anonymous: options.getBoolean('anonymous') ?? undefined,
      askId: askId.read(interaction),
    });
    if (isRefusal(contest)) return refuse(interaction, t, contest);
    const publication = await scorekeeper.postCard(contest);
    if (publication !== 'no-access') return reply(interaction, startedView(t, contest, publication === 'done'));
    // Permissions can look right and still not be: in a private thread, or where the bot is no member.
    await withdrawContest(runtime, contest);
    return reply(interaction, cannotPostView(t, needed));
  },
};
