import { ApplicationCommandOptionType, ChannelType, InteractionType, MessageFlags, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import { cleanName } from '../contests/names.js';
import type { Origin, Person } from '../play/runtime.js';

const THREADS: readonly number[] = [
  ChannelType.AnnouncementThread,
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
];
const DEFAULT_FILE_LIMIT = 10 * 2 ** 20;

const user = z.object({ id: z.string(), username: z.string(), global_name: z.string().nullish() });
const member = z.object({ nick: z.string().nullish(), user: user.optional() });
const option = z.object({
  name: z.string(),
  type: z.number(),
  value: z.union([z.string(), z.number(), z.boolean()]).optional(),
  focused: z.boolean().optional(),
});
const textInput = z.object({ value: z.string().optional() });
const data = z.object({
  name: z.string().optional(),
  options: z.array(option.extend({ options: z.array(option).optional() })).optional(),
  resolved: z
    .object({ users: z.record(z.string(), user).optional(), members: z.record(z.string(), member).optional() })
    .optional(),
  custom_id: z.string().optional(),
  values: z.array(z.string()).optional(),
  components: z
    .array(z.object({ component: textInput.optional(), components: z.array(textInput).optional() }))
    .optional(),
});

/** Only what the bot uses. The pressed message in particular is large, and is never trusted for a game's state. */
const payload = z.object({
  id: z.string().regex(/^\d+$/),
  application_id: z.string(),
  token: z.string(),
  type: z.enum(InteractionType),
  guild_id: z.string().optional(),
  channel: z.object({ id: z.string(), type: z.number(), parent_id: z.string().nullish() }),
  member: member.optional(),
  user: user.optional(),
  app_permissions: z.string().regex(/^\d+$/).default('0'),
  attachment_size_limit: z.number().default(DEFAULT_FILE_LIMIT),
  message: z.object({ id: z.string(), flags: z.number().default(0) }).optional(),
  data,
});

export interface Invocation {
  readonly name: string;
  readonly subcommand: string | undefined;
  /** By name. A user option's value is a `Person`. */
  readonly options: Readonly<Record<string, unknown>>;
  /** What has been typed so far, during autocomplete. */
  readonly typing: string;
}

export interface Interaction extends Origin {
  readonly type: InteractionType;
  readonly applicationId: string;
  readonly token: string;
  readonly inThread: boolean;
  readonly botPermissions: bigint;
  readonly fileLimit: number;
  /** The visibility of the message whose control was used, if one was. */
  readonly source: 'public' | 'private' | undefined;
  readonly sourceId: string;
  readonly command: Invocation | undefined;
  readonly customId: string | undefined;
  /** What was chosen in a select, or typed in a text box. */
  readonly input: string;
}

function personOf({ id, username, global_name }: z.infer<typeof user>, nick: string | null | undefined): Person {
  return {
    userId: id,
    username: cleanName(username),
    name: cleanName(nick ?? global_name ?? '') || cleanName(username),
  };
}

function invocationOf({ name, options = [], resolved }: z.infer<typeof data>): Invocation | undefined {
  if (name === undefined) return undefined;
  const subcommand = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  const given = subcommand ? (subcommand.options ?? []) : options;
  const resolve = ({ type, value }: z.infer<typeof option>): unknown => {
    const named = type === ApplicationCommandOptionType.User ? resolved?.users?.[String(value)] : undefined;
    return named ? personOf(named, resolved?.members?.[named.id]?.nick) : value;
  };
  return {
    name,
    subcommand: subcommand?.name,
    options: Object.fromEntries(given.map((entry) => [entry.name, resolve(entry)])),
    typing: String(given.find(({ focused }) => focused)?.value ?? ''),
  };
}

/** The one door through which Discord's events come in. Throws if this is no interaction. */
export function readInteraction(raw: unknown): Interaction {
  const event = payload.parse(raw);
  const { channel, message } = event;
  const person = event.member?.user ?? event.user;
  if (!person) throw new Error('An interaction came without a user.');
  const inThread = THREADS.includes(channel.type);
  const box = event.data.components?.[0];
  // Named one by one: an object that opens with a spread and then grows is many times slower to build.
  const { userId, username, name } = personOf(person, event.member?.nick);
  return {
    userId,
    username,
    name,
    id: event.id,
    at: SnowflakeUtil.timestampFrom(event.id),
    channelId: channel.id,
    // Outside a thread, the parent is a category. What happens in a private thread is not its channel's to see.
    homeId: (inThread && channel.type !== ChannelType.PrivateThread && channel.parent_id) || channel.id,
    guildId: event.guild_id,
    type: event.type,
    applicationId: event.application_id,
    token: event.token,
    inThread,
    botPermissions: BigInt(event.app_permissions),
    fileLimit: event.attachment_size_limit,
    source: message && (message.flags & MessageFlags.Ephemeral ? 'private' : 'public'),
    sourceId: message?.id ?? '',
    command: invocationOf(event.data),
    customId: event.data.custom_id,
    input: event.data.values?.[0] ?? (box?.component ?? box?.components?.[0])?.value ?? '',
  };
}
