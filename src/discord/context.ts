import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  Locale,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  type REST,
} from 'discord.js';
import type { Log } from '../bot/log.js';
import type { CardUpdater } from '../cards/updater.js';
import type { CheckQueue } from '../exercises/queue.js';
import { translatorFor } from '../languages/list.js';
import type { Translator } from '../languages/translator.js';
import type { LiveBoards } from '../play/live-boards.js';
import type { Actor, Runtime } from '../runtime.js';
import { UserError } from '../user-error.js';
import type { WorkerPool } from '../workers/pool.js';
import type { ArgumentsOf, Control } from './custom-id.js';
import type { Definition } from './options.js';

/** The parts of the running bot. */
export interface App {
  readonly runtime: Runtime;
  /** For calls that answer no interaction. */
  readonly rest: REST;
  readonly cards: CardUpdater;
  readonly boards: LiveBoards;
  readonly workers: WorkerPool;
  /** Nothing where students' programs are not checked. */
  readonly checks: CheckQueue | undefined;
  readonly log: Log;
  readonly operator: Operator;
  /** Everyone's, if the operator has chosen one. */
  readonly fixedLanguage: Translator | undefined;
}

/** What a command or a button is given beside its interaction. */
export interface Context extends App {
  readonly actor: Actor;
  readonly inThread: boolean;
  /** Speaks the actor's language. */
  readonly t: Translator;
}

/** A file in `commands/`. */
export interface Command {
  readonly data: Definition;
  /** Its answer is for the whole channel, so a late one must be deferred in public too. */
  readonly isPublic?: boolean;
  execute(interaction: ChatInputCommandInteraction, context: Context): Promise<unknown>;
  autocomplete?(interaction: AutocompleteInteraction, context: Context): Promise<ApplicationCommandOptionChoiceData[]>;
}

/** The use of a button, a select or a modal. */
export type Press = MessageComponentInteraction | ModalSubmitInteraction;
export type Repliable = Press | ChatInputCommandInteraction;

export type Buttons = {
  readonly [Name in Control]: (interaction: Press, context: Context, ...args: ArgumentsOf[Name]) => Promise<unknown>;
};

/** Discord's command permissions do not cover buttons, so a host's button names the host for whom it was made. */
export function requireUser({ actor }: Context, userId: string): void {
  if (actor.userId !== userId) throw new UserError('expired');
}

/** The language of what the bot posts by itself. Discord says `en-US` for any server that has not chosen one. */
export function channelLanguage({ guildLocale }: Repliable, { t, fixedLanguage }: Context): string {
  const isChosen = !fixedLanguage && guildLocale && guildLocale !== Locale.EnglishUS;
  return (isChosen ? translatorFor(guildLocale) : t).language.code;
}

/** What was chosen in a select, or typed in a modal. */
export function inputOf(interaction: Press): string {
  if (interaction.isModalSubmit()) return interaction.fields.getTextInputValue('text');
  return interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : '';
}

/** What was picked in a modal's file upload. */
export function uploadsOf(interaction: Press): { name: string; size: number; url: string }[] {
  return interaction.isModalSubmit() ? [...(interaction.fields.getUploadedFiles('files')?.values() ?? [])] : [];
}

/** Whoever runs this copy of the bot. */
export interface Operator {
  readonly privacyUrl: string | undefined;
  readonly contact: string | undefined;
}
