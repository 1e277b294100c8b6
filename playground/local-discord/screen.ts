import type { Button, Modal } from './component-schema.js';
import { ClientRefusal, NoAnswer } from './errors.js';
import type { Delivery, Pending } from './interaction.js';
import { embedTexts } from './message-schema.js';
import type { FieldValue } from './modal-data.js';
import type { Attachment, Interaction, Message } from './model.js';
import { controlsOf, type Seat } from './seat.js';

interface ScreenContents {
  /** With a modal: the message whose component opened it, if any. */
  readonly message: Message | undefined;
  readonly modal?: Modal;
  readonly interaction?: Interaction;
}

function labelOf(button: Button): string {
  return button.label ?? button.emoji?.name ?? '';
}

/** Resolves once the bot's answer has arrived: after a defer, its edit, its follow-up or its deletion of the message. */
export async function screenAfter(seat: Seat, { interaction, answered }: Pending, source?: Message): Promise<Screen> {
  const answer = await answered;
  if (answer && 'message' in answer) return new Screen(seat, { message: answer.message, interaction });
  if (answer?.kind === 'modal') return new Screen(seat, { message: source, modal: answer.modal, interaction });
  const problem = interaction.callbackType === undefined ? 'did not answer in time' : 'deferred and fell silent';
  const fault = seat.world.validator.faults.at(-1);
  throw new NoAnswer(`The bot ${problem}.${fault === undefined ? '' : ` Latest fault: ${fault}`}`);
}

/** What one person saw at one moment. It never changes, so pressing on an old screen is pressing an outdated board. */
export class Screen {
  readonly #seat: Seat;
  readonly #contents: ScreenContents;

  constructor(seat: Seat, contents: ScreenContents) {
    this.#seat = seat;
    this.#contents = contents;
  }

  get message(): Message {
    if (!this.#contents.message) throw new Error('This screen shows only a modal.');
    return this.#contents.message;
  }

  get modal(): Modal | undefined {
    return this.#contents.modal;
  }

  /** The content and all embed text as raw markdown, or the words of the modal if one is open. */
  get text(): string {
    const { modal } = this;
    const pieces = modal
      ? [modal.title, ...modal.components.flatMap((it) => (it.type === 18 ? [it.label, it.description] : it.content))]
      : [this.message.content, ...this.message.embeds.flatMap(embedTexts)];
    return pieces.filter(Boolean).join('\n');
  }

  get isPrivate(): boolean {
    return this.modal !== undefined || this.message.privateTo !== undefined;
  }

  /** Whether the message has been deleted by now. */
  get isDeleted(): boolean {
    return this.#seat.world.history.get(this.message.id) === undefined;
  }

  get codeBlocks(): string[] {
    return [...this.text.matchAll(/```(?:\w*\n)?(.*?)\n?```/gs)].map((match) => match[1] ?? '');
  }

  /** The labels of the buttons that can be pressed. */
  get buttons(): string[] {
    return this.#liveButtons().map(labelOf);
  }

  get files(): readonly Attachment[] {
    return this.#contents.message?.files ?? [];
  }

  /** The further messages that the same interaction has brought so far. */
  get followUps(): Screen[] {
    const ids = this.#contents.interaction?.followUpIds.filter((id) => id !== this.#contents.message?.id) ?? [];
    const messages = ids.flatMap((id) => this.#seat.world.history.get(id) ?? []);
    return messages.map((message) => new Screen(this.#seat, { message }));
  }

  has(labelStart: string): boolean {
    return this.buttons.some((label) => label.startsWith(labelStart));
  }

  now(): Screen {
    const message = this.#seat.world.history.get(this.message.id);
    if (!message) throw new Error('The message has been deleted.');
    return new Screen(this.#seat, { message, interaction: this.#contents.interaction });
  }

  async press(labelStart: string, delivery?: Delivery): Promise<Screen> {
    const live = this.#liveButtons();
    const button =
      live.find((it) => labelOf(it) === labelStart) ?? live.find((it) => labelOf(it).startsWith(labelStart));
    if (button?.custom_id === undefined) {
      throw new ClientRefusal(
        `No button "${labelStart}" to press among [${this.buttons.join(', ')}] on:\n${this.text}`,
      );
    }
    return this.pressId(button.custom_id, delivery);
  }

  async pressId(customId: string, delivery?: Delivery): Promise<Screen> {
    return screenAfter(this.#seat, this.#seat.press(this.message, customId, delivery), this.message);
  }

  /** Chooses in the first select that offers the value. */
  async choose(value: string, delivery?: Delivery): Promise<Screen> {
    const select = controlsOf(this.message)
      .filter((control) => control.type === 3)
      .find(({ options }) => options.some((option) => option.value === value));
    if (!select) throw new ClientRefusal(`No select offers "${value}" on:\n${this.text}`);
    return screenAfter(this.#seat, this.#seat.choose(this.message, select.custom_id, [value], delivery), this.message);
  }

  /** Fills in the open modal: its one text box, or each of its fields in order. */
  async submit(values: string | readonly FieldValue[], delivery?: Delivery): Promise<Screen> {
    if (!this.modal) throw new ClientRefusal(`No modal is open on:\n${this.text}`);
    const inOrder = typeof values === 'string' ? [values] : values;
    return screenAfter(this.#seat, this.#seat.submit(this.modal, inOrder, this.#contents.message, delivery));
  }

  /** Submits an open modal whose one field is a file upload. Each key is a file's name. */
  async attach(files: Readonly<Record<string, Uint8Array | string>>, delivery?: Delivery): Promise<Screen> {
    const uploads = Object.entries(files).map(([name, bytes]) => this.#seat.world.upload(name, bytes));
    return this.submit([uploads], delivery);
  }

  async type(labelStart: string, text: string): Promise<Screen> {
    return (await this.press(labelStart)).submit(text);
  }

  #liveButtons(): Button[] {
    return controlsOf(this.#contents.message).flatMap((it) => (it.type === 2 && !it.disabled ? it : []));
  }
}
