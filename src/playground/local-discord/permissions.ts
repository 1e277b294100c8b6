import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';

/** All that an app may do where it is not a member. */
export const VISITOR_PERMISSIONS: bigint = Permission.EmbedLinks | Permission.AttachFiles;

export const BOT_PERMISSIONS: bigint =
  VISITOR_PERMISSIONS |
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.ReadMessageHistory;

export const STUDENT_PERMISSIONS: bigint =
  BOT_PERMISSIONS | Permission.UseApplicationCommands | Permission.UseExternalApps;

export const TEACHER_PERMISSIONS: bigint = STUDENT_PERMISSIONS | Permission.ManageMessages | Permission.ManageGuild;

export function allows(held: bigint, needed: bigint): boolean {
  return new PermissionsBitField(held).has(needed);
}
