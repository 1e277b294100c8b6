import {
  type APIApplicationCommand,
  ApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type Client,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { statusOf } from '../discord/rest.js';
import { reasonOf, SetupError } from '../setup-error.js';

export const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: open your application in the developer portal, press Bot, then Reset Token, and paste the new token into .env.';

export const HAS_ENDPOINT =
  'Discord sends this application’s commands to a web address, not to the bot: clear Interactions Endpoint URL under General Information in the developer portal.';

/** A fault that may pass by itself, as when the network comes up after the bot. */
export class Unreachable extends SetupError {}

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
const registeredSchema = z.array(z.looseObject({ name: z.string(), type: z.number().optional() }));

export type Application = z.infer<typeof applicationSchema>;

/** Also the test of the token. */
export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    return applicationSchema.parse(await rest.get(Routes.currentApplication()));
  } catch (error) {
    if (statusOf(error) === 401) throw new SetupError(TOKEN_REJECTED);
    const reason = error instanceof z.ZodError ? 'the answer was not Discord’s' : reasonOf(error);
    throw new Unreachable(
      `Discord could not be reached at ${rest.options.api} (${reason}): check the network, and DISCORD_API_URL if it is set.`,
    );
  }
}

/** Discord turns down the whole list if a command names an install type that is off in the portal. */
function asAllowed(definition: Definition, { allowsUserInstall }: Application): Definition {
  if (allowsUserInstall) return definition;
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  };
}

/** The list to send to Discord, or nothing if Discord has it already. */
export async function commandsToRegister(
  client: Client,
  application: Application,
  definitions: readonly Definition[],
): Promise<object[] | undefined> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = registeredSchema.parse(
    await client.rest.get(Routes.applicationCommands(application.id), { query }),
  );
  // An Activity's entry point is Discord's own, and a list without it is refused.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const wanted = definitions.map((definition) => asAllowed(definition, application));
  // The library hands these out only after a login, which `doctor` must not use up.
  const known = registered.map(
    (command): ApplicationCommand => Reflect.construct(ApplicationCommand, [client, command]),
  );
  const isCurrent =
    known.length === wanted.length + entryPoints.length &&
    wanted.every((definition) => known.some((command) => command.equals(definition as APIApplicationCommand, true)));
  return isCurrent ? undefined : [...wanted, ...entryPoints];
}
