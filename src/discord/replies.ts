import {
  type APIModalInteractionResponseCallbackData,
  InteractionCallbackResponse,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import type { Translator } from '../languages/translator.js';
import { isRefusal, type Refusal } from '../play/refusal.js';
import type { Press, Repliable } from './context.js';
import { type Message, payloadOf } from './message.js';
import { hasCode, isBlockedByAutoMod, statusOf } from './rest.js';
import { refusalView } from './views/refusal.js';

/** Leaves the rest of Discord's 3 seconds for the deferral's own journey. */
const DEFER_AFTER_MS = 2000;

export type Visibility = 'public' | 'private';

interface Waiting {
  readonly timer: NodeJS.Timeout;
  readonly onAnswered: () => void;
  /** The library's own flags are set only once Discord has answered. */
  deferral?: Promise<unknown>;
}

const waiting = new WeakMap<Repliable, Waiting>();

/** The visibility of the message whose control was used, if one was. */
export function sourceOf(interaction: Repliable): Visibility | undefined {
  if (!('message' in interaction) || !interaction.message) return undefined;
  return interaction.message.flags.has(MessageFlags.Ephemeral) ? 'private' : 'public';
}

/** Discord takes one first answer. Gives nothing if it turns out to have one already. */
async function answerFirst<Sent>(interaction: Repliable, send: () => Promise<Sent>): Promise<Sent | undefined> {
  const sent = await send()
    // The library does not try again when an idle connection turns out to be closed.
    .catch((error: unknown) => (statusOf(error) ? Promise.reject(error) : send()))
    .catch((error: unknown) => {
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      interaction.replied = true;
      return undefined;
    });
  waiting.get(interaction)?.onAnswered();
  return sent;
}

/** An answer is one call as a rule. Only when it is not ready in time is it deferred first. */
export function deferWhenLate(
  interaction: Repliable,
  ageMs: number,
  visibility: Visibility,
  onAnswered: () => void,
): void {
  const defer = (): Promise<unknown> =>
    sourceOf(interaction) && 'deferUpdate' in interaction
      ? interaction.deferUpdate()
      : interaction.deferReply({ flags: flagsFor(visibility) });
  const state: Waiting = {
    onAnswered,
    // If the deferral fails, the real answer takes its place and reports the fault.
    timer: setTimeout(() => (state.deferral = answerFirst(interaction, defer).catch(() => {})), DEFER_AFTER_MS - ageMs),
  };
  waiting.set(interaction, state);
}

/** Every answer passes here first, so the timer cannot slip a deferral in between. */
async function wasAnswered(interaction: Repliable): Promise<boolean> {
  const state = waiting.get(interaction);
  clearTimeout(state?.timer);
  await state?.deferral;
  return interaction.deferred || interaction.replied;
}

function flagsFor(visibility: Visibility): MessageFlags.Ephemeral | undefined {
  return visibility === 'private' ? MessageFlags.Ephemeral : undefined;
}

export interface Sent {
  /** By which the interaction's token can edit it. */
  readonly id: string;
  /** Discord makes some answers private whatever the bot asks. It says so only if `isChecked`. */
  readonly isPrivate: boolean;
}

/** A new message. */
export async function send(
  interaction: Repliable,
  message: Message,
  visibility: Visibility,
  isChecked = false,
): Promise<Sent> {
  const flags = flagsFor(visibility);
  if (!(await wasAnswered(interaction))) {
    const sent = await answerFirst(interaction, () =>
      interaction.reply({ ...payloadOf(message), flags, withResponse: isChecked }),
    );
    const shown = sent instanceof InteractionCallbackResponse ? sent.resource?.message : undefined;
    return { id: '@original', isPrivate: shown?.flags.has(MessageFlags.Ephemeral) ?? visibility === 'private' };
  }
  const isSpinning = !interaction.replied && !sourceOf(interaction);
  const shown = await (isSpinning
    ? interaction.editReply(payloadOf(message))
    : interaction.followUp({ ...payloadOf(message), flags }));
  return { id: isSpinning ? '@original' : shown.id, isPrivate: shown.flags.has(MessageFlags.Ephemeral) };
}

/**
 * For a message that is of use only if the channel sees it. Gives its id. If it is known not to be there, `undo` runs
 * and the sender is told `unseen`.
 */
export async function postPublicly(
  interaction: Repliable,
  message: Message,
  unseen: string,
  undo: () => Promise<void>,
): Promise<string | undefined> {
  const apology = payloadOf({ content: unseen });
  let sent: Sent | undefined;
  try {
    sent = await send(interaction, message, 'public', true);
  } catch (error) {
    // An outage may have posted it all the same. It has not if Discord still takes a first answer.
    if ((statusOf(error) ?? 500) >= 500) {
      if (await wasAnswered(interaction)) throw error;
      const wasFirst = await answerFirst(interaction, () =>
        interaction.reply({ ...apology, flags: flagsFor('private') }),
      );
      return wasFirst ? undo().then(() => undefined) : '@original';
    }
  }
  if (sent && !sent.isPrivate) return sent.id;
  await undo();
  await (sent ? interaction.editReply({ ...apology, message: sent.id }) : reply(interaction, { content: unseen }));
  return undefined;
}

/** Answers a press with no change, so that its token can edit the pressed message later. */
export async function acknowledge(interaction: Press): Promise<void> {
  if (!(await wasAnswered(interaction))) await answerFirst(interaction, () => interaction.deferUpdate());
}

/** A server's AutoMod may object to a player's name. That must not cost them their game. */
async function orPrivately(interaction: Repliable, message: Message, sending: Promise<unknown>): Promise<void> {
  await sending.catch((error: unknown) =>
    isBlockedByAutoMod(error) ? send(interaction, message, 'private') : Promise.reject(error),
  );
}

export async function reply(
  interaction: Repliable,
  message: Message,
  visibility: Visibility = 'private',
): Promise<void> {
  const sending = send(interaction, message, visibility);
  await (visibility === 'public' ? orPrivately(interaction, message, sending) : sending);
}

/** Replaces the message whose control was used. */
export async function update(interaction: Repliable, message: Message): Promise<void> {
  if (!sourceOf(interaction) || !('update' in interaction)) return reply(interaction, message);
  const sending = (await wasAnswered(interaction))
    ? interaction.editReply(payloadOf(message))
    : answerFirst(interaction, () => interaction.update(payloadOf(message)));
  await orPrivately(interaction, message, sending);
}

/** Stays private: replaces a private message, and leaves a public one alone. */
export function showPrivately(interaction: Repliable, message: Message): Promise<void> {
  return sourceOf(interaction) === 'private' ? update(interaction, message) : reply(interaction, message);
}

export async function showModal(
  interaction: Repliable,
  t: Translator,
  box: APIModalInteractionResponseCallbackData,
): Promise<void> {
  // A text box can follow neither a deferral nor another box.
  if ((await wasAnswered(interaction)) || !('showModal' in interaction))
    return reply(interaction, { content: t('sorry.too-slow') });
  await answerFirst(interaction, () => interaction.showModal(box));
}

/** A refusal is always a new private message, so it never takes the place of a board. */
export function refuse(interaction: Repliable, t: Translator, refusal: Refusal): Promise<void> {
  return reply(interaction, refusalView(t, refusal));
}

/** Answers privately with a result, or with why there is none. */
export function replyWith<Value extends object>(
  interaction: Repliable,
  t: Translator,
  result: Value | Refusal,
  view: (t: Translator, value: Value) => Message,
): Promise<void> {
  return isRefusal(result) ? refuse(interaction, t, result) : reply(interaction, view(t, result));
}
