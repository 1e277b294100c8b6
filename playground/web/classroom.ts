import { EventEmitter } from 'node:events';
import type { Runnable } from '../local-discord/commands.js';
import type { Channel, LocalDiscord, Message, Person } from '../local-discord/index.js';
import { BOT_NAME } from '../local-discord/payloads.js';
import { Simulation } from '../simulated/simulation.js';
import { fileView } from './files.js';
import {
  type ChannelView,
  type CommandView,
  LANGUAGES,
  MAX_UPLOAD_BYTES,
  type MessageView,
  type PersonView,
  type View,
} from './protocol.js';

const STUDENT_NAMES = ['Ada', 'Ben', 'Chloe', 'Dev'];

/** The playground's server: two channels, a teacher and a few students, each with a DM to the bot. */
export class Classroom {
  readonly simulation: Simulation;
  /** Tells every tab of a change, and which message it was, if it was one. */
  readonly changes = new EventEmitter<{ change: [Message?] }>().setMaxListeners(0);
  readonly #channels: readonly [Channel, Channel];
  /** Each of these people is at home in their own DM. */
  readonly #teacher: Person;
  readonly #students: readonly Person[];

  constructor(
    readonly discord: LocalDiscord,
    paceMs?: number,
  ) {
    const addMember = (name: string, teacher: boolean): Person =>
      discord.addPerson({ name, teacher, channel: discord.addChannel({ kind: 'dm', name: BOT_NAME }) });
    this.#channels = [discord.addChannel({ name: 'general' }), discord.addChannel({ name: 'homework' })];
    this.#teacher = addMember('Teacher', true);
    this.#students = STUDENT_NAMES.map((name) => addMember(name, false));
    this.simulation = new Simulation(discord, paceMs);
    discord.history.onChange = (message): void => void this.changes.emit('change', message);
  }

  /** The keys come from the page's address, so unknown ones lead to the teacher in the first channel. */
  find(personKey: string, channelKey: string): Person {
    const person = this.#students.find(({ username }) => username === personKey) ?? this.#teacher;
    const channel = [...this.#channels, person.channel].find((it) => channelView(it).key === channelKey);
    return person.in(channel ?? this.#channels[0]);
  }

  get people(): PersonView[] {
    return [
      personView(this.#teacher, 'teacher'),
      ...this.#students.map((student) => personView(student, 'student')),
      ...this.simulation.people.map((student) => personView(student, 'simulated')),
    ];
  }

  isTeacher(person: Person): boolean {
    return person.id === this.#teacher.id;
  }

  viewFor(person: Person): View {
    return {
      botName: BOT_NAME,
      me: personView(person, this.isTeacher(person) ? 'teacher' : 'student'),
      locale: person.locale,
      languages: LANGUAGES,
      maxUploadBytes: MAX_UPLOAD_BYTES,
      here: channelView(person.channel),
      people: this.people,
      channels: [...this.#channels, this.find(person.username, 'dm').channel].map(channelView),
      commands: person.seat.commands.map((runnable) => commandView(runnable, person.locale)),
      messages: this.discord.history
        .list(person.channel.id, person.id)
        .map((message) => messageView(message, this.simulation.takesRivals(message))),
    };
  }
}

function personView({ id, username, name }: Person, role: PersonView['role']): PersonView {
  return { id, key: username, name, role };
}

function channelView({ id, name, kind }: Channel): ChannelView {
  return { id, key: kind === 'dm' ? 'dm' : name, name, direct: kind === 'dm' };
}

function commandView({ name, command, branches, options }: Runnable, locale: string): CommandView {
  const describe = (part: Runnable['command'] | Runnable['options'][number]): string =>
    part.description_localizations?.[locale] ?? part.description;
  return {
    name,
    description: describe(branches.at(-1) ?? command),
    options: options.map((option) => ({
      ...option,
      description: describe(option),
      description_localizations: undefined,
      choices: option.choices?.map((it) => ({ name: it.name_localizations?.[locale] ?? it.name, value: it.value })),
    })),
    topLevel: { name: command.name, description: describe(command) },
  };
}

function messageView(message: Message, takesRivals: boolean): MessageView {
  const { id, content, embeds, components, thinking, createdAt, cause } = message;
  return {
    id,
    content,
    embeds,
    components,
    thinking,
    takesRivals,
    createdAt,
    files: message.files.map((file) => fileView(message, file)),
    isPrivate: message.privateTo !== undefined,
    askedBy: cause && { id: cause.user.id, name: cause.user.name, command: cause.commandName },
  };
}
