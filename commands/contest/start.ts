import { type ChatInputCommandInteraction, Locale } from 'discord.js';
import { MAX_NAME_LENGTH } from '../../src/contests/names.js';
import { startContest, withdrawContest } from '../../src/contests/start.js';
import type { Context } from '../../src/discord/context.js';
import { choiceOption, named } from '../../src/discord/options.js';
import { neededToPost } from '../../src/discord/permissions.js';
import { refuse, reply } from '../../src/discord/replies.js';
import { cannotPostView, startedView } from '../../src/discord/views/host.js';
import { translatorFor } from '../../src/languages/list.js';
import { MAX_ROUNDS, TEAM_NAMES } from '../../src/play/competition.js';
import { isRefusal } from '../../src/play/refusal.js';
import { difficulty, roundGame } from '../game.js';
import { type Subcommand, subcommand, timeOption, typedTimes, zoneOption } from './subcommand.js';

const askId = choiceOption('ask-id', 'option.ask-id', ['login', 'email']);

/** Discord says `en-US` for any server that has not chosen a language, so then the host's counts. */
function cardLanguage({ guildLocale }: ChatInputCommandInteraction, { t, fixedLanguage }: Context): string {
  return (fixedLanguage || !guildLocale || guildLocale === Locale.EnglishUS ? t : translatorFor(guildLocale)).language
    .code;
}

export const start: Subcommand = {
  data: subcommand('start')
    .addStringOption(roundGame.declare)
    .addStringOption(difficulty.declare)
    .addIntegerOption((option) => named(option, 'rounds', 'option.rounds').setMinValue(1).setMaxValue(MAX_ROUNDS))
    .addStringOption(timeOption('duration', 'option.duration'))
    .addStringOption(timeOption('opens-in', 'option.opens-in'))
    .addStringOption((option) => named(option, 'name', 'option.name').setMaxLength(MAX_NAME_LENGTH))
    .addIntegerOption((option) => named(option, 'teams', 'option.teams').setMinValue(2).setMaxValue(TEAM_NAMES.length))
    .addBooleanOption((option) => named(option, 'anonymous', 'option.anonymous'))
    .addStringOption(askId.declare)
    .addStringOption(timeOption('opens', 'option.opens'))
    .addStringOption(timeOption('closes', 'option.closes'))
    .addStringOption(zoneOption)
    .addStringOption((option) => named(option, 'like', 'option.like').setMaxLength(100).setAutocomplete(true)),

  async execute(interaction, context) {
    const { runtime, cards, actor, inThread, t } = context;
    const needed = neededToPost(inThread);
    const missing = needed.filter((permission) => !interaction.appPermissions.has(permission));
    if (missing.length > 0) return reply(interaction, cannotPostView(t, missing));

    const { options } = interaction;
    const chosen = {
      game: roundGame.read(interaction),
      level: difficulty.read(interaction),
      rounds: options.getInteger('rounds') ?? undefined,
      name: options.getString('name') ?? undefined,
      teams: options.getInteger('teams') ?? undefined,
      anonymous: options.getBoolean('anonymous') ?? undefined,
      askId: askId.read(interaction),
      like: options.getString('like') ?? undefined,
      language: cardLanguage(interaction, context),
    };
    const started = await startContest(runtime, actor, chosen, typedTimes(interaction, context));
    if (isRefusal(started)) return refuse(interaction, t, started);
    const publication = await cards.postCard(started.contest);
    if (publication !== 'no-access') return reply(interaction, startedView(t, started, publication === 'done'));
    // Permissions can look right and still not be: in a private thread, or where the bot is no member.
    await withdrawContest(runtime, started.contest);
    return reply(interaction, inThread ? { content: t('host.mention-me') } : cannotPostView(t, needed));
  },
};
