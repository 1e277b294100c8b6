import { PermissionFlagsBits as Permission, PermissionsBitField } from 'discord.js';
import type { ActionRow, Modal } from './component-schema.js';
import type { Embed, Suggestion } from './message-schema.js';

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

export interface User {
  readonly id: string;
  readonly name: string;
  readonly username: string;
  readonly permissions: bigint;
  nick: string | undefined;
  locale: string;
}

export type ChannelKind = 'text' | 'thread' | 'private-thread' | 'dm' | 'group';

export interface Channel {
  readonly id: string;
  readonly kind: ChannelKind;
  readonly name: string;
  readonly guildId: string | undefined;
  readonly parentId: string | undefined;
  /** False where only a user's own install of the app reaches: a group, or a server without the bot. */
  readonly hasBot: boolean;
  botPermissions: bigint;
  accessible: boolean;
  guildLocale: string;
  /** Discord makes every answer ephemeral, as it does for a user install without Use External Apps. */
  forcesPrivate: boolean;
}

export function isThread({ kind }: Channel): boolean {
  return kind === 'thread' || kind === 'private-thread';
}

/** A user in a channel: whoever makes an interaction, and where. */
export interface Actor {
  readonly user: User;
  readonly channel: Channel;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly description: string | undefined;
  readonly bytes: Buffer;
}

/** A file that a person gives to a command or a modal. */
export interface UploadedFile {
  readonly id: string;
  readonly name: string;
  readonly url: string;
  readonly bytes: Buffer;
}

export interface MessageContents {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly ActionRow[];
  readonly files: readonly Attachment[];
}

/** The interaction that a message answers. */
export interface Cause {
  readonly interactionId: string;
  readonly type: number;
  readonly user: User;
  readonly commandName: string | undefined;
}

/** One state of a message. An edit makes a new object, so whoever holds the old one holds an outdated view. */
export interface Message extends MessageContents {
  readonly id: string;
  readonly channelId: string;
  /** The only user who sees an ephemeral message. */
  readonly privateTo: string | undefined;
  readonly thinking: boolean;
  readonly cause: Cause | undefined;
  readonly createdAt: number;
  readonly editedAt: number | undefined;
}

export type Answer =
  | { readonly kind: 'message'; readonly message: Message }
  | { readonly kind: 'deletion'; readonly message: Message }
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'suggestions'; readonly choices: Suggestion[] };

/** Holds ids rather than messages, so that a remembered token keeps no deleted file alive. */
export interface Interaction {
  readonly cause: Cause;
  readonly actor: Actor;
  /** When the first answer is due, by the machine's clock. */
  deadline: number;
  /** The end of the token's life, by Discord's clock. */
  readonly expiresAt: number;
  readonly sentTwice: boolean;
  readonly sourceId: string | undefined;
  readonly followUpIds: string[];
  toldOfExpiry?: boolean;
  callbackType?: number;
  originalId?: string | undefined;
  /** Is set while the person waits. `undefined` tells them that no answer will come. */
  onProgress?: ((progress: Answer | 'deferred' | undefined) => void) | undefined;
}
