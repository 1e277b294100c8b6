import {
  type APIGuildMember,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  GuildMember,
  type Interaction,
  type User,
} from 'discord.js';
import { z } from 'zod';
import { cleanName, isInvisible } from '../names.js';
import type { Actor, Person } from '../runtime.js';

const THREADS: readonly unknown[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];
const packetSchema = z.object({
  id: z.string(),
  channel: z.object({ type: z.number(), parent_id: z.string().nullish() }),
});

export type Thread = z.infer<typeof packetSchema>['channel'];

/** Without a cached channel, an `Interaction` does not know that it is in a thread. Its packet does. */
export function watchThreads(client: Client): (interaction: Interaction) => Thread | undefined {
  const threads = new Map<string, Thread>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (packet: unknown) => {
    const { data } = packetSchema.safeParse(packet);
    if (data && THREADS.includes(data.channel.type)) threads.set(data.id, data.channel);
  });
  return ({ id }) => {
    const thread = threads.get(id);
    threads.delete(id);
    return thread;
  };
}

export function personOf(user: User, member: GuildMember | Pick<APIGuildMember, 'nick'> | null | undefined): Person {
  const username = cleanName(user.username);
  const name = cleanName((member instanceof GuildMember ? member.nickname : member?.nick) ?? user.globalName ?? '');
  return { userId: user.id, username, name: isInvisible(name) ? username : name };
}

export function actorOf(interaction: Interaction, thread: Thread | undefined): Actor {
  // Named one by one: an object that opens with a spread and then grows is many times slower to build.
  const { userId, username, name } = personOf(interaction.user, interaction.member);
  const channelId = interaction.channelId ?? '';
  const isPrivate = thread?.type === ChannelType.PrivateThread;
  return {
    userId,
    username,
    name,
    id: interaction.id,
    at: interaction.createdTimestamp,
    channelId,
    // What happens in a private thread is not its channel's to see.
    termChannelId: (!isPrivate && thread?.parent_id) || channelId,
    parentId: (isPrivate && thread.parent_id) || undefined,
    guildId: interaction.guildId ?? undefined,
  };
}
