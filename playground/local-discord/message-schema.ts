import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { actionRowsSchema, text } from './component-schema.js';

const SETTABLE_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.Ephemeral | MessageFlags.SuppressNotifications;

function required(max: number): z.ZodString {
  return text(1, max).regex(/\S/, 'This field is required.');
}

const picture = z.object({ url: text(1, 2048).regex(/^(https?|attachment):\/\//) });

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: z.url().nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: required(256) }).nullish(),
  footer: z.object({ text: required(2048) }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

/** Every piece of text in an embed, in reading order. */
export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap((field) => [field.name, field.value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((piece) => piece || []);
}

const embeds = z
  .array(embed.refine((it) => embedTexts(it).length > 0 || it.image || it.thumbnail, 'An embed cannot be empty.'))
  .max(10)
  .refine((all) => all.flatMap(embedTexts).join('').length <= 6000, 'Embed size exceeds maximum size of 6000.');

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(z.string()).max(100).nullish(),
    roles: z.array(z.string()).max(100).nullish(),
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes('users') && users?.length) && !(parse?.includes('roles') && roles?.length),
    'A kind of mention cannot be both parsed and listed.',
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

export const messageSchema = z.object({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: actionRowsSchema.nullish(),
  attachments: z.array(attachment).max(10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'The local Discord takes only the flags 4, 64 and 4096.')
    .nullish(),
  nonce: z.union([text(1, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type MessageBody = z.infer<typeof messageSchema>;

export const callbackSchema = z.object({ type: z.int(), data: z.unknown().optional() });

export const suggestionsSchema = z.object({
  choices: z.array(z.object({ name: text(1, 100), value: z.union([text(0, 100), z.number()]) })).max(25),
});

export type Suggestion = z.infer<typeof suggestionsSchema>['choices'][number];
