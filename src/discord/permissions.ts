import { ApplicationIntegrationType, type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import type { Translator } from '../languages/translator.js';

/** All that the bot ever needs. Games need none of them. */
const NEEDED = ['ViewChannel', 'SendMessages', 'SendMessagesInThreads', 'EmbedLinks', 'AttachFiles'] as const;

export type Permission = (typeof NEEDED)[number];

export function inviteLink(applicationId: string): string {
  const permissions = NEEDED.reduce((all, name) => all | PermissionFlagsBits[name], 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function mayAttach({ appPermissions }: BaseInteraction): boolean {
  return appPermissions.has('AttachFiles');
}

export function mayManageMessages({ memberPermissions }: BaseInteraction): boolean {
  return memberPermissions?.has('ManageMessages') ?? false;
}

export function neededToPost(inThread: boolean): Permission[] {
  return ['ViewChannel', inThread ? 'SendMessagesInThreads' : 'SendMessages', 'EmbedLinks'];
}

export function missingToPost({ appPermissions }: BaseInteraction, inThread: boolean): Permission[] {
  return neededToPost(inThread).filter((permission) => !appPermissions.has(permission));
}

/** As Discord's own settings name them. */
export function namePermissions(t: Translator, permissions: readonly Permission[]): string {
  return t.list(permissions.map((name) => t(`permission.${name}`)));
}

/** False where the app answers only through a user's own install, and so cannot post by itself. */
export function isInstalledHere({ authorizingIntegrationOwners: owners }: BaseInteraction): boolean {
  return Boolean(owners[ApplicationIntegrationType.GuildInstall]);
}
