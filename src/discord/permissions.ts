import { PermissionFlagsBits } from 'discord.js';
import type { Interaction } from './interaction.js';

/** All that the bot ever needs, by the names that Discord's settings show. Games need none of them. */
const NEEDED = {
  'View Channel': PermissionFlagsBits.ViewChannel,
  'Send Messages': PermissionFlagsBits.SendMessages,
  'Send Messages in Threads': PermissionFlagsBits.SendMessagesInThreads,
  'Embed Links': PermissionFlagsBits.EmbedLinks,
  'Attach Files': PermissionFlagsBits.AttachFiles,
} as const;

export type PermissionName = keyof typeof NEEDED;

export function inviteLink(applicationId: string): string {
  const permissions = Object.values(NEEDED).reduce((all, bit) => all | bit, 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function botMay({ botPermissions }: Interaction, permission: PermissionName): boolean {
  return (botPermissions & (NEEDED[permission] | PermissionFlagsBits.Administrator)) !== 0n;
}

export function neededToPost({ inThread }: Interaction): PermissionName[] {
  return ['View Channel', inThread ? 'Send Messages in Threads' : 'Send Messages', 'Embed Links'];
}
