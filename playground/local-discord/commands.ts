import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Clock } from './clock.js';
import { type CommandBody, type CommandOption, isBranch, type Localized } from './command-schema.js';
import { ApiError } from './errors.js';
import { type Actor, allows, type Channel } from './model.js';
import { APPLICATION_ID } from './payloads.js';

export interface Command extends CommandBody {
  id: string;
  application_id: string;
  version: string;
  default_member_permissions: string | null;
  integration_types: ApplicationIntegrationType[];
}

/** Something a person can run: a command without subcommands, or one subcommand. */
export interface Runnable {
  readonly command: Command;
  /** The group and subcommand that lead to it. */
  readonly branches: readonly CommandOption[];
  readonly name: string;
  readonly options: readonly CommandOption[];
}

/** Discord fills in some defaults and drops others, so what it lists never equals what was sent. */
export function overwriteCommands(known: readonly Command[], bodies: readonly CommandBody[], clock: Clock): Command[] {
  const isEntryPoint = ({ type }: { type: number }): boolean => type === ApplicationCommandType.PrimaryEntryPoint;
  if (known.some(isEntryPoint) && !bodies.some(isEntryPoint)) {
    const message = "You cannot remove this app's Entry Point command in a bulk update operation.";
    throw new ApiError(400, 50240, message, message);
  }
  return bodies.map(({ options, ...body }) => ({
    ...body,
    id: known.find((it) => it.name === body.name && it.type === body.type)?.id ?? clock.newId(),
    application_id: APPLICATION_ID,
    version: clock.newId(),
    default_member_permissions: body.default_member_permissions?.toString() ?? null,
    dm_permission: body.dm_permission ?? true,
    contexts: body.contexts ?? null,
    integration_types: body.integration_types ?? [ApplicationIntegrationType.GuildInstall],
    nsfw: body.nsfw ?? false,
    ...(options?.length ? { options: options.map(withoutDefaults) } : {}),
  }));
}

function withoutDefaults({ required, autocomplete, choices, options, ...rest }: CommandOption): CommandOption {
  return {
    ...rest,
    ...(required ? { required } : {}),
    ...(autocomplete ? { autocomplete } : {}),
    ...(choices?.length ? { choices } : {}),
    ...(options?.length ? { options: options.map(withoutDefaults) } : {}),
  };
}

/** Discord lists translations only when asked to. */
export function withoutLocalizations(part: Localized & Pick<CommandOption, 'choices' | 'options'>): object {
  const { name_localizations: _names, description_localizations: _descriptions, choices, options, ...rest } = part;
  return { ...rest, choices: choices?.map(withoutLocalizations), options: options?.map(withoutLocalizations) };
}

export function contextOf(channel: Channel): InteractionContextType {
  if (channel.guildId !== undefined) return InteractionContextType.Guild;
  return channel.kind === 'dm' ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

function isOffered(command: Command, { user, channel }: Actor): boolean {
  if (command.type !== ApplicationCommandType.ChatInput) return false;
  if (command.contexts && !command.contexts.includes(contextOf(channel))) return false;
  if (!channel.hasBot && !command.integration_types.includes(ApplicationIntegrationType.UserInstall)) return false;
  if (channel.guildId === undefined || command.default_member_permissions === null) return true;
  return allows(user.permissions, BigInt(command.default_member_permissions) || PermissionFlagsBits.Administrator);
}

function runnablesOf(command: Command, branches: readonly CommandOption[]): Runnable[] {
  const { options = [] } = branches.at(-1) ?? command;
  if (options.some(isBranch)) return options.flatMap((branch) => runnablesOf(command, [...branches, branch]));
  const name = [command, ...branches].map((part) => part.name).join(' ');
  return [{ command, branches, name, options }];
}

/** What Discord's command picker would list for this person in this channel. */
export function offeredTo(actor: Actor, commands: readonly Command[]): Runnable[] {
  return commands.filter((command) => isOffered(command, actor)).flatMap((command) => runnablesOf(command, []));
}
