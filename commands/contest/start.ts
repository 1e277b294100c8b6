import { MAX_NAME_LENGTH } from '../../src/contests/names.js';
import { editContest, startContest, withdrawContest } from '../../src/contests/plan.js';
import { editedView, startedView } from '../../src/contests/replies.js';
import { channelLanguage } from '../../src/discord/context.js';
import { booleanOption, choiceOption, integerOption, type Options, stringOption } from '../../src/discord/options.js';
import { missingToPost, namePermissions, neededToPost, type Permission } from '../../src/discord/permissions.js';
import { reply } from '../../src/discord/replies.js';
import { MAX_ROUNDS, TEAM_NAMES } from '../../src/play/competition.js';
import { UserError } from '../../src/user-error.js';
import { ROUND_OPTIONS } from '../game.js';
import { contestOption, SUGGESTED, subcommand, TIMEZONE } from './options.js';

/** More than fit into the days that can be planned, so that the refusal can say which week is too far ahead. */
const MAX_WEEKS = 52;

/** What `start` and `edit` both take. */
const OPTIONS = {
  ...ROUND_OPTIONS,
  rounds: integerOption('option.rounds', 1, MAX_ROUNDS),
  duration: stringOption('option.duration', { maxLength: 60 }),
  opensIn: stringOption('option.opens-in', { maxLength: 60 }),
  name: stringOption('option.name', { maxLength: MAX_NAME_LENGTH }),
  teams: integerOption('option.teams', 0, TEAM_NAMES.length),
  anonymous: booleanOption('option.anonymous'),
  askId: choiceOption('option.ask-id', ['login', 'email']),
  opens: stringOption('option.opens', SUGGESTED),
  closes: stringOption('option.closes', SUGGESTED),
  timezone: TIMEZONE,
  like: stringOption('option.like', SUGGESTED),
};

/** A description ends with its default, in parentheses. `edit` has no defaults, since it keeps what is left out. */
function withoutDefaults<Declared extends Options>(options: Declared): Declared {
  const trim = (description: string | null): string => description?.replace(/ ?[(（].*[)）]$/, '') ?? '';
  const trimmed = Object.entries(options).map(([name, { json, read }]) => {
    const translations = Object.entries(json.description_localizations ?? {}).map(([locale, it]) => [locale, trim(it)]);
    const described = {
      description: trim(json.description),
      description_localizations: Object.fromEntries(translations),
    };
    return [name, { json: { ...json, ...described }, read }];
  });
  return Object.fromEntries(trimmed);
}

const START_OPTIONS = { ...OPTIONS, repeat: integerOption('option.repeat', 1, MAX_WEEKS) };
const EDIT_OPTIONS = { contest: contestOption('ahead'), ...withoutDefaults(OPTIONS) };

export const start = subcommand('start', START_OPTIONS, async (interaction, context, options) => {
  const { runtime, cards, actor, inThread, t } = context;
  const cannotPost = (permissions: readonly Permission[]): UserError =>
    new UserError('cannot-post', { permissions: namePermissions(t, permissions) });
  const missing = missingToPost(interaction, inThread);
  if (missing.length > 0) throw cannotPost(missing);

  const language = channelLanguage(interaction, context);
  const started = await startContest(runtime, actor, { ...options, language }, { ...options, language: t.language });
  const posting = await cards.postCard(started.contest);
  if (posting !== 'no-access') return reply(interaction, startedView(t, started, posting === 'done'));
  // Permissions can look right and still not be: in a private thread, or where the bot is no member.
  await withdrawContest(runtime, started.contest, started.laterWeeks);
  throw inThread ? new UserError('mention-me') : cannotPost(neededToPost(inThread));
});

export const edit = subcommand(
  'edit',
  EDIT_OPTIONS,
  async (interaction, { runtime, actor: host, t }, { contest, ...options }) =>
    reply(interaction, editedView(t, await editContest(runtime, { host, contest }, options, t.language))),
);
