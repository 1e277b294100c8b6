import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

// Views give plain objects: discord.js's builders would add about half to the cost of a press.
export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface File {
  readonly name: string;
  readonly bytes: Buffer;
  readonly description?: string;
}

export interface Message {
  readonly content?: string;
  readonly embed?: APIEmbed;
  readonly rows?: readonly Row[];
  readonly file?: File;
}

export const COLOUR = {
  playing: 0x5865f2,
  won: 0x23a55a,
  lost: 0xda373c,
  closed: 0x80848e,
  results: 0xf0b232,
} as const;

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(label: string, id: string, style: keyof typeof STYLES = 'secondary', emoji?: string): Button {
  return {
    type: ComponentType.Button,
    label,
    custom_id: id,
    style: STYLES[style],
    emoji: emoji ? { name: emoji } : undefined,
  };
}

/** A row of the controls that apply, or no row if none does. */
export function row(...controls: (APIComponentInMessageActionRow | false | undefined)[]): Row[] {
  const components = controls.filter((control) => control !== false && control !== undefined);
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
}

/** Every part is named, so an edit leaves nothing of the old message. And nothing ever pings. */
export function bodyOf({ content = '', embed, rows = [], file }: Message): object {
  return {
    content,
    embeds: embed ? [embed] : [],
    components: rows,
    allowed_mentions: { parse: [] },
    attachments: file && [{ id: 0, filename: file.name, description: file.description }],
  };
}
