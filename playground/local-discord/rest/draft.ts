import { MessageFlags } from 'discord.js';
import type { Clock } from '../clock.js';
import { ApiError, invalidBody } from '../errors.js';
import { type MessageBody, messageSchema } from '../message-schema.js';
import type { Attachment, MessageContents } from '../model.js';
import { MAX_FILE_BYTES } from '../payloads.js';
import type { Validator } from '../validator.js';
import type { World } from '../world.js';
import type { Upload } from './route.js';

export const NO_CONTENTS: MessageContents = { content: '', embeds: [], components: [], files: [] };

/** A checked request to write a message. */
export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
  readonly ephemeral: boolean;
}

export function readDraft(validator: Validator, json: unknown, uploads: readonly Upload[]): Draft {
  const body = validator.check(messageSchema, json ?? {});
  if (uploads.some((upload) => upload.bytes.length > MAX_FILE_BYTES)) {
    throw new ApiError(413, 40005, 'Request entity too large', 'A file is over 10 MiB.');
  }
  return { body, uploads, ephemeral: ((body.flags ?? 0) & MessageFlags.Ephemeral) !== 0 };
}

/** What a message holds once the draft is applied. A field that the draft leaves out stays; null clears it. */
export function applyDraft(
  { validator, clock }: World,
  draft: Draft,
  before: MessageContents = NO_CONTENTS,
): MessageContents {
  const { body } = draft;
  const contents = {
    content: body.content === undefined ? before.content : (body.content ?? ''),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    files: filesAfter(draft, before.files, clock),
  };
  if (validator.strict) validateContents(validator, contents, body);
  return contents;
}

function filesAfter({ body, uploads }: Draft, before: readonly Attachment[], clock: Clock): Attachment[] {
  const listed = new Map(body.attachments?.map((entry) => [String(entry.id), entry]));
  for (const id of listed.keys()) {
    if (!before.some((file) => file.id === id) && !uploads.some((upload) => upload.slot === id)) {
      throw invalidBody(`attachments: ${id} is neither an upload nor a file of the message.`);
    }
  }
  const kept = body.attachments === undefined ? before : before.filter((file) => listed.has(file.id));
  const added = uploads.map(({ slot, name, bytes }) => ({
    id: clock.newId(),
    name: listed.get(slot)?.filename ?? name,
    description: listed.get(slot)?.description ?? undefined,
    bytes,
  }));
  return [...kept, ...added];
}

function validateContents(validator: Validator, contents: MessageContents, body: MessageBody): void {
  const { content, embeds, components, files } = contents;
  if (content.trim() === '' && embeds.length + components.length + files.length === 0) {
    throw new ApiError(400, 50006, 'Cannot send an empty message', 'The message is empty.');
  }
  if (files.length > 10) {
    throw new ApiError(400, 30015, 'Maximum number of attachments reached (10)', 'The message has over 10 files.');
  }
  for (const url of embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url])) {
    if (url?.startsWith('attachment://') && !files.some((file) => url === `attachment://${file.name}`)) {
      validator.record(`An embed shows ${url}, which is not attached.`);
    }
  }
  const ping = firstPing(content, body.allowed_mentions);
  if (ping !== undefined) validator.record(`A message would ping ${ping}.`);
}

/** Only content pings, and an edit does not inherit the setting of the original. */
function firstPing(content: string, allowed: MessageBody['allowed_mentions']): string | undefined {
  for (const [mention, sigil, id] of content.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)) {
    if (!allowed) return mention;
    const kind = sigil === '&' ? 'roles' : 'users';
    if (id === undefined ? allowed.parse?.includes('everyone') : allowed.parse?.includes(kind)) return mention;
    if (id !== undefined && allowed[kind]?.includes(id)) return mention;
  }
  return undefined;
}
