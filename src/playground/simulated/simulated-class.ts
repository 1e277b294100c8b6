import { setMaxListeners } from 'node:events';
import { ClientRefusal, type LocalDiscord, type Message, type Person } from '../local-discord/index.js';
import { controlsOf } from '../local-discord/seat.js';
import { playContest } from './student.js';

const NAMES = `Amara Bao Carlos Dana Elif Farid Greta Hana Ivan Jada Kofi Lena Mateo Nia Omar
  Priya Quinn Rosa Sami Tara Umar Vera Wei Ximena Yusuf Zoe Arlo Bea Cyrus Dalia`.split(/\s+/);

const GREEN = 3;

/** A finished contest's card keeps its Play button, in grey. */
function isLiveCard(message: Message): boolean {
  return controlsOf(message).some((it) => it.type === 2 && it.label === 'Play' && it.style === GREEN);
}

/** Thirty made-up students, who use the bot only through its buttons. */
export class SimulatedClass {
  /** Empty until the class first plays. */
  students: readonly Person[] = [];
  readonly #stopped = new AbortController();
  readonly #busyWith = new Set<string>();

  constructor(
    private readonly discord: LocalDiscord,
    private readonly paceMs = 1500,
  ) {
    setMaxListeners(0, this.#stopped.signal);
  }

  /** Sets the class playing the open contest that the host can see, and returns a sentence that says so. */
  join(host: Person): string {
    const { channel } = host;
    const card = this.discord.messagesIn(channel).findLast(isLiveCard);
    if (!card) throw new ClientRefusal('No contest is open in this channel. As the teacher, run /contest start first.');
    if (/^Opens </m.test(host.look(card).text)) throw new ClientRefusal('This contest has not opened yet.');
    if (this.#busyWith.has(card.id)) throw new ClientRefusal('The simulated class is already playing this contest.');
    if (this.students.length === 0) {
      this.students = NAMES.map((name) => this.discord.addPerson({ name: `${name} (simulated)`, channel }));
    }
    this.#busyWith.add(card.id);
    const plays = this.students.map((student) => {
      const temperament = { skill: 0.25 + 0.55 * Math.random(), paceMs: this.paceMs * (0.5 + 1.5 * Math.random()) };
      return playContest(student, card, temperament, this.#stopped.signal);
    });
    // A student who is cut short, as when the playground closes, simply stops.
    void Promise.allSettled(plays).then(() => this.#busyWith.delete(card.id));
    return `${NAMES.length} simulated students are joining. Watch the contest's card.`;
  }

  stop(): void {
    this.#stopped.abort();
  }
}
