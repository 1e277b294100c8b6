import AsyncLock from 'async-lock';
import { InteractionCallbackResponse, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import { UserError } from '../user-error.js';
import type { Press, Repliable } from './context.js';
import { type Message, type Modal, payloadOf, type Sent } from './message.js';
import { hasCode, isBlockedByAutoMod, statusOf } from './rest.js';

/** Leaves the rest of Discord's 3 seconds for the deferral's own journey. */
const DEFER_AFTER_MS = 2000;
/** The upload of a file this large could outlast the 3 seconds, so it always follows a deferral. */
const LARGE_FILE_BYTES = 200_000;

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

/** Discord takes one first answer. Returns nothing if it turns out to have one already. */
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

function defer(interaction: Repliable, visibility: Visibility): Promise<unknown> {
  return answerFirst<unknown>(interaction, () =>
    sourceOf(interaction) && 'deferUpdate' in interaction
      ? interaction.deferUpdate()
      : interaction.deferReply({ flags: flagsFor(visibility) }),
  );
}

/** An answer is normally one API call. This defers it first only if it is not ready in time. */
export function deferWhenLate(
  interaction: Repliable,
  ageMs: number,
  visibility: Visibility,
  onAnswered: () => void,
): void {
  const state: Waiting = {
    onAnswered,
    // If the deferral fails, the real answer takes its place and reports the fault.
    timer: setTimeout(() => (state.deferral = defer(interaction, visibility).catch(() => {})), DEFER_AFTER_MS - ageMs),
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

/** A new message. */
export async function send(
  interaction: Repliable,
  message: Message,
  visibility: Visibility,
  withResponse = false,
): Promise<Sent> {
  const flags = flagsFor(visibility);
  const isLarge = (message.file?.bytes.length ?? 0) >= LARGE_FILE_BYTES;
  if (isLarge && !(await wasAnswered(interaction))) await defer(interaction, visibility);
  if (!(await wasAnswered(interaction))) {
    const sent = await answerFirst(interaction, () =>
      interaction.reply({ ...payloadOf(message), flags, withResponse }),
    );
    const shown = sent instanceof InteractionCallbackResponse ? sent.resource?.message : undefined;
    const isPrivate = shown?.flags.has(MessageFlags.Ephemeral) ?? visibility === 'private';
    return { id: '@original', messageId: shown?.id, isPrivate };
  }
  const isSpinning = !interaction.replied && !sourceOf(interaction);
  const shown = await (isSpinning
    ? interaction.editReply(payloadOf(message))
    : interaction.followUp({ ...payloadOf(message), flags }));
  const isPrivate = shown.flags.has(MessageFlags.Ephemeral);
  return { id: isSpinning ? '@original' : shown.id, messageId: shown.id, isPrivate };
}

/**
 * For a message that is of use only if the channel sees it. Returns its id. If the channel is known not to see it, the
 * sender is told `unseen`, and this returns nothing.
 */
export async function postPublicly(
  interaction: Repliable,
  message: Message,
  unseen: string,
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
      return wasFirst ? undefined : '@original';
    }
  }
  if (sent && !sent.isPrivate) return sent.id;
  await (sent ? edit(interaction, sent, { content: unseen }) : reply(interaction, { content: unseen }));
  return undefined;
}

const posting = new AsyncLock({ maxPending: Infinity });

/**
 * For what must be posted just once: the task checks that it has not been, posts it, and only then stores that it has.
 * A double click waits its turn and finds it posted, while a post that an outage or a crash swallowed can be made again.
 * A channel's presses all reach one process, so the lock need not be in the database.
 */
export function withPostingLock<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
  return posting.acquire(key, task);
}

/** Removes the ephemeral message whose button was pressed. */
export async function dismiss(interaction: Press): Promise<void> {
  await acknowledge(interaction);
  await interaction.deleteReply();
}

/** Answers a press with no change, so that its token can edit the pressed message later. */
export async function acknowledge(interaction: Press): Promise<void> {
  if (!(await wasAnswered(interaction))) await answerFirst(interaction, () => interaction.deferUpdate());
}

/** A server's AutoMod may object to a player's name. That must not cost them their game. */
function orPrivately(interaction: Repliable, message: Message, sending: Promise<Sent>): Promise<Sent> {
  return sending.catch((error: unknown) =>
    isBlockedByAutoMod(error) ? send(interaction, message, 'private', true) : Promise.reject(error),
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

/** Like `reply`, for a message that will have to be found again. */
export function replyWithId(interaction: Repliable, message: Message, visibility: Visibility): Promise<Sent> {
  const sending = send(interaction, message, visibility, true);
  return visibility === 'public' ? orPrivately(interaction, message, sending) : sending;
}

/** Replaces a message that this interaction has sent. */
export async function edit(interaction: Repliable, { id }: Sent, message: Message): Promise<void> {
  await interaction.editReply({ ...payloadOf(message), message: id });
}

/** Replaces the message whose control was used. */
export async function update(interaction: Repliable, message: Message): Promise<Sent> {
  if (!('update' in interaction) || !interaction.message) return replyWithId(interaction, message, 'private');
  const sent = { id: '@original', messageId: interaction.message.id, isPrivate: sourceOf(interaction) === 'private' };
  const sending: Promise<unknown> = (await wasAnswered(interaction))
    ? interaction.editReply(payloadOf(message))
    : answerFirst(interaction, () => interaction.update(payloadOf(message)));
  return orPrivately(
    interaction,
    message,
    sending.then(() => sent),
  );
}

/** Replaces the pressed message if that is ephemeral, and otherwise sends a new ephemeral one. */
export async function updatePrivately(interaction: Repliable, message: Message): Promise<void> {
  await (sourceOf(interaction) === 'private' ? update(interaction, message) : reply(interaction, message));
}

export async function showModal(interaction: Repliable, modal: Modal): Promise<void> {
  // A modal can follow neither a deferral nor another modal.
  if ((await wasAnswered(interaction)) || !('showModal' in interaction)) throw new UserError('too-slow');
  await answerFirst(interaction, () => interaction.showModal(modal));
}
