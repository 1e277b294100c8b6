// What a browser tab and the playground's server say to each other. The page imports only the types.
import { z } from 'zod';
import type { CommandOption } from '../local-discord/command-schema.js';
import type { ActionRow, Modal } from '../local-discord/component-schema.js';
import type { Embed, Suggestion } from '../local-discord/message-schema.js';

export type { Button, Label, Select } from '../local-discord/component-schema.js';
export type { ActionRow, CommandOption, Embed, Modal, Suggestion };

/** Option values as typed. The server reads them by the option's type. */
const typedValues = z.record(z.string(), z.string());

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sit'), person: z.string(), channel: z.string() }),
  z.object({ kind: z.literal('run'), command: z.string(), values: typedValues }),
  z.object({ kind: z.literal('suggest'), command: z.string(), values: typedValues, focused: z.string() }),
  z.object({ kind: z.literal('press'), messageId: z.string(), customId: z.string() }),
  z.object({ kind: z.literal('choose'), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), texts: z.array(z.string()) }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('simulate') }),
]);

export const requestSchema = z.object({ id: z.int(), action: actionSchema });

export type Action = z.infer<typeof actionSchema>;

export type Outcome =
  | { readonly kind: 'done'; readonly note?: string }
  | { readonly kind: 'failed'; readonly reason: string }
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'suggestions'; readonly choices: readonly Suggestion[] };

export interface PersonView {
  readonly id: string;
  readonly key: string;
  readonly name: string;
  readonly role: 'teacher' | 'student' | 'simulated';
}

export interface ChannelView {
  readonly id: string;
  readonly key: string;
  readonly name: string;
  readonly direct: boolean;
}

export interface CommandView {
  /** With its subcommand, if any. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
  readonly topLevel: { readonly name: string; readonly description: string };
}

export interface FileView {
  readonly name: string;
  readonly description: string | undefined;
  readonly size: number;
  readonly url: string;
  readonly isPicture: boolean;
}

export interface MessageView {
  readonly id: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly ActionRow[];
  readonly files: readonly FileView[];
  readonly isPrivate: boolean;
  readonly thinking: boolean;
  readonly createdAt: number;
  readonly askedBy: { readonly id: string; readonly name: string; readonly command: string | undefined } | undefined;
}

/** All that one tab shows. */
export interface View {
  readonly botName: string;
  readonly me: PersonView;
  readonly here: ChannelView;
  readonly people: readonly PersonView[];
  readonly channels: readonly ChannelView[];
  readonly commands: readonly CommandView[];
  readonly messages: readonly MessageView[];
}

export type ServerEvent = { readonly view: View } | { readonly id: number; readonly outcome: Outcome };
