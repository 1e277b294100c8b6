export const Permission = {
  Administrator: 1n << 3n,
  ManageGuild: 1n << 5n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  ManageMessages: 1n << 13n,
  EmbedLinks: 1n << 14n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  UseApplicationCommands: 1n << 31n,
  SendMessagesInThreads: 1n << 38n,
  UseExternalApps: 1n << 50n,
} as const;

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
  return (held & Permission.Administrator) !== 0n || (held & needed) === needed;
}
