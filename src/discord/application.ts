import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { reasonOf, SetupError } from '../setup-error.js';
import type { Command } from './call.js';
import { statusOf } from './rest.js';

type Definition = Command['definition'];

export const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: open your application in the developer portal, press Bot, then Reset Token, and paste the new token into .env.';

export const HAS_ENDPOINT =
  'Discord sends this application’s commands to a web address, not to the bot: clear Interactions Endpoint URL under General Information in the developer portal.';

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
  interactions_endpoint_url: z.string().nullish(),
});
const registeredSchema = z.array(z.looseObject({ name: z.string(), type: z.number().optional() }));

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly allowsUserInstall: boolean;
  /** Then Discord sends interactions to a web address, and none to the gateway. */
  readonly hasEndpoint: boolean;
}

/** Also the test of the token. */
export async function fetchApplication(rest: REST): Promise<Application> {
  try {
    const {
      id,
      name,
      integration_types_config: installs,
      interactions_endpoint_url: endpoint,
    } = applicationSchema.parse(await rest.get(Routes.currentApplication()));
    return {
      id,
      name,
      allowsUserInstall: !installs || ApplicationIntegrationType.UserInstall in installs,
      hasEndpoint: Boolean(endpoint),
    };
  } catch (error) {
    if (statusOf(error) === 401) throw new SetupError(TOKEN_REJECTED);
    const reason = error instanceof z.ZodError ? 'the answer was not Discord’s' : reasonOf(error);
    throw new SetupError(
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

const COMPARED = new Set(
  `name description type options choices value required autocomplete min_value max_value min_length max_length
  contexts integration_types default_member_permissions nsfw`.split(/\s+/),
);

/** Discord adds ids and defaults to what it stores, and drops what is empty, so both sides lose all of that. */
function essence(value: unknown): unknown {
  if (Array.isArray(value))
    return value.every((item) => typeof item === 'number') ? value.toSorted() : value.map(essence);
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean =>
    field != null && field !== false && !(Array.isArray(field) && field.length === 0);
  const fields = Object.entries(value).filter(([key, field]) => COMPARED.has(key) && isSet(field));
  return Object.fromEntries(fields.map(([key, field]) => [key, essence(field)]));
}

function byName(commands: readonly { name: string; type?: number | undefined }[]): unknown {
  return essence(
    commands
      .map((command) => ({ ...command, type: command.type ?? ApplicationCommandType.ChatInput }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
}

/** The list to send to Discord, or nothing if Discord has it already. */
export async function commandsToRegister(
  rest: REST,
  application: Application,
  commands: readonly Command[],
): Promise<object[] | undefined> {
  const registered = registeredSchema.parse(await rest.get(Routes.applicationCommands(application.id)));
  // An Activity's entry point is Discord's own, and a list without it is refused.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const wanted = [...commands.map(({ definition }) => asAllowed(definition, application)), ...entryPoints];
  return isDeepStrictEqual(byName(wanted), byName(registered)) ? undefined : wanted;
}

/** Says whether anything had to be registered. */
export async function registerCommands(
  rest: REST,
  application: Application,
  commands: readonly Command[],
): Promise<boolean> {
  const body = await commandsToRegister(rest, application, commands);
  if (body) await rest.put(Routes.applicationCommands(application.id), { body });
  return body !== undefined;
}
