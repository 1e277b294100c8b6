import type { WebSocket } from 'ws';
import { ClientRefusal, type Message, type Modal, type OptionValues, type Person } from '../local-discord/index.js';
import type { Pending } from '../local-discord/interaction.js';
import type { UploadedFile } from '../local-discord/model.js';
import { readFrame } from '../loopback.js';
import type { Classroom } from './classroom.js';
import { type Action, type Outcome, requestSchema, type SentFile, type ServerEvent } from './protocol.js';
import { readTypedValues } from './typed-values.js';

const UNREADABLE = 1007;

/** One browser tab: who it is, where it is, and the modal that it has open. */
export class Tab {
  #person: Person;
  #form: { readonly modal: Modal; readonly source: Message | undefined } | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly classroom: Classroom,
  ) {
    this.#person = classroom.find('', '');
    const refresh = (message?: Message): void => {
      if (!message || this.#shows(message)) this.#sendView();
    };
    classroom.changes.on('change', refresh);
    socket.on('close', () => classroom.changes.off('change', refresh));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => void this.#receive(String(data)));
  }

  #shows(message: Message): boolean {
    return message.channelId === this.#person.channel.id && this.#person.seat.canSee(message);
  }

  #send(event: ServerEvent): void {
    this.socket.send(JSON.stringify(event));
  }

  #sendView(): void {
    this.#send({ view: this.classroom.viewFor(this.#person) });
  }

  async #receive(source: string): Promise<void> {
    const request = readFrame(requestSchema, source);
    if (!request) return this.socket.close(UNREADABLE);
    const outcome = await this.#perform(request.action).catch(
      (error: unknown): Outcome => ({ kind: 'failed', reason: error instanceof Error ? error.message : `${error}` }),
    );
    this.#send({ id: request.id, outcome });
  }

  async #perform(action: Action): Promise<Outcome> {
    const { seat, channel } = this.#person;
    const { discord, simulation } = this.classroom;
    switch (action.kind) {
      case 'select-person':
        this.#person = this.classroom.find(action.person, action.channel);
        this.#form = undefined;
        this.#sendView();
        return { kind: 'done' };
      case 'set-locale':
        this.#person.locale = action.locale;
        return this.#deliverAnswer();
      case 'run': {
        const { command, values, files = [] } = action;
        const uploads = files.map((it) => [it.option, this.#upload(it)]);
        return this.#outcomeOf(seat.run(command, { ...this.#values(command, values), ...Object.fromEntries(uploads) }));
      }
      case 'suggest': {
        const { command, values, focused } = action;
        const typed = { ...this.#values(command, values), [focused]: values[focused] ?? '' };
        return this.#outcomeOf(seat.suggest(command, typed, focused));
      }
      case 'press': {
        const source = this.#message(action.messageId);
        return this.#outcomeOf(seat.press(source, action.customId), source);
      }
      case 'choose': {
        const source = this.#message(action.messageId);
        return this.#outcomeOf(seat.choose(source, action.customId, action.values), source);
      }
      case 'submit': {
        if (!this.#form) throw new ClientRefusal('This form is no longer open.');
        const values = action.values.map((it) => (typeof it === 'string' ? it : it.map((file) => this.#upload(file))));
        return this.#outcomeOf(seat.submit(this.#form.modal, values, this.#form.source));
      }
      case 'dismiss':
        if (this.#message(action.messageId).privateTo) discord.deleteMessage(action.messageId);
        return { kind: 'done' };
      case 'add-class':
        if (!this.classroom.isTeacher(this.#person)) throw new ClientRefusal('Only the teacher can add a class.');
        return this.#deliverAnswer(await simulation.addClass(channel));
      case 'add-rivals':
        return this.#deliverAnswer(await simulation.addRivals(channel, this.#message(action.messageId)));
      case 'play-daily':
        return this.#deliverAnswer(await simulation.playDaily(channel));
    }
  }

  #deliverAnswer(note?: string): Outcome {
    this.classroom.changes.emit('change');
    return { kind: 'done', note };
  }

  #values(command: string, typed: Readonly<Record<string, string>>): OptionValues {
    const options = this.#person.seat.commands.find(({ name }) => name === command)?.options ?? [];
    return readTypedValues(typed, options, this.classroom.people);
  }

  #upload({ name, base64 }: SentFile): UploadedFile {
    return this.classroom.discord.upload(name, Buffer.from(base64, 'base64'));
  }

  #message(id: string): Message {
    const message = this.classroom.discord.history.get(id);
    if (!message || !this.#shows(message)) throw new ClientRefusal('That message is gone.');
    return message;
  }

  async #outcomeOf({ acknowledged }: Pending, source?: Message): Promise<Outcome> {
    const answer = await acknowledged;
    if (answer === undefined) {
      return { kind: 'failed', reason: source ? 'This interaction failed' : 'The application did not respond' };
    }
    if (answer === 'deferred' || 'message' in answer) return { kind: 'done' };
    if (answer.kind === 'modal') this.#form = { modal: answer.modal, source };
    return answer;
  }
}
