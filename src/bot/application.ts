import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { statusOf } from '../discord/rest.js';
import { findLanguage, TRANSLATORS } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import { reasonOf, SetupError } from '../setup-error.js';

export const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: open your application in the developer portal, press Bot, then Reset Token, and paste the new token into .env.';

export const HAS_ENDPOINT =
  'Discord sends this application’s commands to a web address, not to the bot: clear Interactions Endpoint URL under General Information in the developer portal.';

/** A fault that may pass by itself, as when the network comes up after the bot. */
export class UnreachableError extends SetupError {}

const applicationSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    integration_types_config: z.record(z.string(), z.unknown()).nullish(),
    interactions_endpoint_url: z.string().nullish(),
  })
  .transform(({ id, name, integration_types_config: installs, interactions_endpoint_url: endpoint }) => ({
    id,
    name,
    allowsUserInstall: !installs || ApplicationIntegrationType.UserInstall in installs,
    /** Then Discord sends interactions to a web address, and none to the gateway. */
    hasEndpoint: Boolean(endpoint),
  }));

export type Application = z.infer<typeof applicationSchema>;

/** The first call to Discord, so it also tests the token. */
export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    return applicationSchema.parse(await rest.get(Routes.currentApplication()));
  } catch (error) {
    if (statusOf(error) === 401) throw new SetupError(TOKEN_REJECTED);
    const reason = error instanceof z.ZodError ? 'the answer was not Discord’s' : reasonOf(error);
    throw new UnreachableError(
      `Discord could not be reached at ${rest.options.api} (${reason}): check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

/** Reads BOT_LANGUAGE. This is apart from the other settings, so that a terminal game need not load the catalogues. */
export function fixedLanguageOf(language: string | undefined): Translator | undefined {
  if (language === undefined) return undefined;
  const found = findLanguage(language);
  if (found) return found;
  const codes = TRANSLATORS.map((t) => t.language.code).join(', ');
  throw new SetupError(`BOT_LANGUAGE must be one of ${codes}, or empty for each player’s own.`);
}

/** Discord rejects the whole list if a command names an install type that is off in the portal. */
function withAllowedInstalls(definition: Definition, { allowsUserInstall }: Application): Definition {
  if (allowsUserInstall) return definition;
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  };
}

const unorderedSchema = z
  .array(z.number())
  .nullish()
  .transform((values) => values?.toSorted());

/** The fields of a command that the bot sets. Parsing drops those that Discord adds, such as `id` and `version`. */
const commandSchema = z.object({
  name: z.string(),
  type: z.number().default(ApplicationCommandType.ChatInput),
  contexts: unorderedSchema,
  integration_types: unorderedSchema,
  name_localizations: z.unknown().optional(),
  description: z.unknown().optional(),
  description_localizations: z.unknown().optional(),
  default_member_permissions: z.unknown().optional(),
  nsfw: z.unknown().optional(),
  options: z.unknown().optional(),
});

/** A JSON replacer. Discord leaves out false and empty values, and may add a translation for the reader. */
function omitDefaults(key: string, value: unknown): unknown {
  const isEmpty = value === null || (typeof value === 'object' && Object.keys(value).length === 0);
  return value === false || isEmpty || key.endsWith('_localized') ? undefined : value;
}

/** Whether two lists have the same commands, in any order. */
export function areSameCommands(first: readonly object[], second: readonly object[]): boolean {
  const normalize = (command: object): unknown =>
    JSON.parse(JSON.stringify(commandSchema.parse(command), omitDefaults));
  return isDeepStrictEqual(new Set(first.map(normalize)), new Set(second.map(normalize)));
}

/** Returns the list to send to Discord, or nothing if Discord has it already. */
export async function commandsToRegister(
  rest: REST,
  application: Application,
  definitions: readonly Definition[],
): Promise<object[] | undefined> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const response = await rest.get(Routes.applicationCommands(application.id), { query });
  const registered = z.array(commandSchema.loose()).parse(response);
  // An Activity's entry point is Discord's own, and a list without it is refused.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const wanted = [...definitions.map((definition) => withAllowedInstalls(definition, application)), ...entryPoints];
  return areSameCommands(wanted, registered) ? undefined : wanted;
}
