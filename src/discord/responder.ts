import {
  InteractionResponseType as Answer,
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Interaction } from './interaction.js';
import { hasCode, isBlockedByAutoMod, sentMessage, statusOf } from './rest.js';
import { bodyOf, type Message } from './views/message.js';
import { TOO_SLOW } from './views/refusals.js';

/** Leaves the rest of Discord's 3 seconds for the deferral's own journey. */
const DEFER_AFTER_MS = 2200;
/** The event's age counts too, but no more of it than this, in case the two clocks disagree. */
const TRUSTED_AGE_MS = 1000;

export type Visibility = 'public' | 'private';

/** Answers one interaction: with a single call as a rule, and by deferring first if the deadline is near. */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: Interaction;
  readonly #onAnswered: () => void;
  readonly #timer: NodeJS.Timeout;
  /** The first answer, from the moment it is sent. Discord takes only one. */
  #first: Promise<void> | undefined;
  #spinning = false;
  #replyId = '@original';

  constructor(rest: REST, interaction: Interaction, onAnswered: () => void) {
    this.#rest = rest;
    this.#interaction = interaction;
    this.#onAnswered = onAnswered;
    const age = Math.min(Math.max(0, Date.now() - interaction.at), TRUSTED_AGE_MS);
    // If the deferral fails, the real answer takes its place and reports the fault.
    this.#timer = setTimeout(() => this.#defer().catch(() => {}), DEFER_AFTER_MS - age);
  }

  /** A new message. */
  async reply(message: Message, visibility: Visibility = 'private'): Promise<void> {
    const flags = visibility === 'private' ? MessageFlags.Ephemeral : 0;
    await this.#orPrivately(message, visibility, async () => {
      if (!(await this.#wasAnswered()))
        return this.#callback(Answer.ChannelMessageWithSource, { ...bodyOf(message), flags }, message);
      if (this.#spinning) return this.editReply(message);
      const { applicationId, token } = this.#interaction;
      const sent = await this.#rest.post(
        Routes.webhook(applicationId, token),
        request({ ...bodyOf(message), flags }, message),
      );
      this.#replyId = sentMessage.parse(sent).id;
    });
  }

  /** Replaces the message whose control was used. */
  async update(message: Message): Promise<void> {
    const { source } = this.#interaction;
    if (!source) return this.reply(message);
    await this.#orPrivately(message, source, async () =>
      (await this.#wasAnswered())
        ? this.#edit('@original', message)
        : this.#callback(Answer.UpdateMessage, bodyOf(message), message),
    );
  }

  /** Stays private: replaces a private message, and leaves a public one alone. */
  showPrivately(message: Message): Promise<void> {
    return this.#interaction.source === 'private' ? this.update(message) : this.reply(message);
  }

  /** Replaces what `reply` sent. */
  async editReply(message: Message): Promise<void> {
    await this.#edit(this.#replyId, message);
    this.#spinning = false;
  }

  async openTextBox(box: APIModalInteractionResponseCallbackData): Promise<void> {
    // A text box cannot follow a deferral.
    await ((await this.#wasAnswered()) ? this.reply(TOO_SLOW) : this.#callback(Answer.Modal, box));
  }

  async suggest(choices: readonly APIApplicationCommandOptionChoice[]): Promise<void> {
    if (!(await this.#wasAnswered())) await this.#callback(Answer.ApplicationCommandAutocompleteResult, { choices });
  }

  /** Every path that goes on to answer passes here, so the timer cannot slip a deferral in between. */
  async #wasAnswered(): Promise<boolean> {
    clearTimeout(this.#timer);
    await this.#first?.catch(() => {});
    return this.#first !== undefined;
  }

  async #defer(): Promise<void> {
    if (this.#interaction.type === InteractionType.ApplicationCommandAutocomplete) return this.suggest([]);
    if (this.#interaction.source) return this.#callback(Answer.DeferredMessageUpdate, undefined);
    // Visibility is fixed here, before it is known. A public board shown privately does less harm than the reverse.
    this.#spinning = true;
    return this.#callback(Answer.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
  }

  #callback(type: Answer, data: object | undefined, message?: Message): Promise<void> {
    const { id, token } = this.#interaction;
    const post = (): Promise<unknown> =>
      this.#rest.post(Routes.interactionCallback(id, token), request({ type, data }, message));
    this.#first = post()
      // The library does not try again when an idle connection turns out to be closed.
      .catch((error: unknown) => (statusOf(error) ? Promise.reject(error) : post()))
      .then(this.#onAnswered, (error: unknown) => {
        // An earlier try did land.
        if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return this.#onAnswered();
        this.#first = undefined;
        this.#spinning = false;
        throw error;
      });
    return this.#first;
  }

  async #edit(messageId: string, message: Message): Promise<void> {
    const { applicationId, token } = this.#interaction;
    await this.#rest.patch(Routes.webhookMessage(applicationId, token, messageId), request(bodyOf(message), message));
  }

  /** A server's AutoMod may object to a player's name. That must not cost them their game. */
  async #orPrivately(message: Message, visibility: Visibility, send: () => Promise<void>): Promise<void> {
    try {
      await send();
    } catch (error) {
      if (visibility === 'private' || !isBlockedByAutoMod(error)) throw error;
      await this.reply(message);
    }
  }
}

function request(body: object, message: Message | undefined): RequestData {
  const file = message?.file;
  return { auth: false, body, files: file && [{ name: file.name, data: file.bytes }] };
}
