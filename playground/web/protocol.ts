// What a browser tab and the playground's server say to each other. The page imports only the types.
import { z } from 'zod';
import type { CommandOption } from '../local-discord/command-schema.js';
import type { ActionRow, Modal } from '../local-discord/component-schema.js';
import type { Embed, Suggestion } from '../local-discord/message-schema.js';

export type { Button, FileUpload, Label, Select, TextInput } from '../local-discord/component-schema.js';
export type { ActionRow, CommandOption, Embed, Modal, Suggestion };

/** A little over the bot's own limit of 5 MB, so that its refusal can be seen. */
export const MAX_UPLOAD_BYTES: number = 6 * 1024 * 1024;

/** Each locale on offer, with its own name for itself. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  'en-US': 'English',
  'es-ES': 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
  'zh-CN': '简体中文',
};

/** Option values as typed. The server reads them by the option's type. */
const typedValues = z.record(z.string(), z.string());
const sentFile = z.object({ name: z.string(), base64: z.string() });
const files = z.array(sentFile.extend({ option: z.string() }));

const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('select-person'), person: z.string(), channel: z.string() }),
  z.object({ kind: z.literal('set-locale'), locale: z.enum(Object.keys(LANGUAGES)) }),
  z.object({ kind: z.literal('run'), command: z.string(), values: typedValues, files: files.optional() }),
  z.object({ kind: z.literal('suggest'), command: z.string(), values: typedValues, focused: z.string() }),
  z.object({ kind: z.literal('press'), messageId: z.string(), customId: z.string() }),
  z.object({ kind: z.literal('choose'), messageId: z.string(), customId: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), values: z.array(z.union([z.string(), z.array(sentFile)])) }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('add-class') }),
  z.object({ kind: z.literal('add-rivals'), messageId: z.string() }),
  z.object({ kind: z.literal('play-daily') }),
]);

export const requestSchema = z.object({ id: z.int(), action: actionSchema });

export type SentFile = z.infer<typeof sentFile>;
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
  /** What a text file says. */
  readonly text: string | undefined;
}

export interface MessageView {
  readonly id: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly ActionRow[];
  readonly files: readonly FileView[];
  readonly isPrivate: boolean;
  readonly thinking: boolean;
  /** A running race's card that simulated rivals have not joined yet. */
  readonly takesRivals: boolean;
  readonly createdAt: number;
  readonly askedBy: { readonly id: string; readonly name: string; readonly command: string | undefined } | undefined;
}

/** All that one tab shows. */
export interface View {
  readonly botName: string;
  readonly me: PersonView;
  readonly locale: string;
  readonly languages: typeof LANGUAGES;
  readonly maxUploadBytes: number;
  readonly here: ChannelView;
  readonly people: readonly PersonView[];
  readonly channels: readonly ChannelView[];
  readonly commands: readonly CommandView[];
  readonly messages: readonly MessageView[];
}

export type ServerEvent = { readonly view: View } | { readonly id: number; readonly outcome: Outcome };
