import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type AttachmentPayload,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { range } from '../games/range.js';
import type { Translator } from '../languages/translator.js';

// Views give plain objects: discord.js's builders would add about half to the cost of a press.
export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Message {
  readonly content?: string;
  readonly embed?: APIEmbed;
  /** In place of `embed`, for a message that has several. */
  readonly embeds?: readonly APIEmbed[];
  readonly rows?: readonly Row[];
  readonly file?: { readonly name: string; readonly bytes: Uint8Array; readonly description?: string };
}

/** A message that an interaction has sent or replaced. */
export interface Sent {
  /** The id under which the interaction's token can edit it. */
  readonly id: string;
  /** Its own id. For a first answer, Discord gives that only when asked `withResponse`. */
  readonly messageId: string | undefined;
  /** Discord makes some answers ephemeral whatever the bot asks. It says so only when asked `withResponse`. */
  readonly isPrivate: boolean;
}

export const BUTTONS_PER_ROW = 5;
const MAX_ROWS = 5;

export const COLOUR = {
  playing: 0x5865f2,
  won: 0x23a55a,
  lost: 0xda373c,
  closed: 0x80848e,
  results: 0xf0b232,
} as const;

export function button(
  label: string,
  id: string,
  style: 'Primary' | 'Secondary' | 'Success' | 'Danger' = 'Secondary',
  emoji?: string,
): Button {
  return {
    type: ComponentType.Button,
    label,
    custom_id: id,
    style: ButtonStyle[style],
    emoji: emoji ? { name: emoji } : undefined,
  };
}

/** A row of the buttons that apply, or no row if none does. */
export function row(...buttons: (Button | false | undefined)[]): Row[] {
  const components = buttons.filter((control) => control !== false && control !== undefined);
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
}

/** Full rows, and then the rest. */
export function rowsOf(buttons: readonly Button[]): Row[] {
  return range(Math.ceil(buttons.length / BUTTONS_PER_ROW)).flatMap((index) =>
    row(...buttons.slice(index * BUTTONS_PER_ROW, (index + 1) * BUTTONS_PER_ROW)),
  );
}

/** Where Discord's five rows run short, the buttons of the rows beyond them share the last. */
export function withinRowLimit(rows: Row[]): Row[] {
  if (rows.length <= MAX_ROWS) return rows;
  const components = rows.slice(MAX_ROWS - 1).flatMap((it) => it.components);
  return [...rows.slice(0, MAX_ROWS - 1), { type: ComponentType.ActionRow, components }];
}

/** No row if there is nothing to choose from. */
export function selectRow(id: string, placeholder: string, options: APISelectMenuOption[]): Row[] {
  const select = { type: ComponentType.StringSelect, custom_id: id, placeholder, options } as const;
  return options.length > 0 ? [{ type: ComponentType.ActionRow, components: [select] }] : [];
}

export function modal(
  id: string,
  { title, label, description, placeholder }: Record<'title' | 'label' | 'description' | 'placeholder', string>,
): Modal {
  const component = {
    type: ComponentType.TextInput,
    custom_id: 'text',
    style: TextInputStyle.Short,
    placeholder,
    max_length: 100,
  } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, description, component }] };
}

interface Payload {
  content: string;
  embeds: readonly APIEmbed[];
  components: readonly Row[];
  allowedMentions: { parse: [] };
  attachments: [];
  files: AttachmentPayload[] | undefined;
}

/** Every part is named, so an edit leaves nothing of the old message. And nothing ever pings. */
export function payloadOf({ content = '', embed, embeds = embed ? [embed] : [], rows = [], file }: Message): Payload {
  return {
    content,
    embeds,
    components: rows,
    allowedMentions: { parse: [] },
    attachments: [],
    files: file && [{ attachment: Buffer.from(file.bytes), name: file.name, description: file.description }],
  };
}

/** The same for a call that does not go through an interaction. */
export function bodyOf(message: Message): object {
  const { content, embeds, components, allowedMentions } = payloadOf(message);
  return { content, embeds, components, allowed_mentions: allowedMentions };
}

/** Previous and Next, or nothing for a single page. */
export function pageButtons(t: Translator, page: number, pages: number, idOf: (page: number) => string): Button[] {
  if (pages === 1) return [];
  return [
    { ...button(t('button.previous'), idOf(page - 1)), disabled: page === 1 },
    { ...button(t('button.next'), idOf(page + 1)), disabled: page === pages },
  ];
}
