import { MessageFlags } from 'discord.js';
import {
  type Channel,
  type ChannelKind,
  isThread,
  type Message,
  STUDENT_PERMISSIONS,
  type UploadedFile,
  type User,
} from './model.js';

export const APPLICATION_ID = '1300000000000000001';
export const BOT_NAME = 'Wayfinder';
export const MAX_FILE_BYTES: number = 10 * 1024 * 1024;

const JOINED_AT = '2024-09-01T08:00:00.000Z';
const CHANNEL_TYPES: Record<ChannelKind, number> = { text: 0, dm: 1, group: 3, thread: 11, 'private-thread': 12 };

export const botPayload: object = {
  id: APPLICATION_ID,
  username: BOT_NAME,
  global_name: null,
  discriminator: '0',
  avatar: null,
  bot: true,
};

export const applicationPayload: object = {
  id: APPLICATION_ID,
  name: BOT_NAME,
  description: '',
  icon: null,
  flags: 0,
  bot: botPayload,
  bot_public: true,
  bot_require_code_grant: false,
  integration_types_config: { 0: {}, 1: {} },
};

export function userPayload(user: User): object {
  return { id: user.id, username: user.username, global_name: user.name, discriminator: '0', avatar: null };
}

export function memberPayload(user: User): object {
  return {
    nick: user.nick ?? null,
    roles: [],
    joined_at: JOINED_AT,
    flags: 0,
    permissions: user.permissions.toString(),
  };
}

export function uploadPayload({ id, name, url, bytes }: UploadedFile): object {
  return { id, filename: name, size: bytes.length, url, proxy_url: url, ephemeral: true };
}

export function channelPayload(channel: Channel): object {
  const basics = { id: channel.id, type: CHANNEL_TYPES[channel.kind], flags: 0 };
  if (channel.guildId === undefined) return channel.kind === 'group' ? { ...basics, name: channel.name } : basics;
  const inGuild = { ...basics, name: channel.name, guild_id: channel.guildId, parent_id: channel.parentId ?? null };
  if (!isThread(channel)) return { ...inGuild, position: 0, permission_overwrites: [] };
  const metadata = { archived: false, locked: false, auto_archive_duration: 1440, archive_timestamp: JOINED_AT };
  return { ...inGuild, thread_metadata: metadata };
}

export function guildPayload(id: string, allChannels: readonly Channel[]): object {
  const channels = allChannels.filter((channel) => channel.guildId === id);
  return {
    id,
    name: 'Class server',
    unavailable: false,
    joined_at: JOINED_AT,
    member_count: 1,
    preferred_locale: channels[0]?.guildLocale ?? 'en-US',
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ id, name: '@everyone', permissions: STUDENT_PERMISSIONS.toString(), position: 0, flags: 0 }],
    members: [{ user: botPayload, roles: [], joined_at: JOINED_AT, flags: 0 }],
    channels: channels.filter((channel) => channel.kind === 'text').map(channelPayload),
    threads: channels.filter(isThread).map(channelPayload),
  };
}

export function messagePayload(message: Message): object {
  const { cause, privateTo, thinking } = message;
  return {
    id: message.id,
    channel_id: message.channelId,
    type: cause?.commandName === undefined ? 0 : 20,
    author: botPayload,
    content: message.content,
    embeds: message.embeds.map((embed) => ({ type: 'rich', ...embed })),
    components: message.components,
    attachments: message.files.map(({ id, name, description, bytes }) => {
      const url = `attachment://${name}`;
      return { id, filename: name, description, size: bytes.length, url, proxy_url: url };
    }),
    flags: (privateTo === undefined ? 0 : MessageFlags.Ephemeral) | (thinking ? MessageFlags.Loading : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(cause && {
      application_id: APPLICATION_ID,
      webhook_id: APPLICATION_ID,
      interaction_metadata: {
        id: cause.interactionId,
        type: cause.type,
        user: userPayload(cause.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}
