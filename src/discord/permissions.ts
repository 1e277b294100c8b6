import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';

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

export function neededToPost(inThread: boolean): Permission[] {
  return ['ViewChannel', inThread ? 'SendMessagesInThreads' : 'SendMessages', 'EmbedLinks'];
}
