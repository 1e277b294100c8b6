import type { Channel, LocalDiscord, Message, Person } from '../local-discord/index.js';
import { BOT_NAME } from '../local-discord/payloads.js';
import { SimulatedClass } from '../simulated/simulated-class.js';
import { fileView } from './files.js';
import type { ChannelView, MessageView, PersonView, View } from './protocol.js';

const STUDENT_NAMES = ['Ada', 'Ben', 'Chloe', 'Dev'];

/** The playground's server: two channels, a teacher and a few students, each with a DM to the bot. */
export class Classroom {
  readonly simulated: SimulatedClass;
  readonly #channels: readonly [Channel, Channel];
  /** Each of these people is at home in their own DM. */
  readonly #teacher: Person;
  readonly #students: readonly Person[];

  constructor(readonly discord: LocalDiscord) {
    const enrol = (name: string, teacher: boolean): Person =>
      discord.addPerson({ name, teacher, channel: discord.addChannel({ kind: 'dm', name: BOT_NAME }) });
    this.#channels = [discord.addChannel({ name: 'general' }), discord.addChannel({ name: 'homework' })];
    this.#teacher = enrol('Teacher', true);
    this.#students = STUDENT_NAMES.map((name) => enrol(name, false));
    this.simulated = new SimulatedClass(discord);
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
      ...this.simulated.students.map((student) => personView(student, 'simulated')),
    ];
  }

  viewFor(person: Person): View {
    return {
      botName: BOT_NAME,
      me: personView(person, person.id === this.#teacher.id ? 'teacher' : 'student'),
      here: channelView(person.channel),
      people: this.people,
      channels: [...this.#channels, this.find(person.username, 'dm').channel].map(channelView),
      commands: person.seat.commands.map(({ name, description, options, command }) => ({
        name,
        description,
        options,
        topLevel: { name: command.name, description: command.description },
      })),
      messages: this.discord.history.list(person.channel.id, person.id).map(messageView),
    };
  }
}

function personView({ id, username, name }: Person, role: PersonView['role']): PersonView {
  return { id, key: username, name, role };
}

function channelView({ id, name, kind }: Channel): ChannelView {
  return { id, key: kind === 'dm' ? 'dm' : name, name, direct: kind === 'dm' };
}

function messageView(message: Message): MessageView {
  const { id, content, embeds, components, thinking, createdAt, cause } = message;
  return {
    id,
    content,
    embeds,
    components,
    thinking,
    createdAt,
    files: message.files.map((file) => fileView(message, file)),
    isPrivate: message.privateTo !== undefined,
    askedBy: cause && { id: cause.user.id, name: cause.user.name, command: cause.commandName },
  };
}
