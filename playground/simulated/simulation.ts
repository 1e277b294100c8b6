import { setMaxListeners } from 'node:events';
import { type Channel, ClientRefusal, type LocalDiscord, type Message, type Person } from '../local-discord/index.js';
import { controlsOf } from '../local-discord/seat.js';
import { isPlaying } from './board-reader.js';
import { HABITS, type PlayStyle, playRounds } from './student.js';

const CLASS_NAMES = `Amara Bao Carlos Dana Elif Farid Greta Hana Ivan Jada Kofi Lena Mateo Nia Omar
  Priya Quinn Rosa Sami Tara Umar Vera Wei Ximena Yusuf Zoe Arlo Bea Cyrus Dalia`.split(/\s+/);
const RIVAL_NAMES = ['Remy', 'Suki', 'Theo'];

/** Only a contest's id is a number, which tells its card from a shared daily. */
const CONTEST_PLAY = /^1:play:\d+$/;
const RACE_PLAY = /^1:race:/;
const GREEN = 3;

/** A card may be in any language, so its Play button is known by its id. It is green until the end. */
function livePlayId(card: Message, pattern: RegExp): string | undefined {
  return controlsOf(card).find((it) => it.type === 2 && it.style === GREEN && pattern.test(it.custom_id ?? ''))
    ?.custom_id;
}

/** Made-up players, who use the bot only through its commands and buttons. Each method returns what to tell the user. */
export class Simulation {
  readonly #people = new Map<string, Person>();
  /** The ids of the cards that they have played or are playing. */
  readonly #joined = new Set<string>();
  readonly #stopped = new AbortController();

  constructor(
    private readonly discord: LocalDiscord,
    private readonly paceMs = 1500,
  ) {
    setMaxListeners(0, this.#stopped.signal);
  }

  /** Those who have played so far. */
  get people(): Person[] {
    return [...this.#people.values()];
  }

  async addClass(channel: Channel): Promise<string> {
    const card = this.discord.messagesIn(channel).findLast((it) => livePlayId(it, CONTEST_PLAY));
    const playId = card && livePlayId(card, CONTEST_PLAY);
    if (!playId) throw new ClientRefusal('No contest is open in this channel. Run /contest start first.');
    if (this.#joined.has(card.id)) throw new ClientRefusal('The simulated class has already joined this contest.');
    await this.#join(this.#playersNamed(CLASS_NAMES, channel), card, playId, this.paceMs);
    return `${CLASS_NAMES.length} simulated students are joining. Watch the contest's card.`;
  }

  takesRivals(card: Message): boolean {
    return card.privateTo === undefined && !this.#joined.has(card.id) && livePlayId(card, RACE_PLAY) !== undefined;
  }

  async addRivals(channel: Channel, card: Message): Promise<string> {
    const playId = livePlayId(card, RACE_PLAY);
    if (!playId || !this.takesRivals(card)) throw new ClientRefusal('This race is over, or has its rivals already.');
    // Slower than a class, so that a person who has yet to press Play can still win.
    await this.#join(this.#playersNamed(RIVAL_NAMES, channel), card, playId, 2 * this.paceMs);
    return `${RIVAL_NAMES.length} simulated rivals are racing. Press Play to take them on.`;
  }

  /** Nobody watches a daily being played, so the rivals take no time to think. */
  async playDaily(channel: Channel): Promise<string> {
    const ends = await Promise.all(
      this.#playersNamed(RIVAL_NAMES, channel).map((rival, index) =>
        playRounds(rival, () => rival.command('daily'), playStyle(index, 0), this.#stopped.signal),
      ),
    );
    if (ends.includes(undefined)) throw new ClientRefusal("The rivals could not finish today's daily.");
    if (ends[0]?.has('Share')) await ends[0].press('Share');
    return `${RIVAL_NAMES.length} simulated rivals have played today's daily. Run /daily to see your rank.`;
  }

  stop(): void {
    this.#stopped.abort();
  }

  #playersNamed(names: readonly string[], channel: Channel): Person[] {
    if (channel.kind === 'dm') throw new ClientRefusal('Nobody else can come into a direct message.');
    return names.map((name) => {
      const person = this.#people.get(name) ?? this.discord.addPerson({ name: `${name} (simulated)`, channel });
      this.#people.set(name, person);
      return person.in(channel);
    });
  }

  async #join(players: readonly Person[], card: Message, playId: string, paceMs: number): Promise<void> {
    this.#joined.add(card.id);
    try {
      // Play is green before a contest opens too. One player tries it, and passes on what the bot says.
      const first = await players[0]?.look(card).pressId(playId);
      if (first && !first.modal && !isPlaying(first)) throw new ClientRefusal(`They were told: ${first.text}`);
    } catch (error) {
      this.#joined.delete(card.id);
      throw error;
    }
    // A player who is cut short, as when the playground closes, simply stops.
    void Promise.allSettled(
      players.map((player, index) =>
        playRounds(player, () => player.look(card).pressId(playId), playStyle(index, paceMs), this.#stopped.signal),
      ),
    );
  }
}

/** Habits go by place in the list, so that every class has each of them, alone and together, and some have none. */
function playStyle(index: number, paceMs: number): PlayStyle {
  return {
    habits: HABITS.filter((_, place) => index % (place + 2) === 1),
    skill: 0.75 + 0.25 * Math.random(),
    paceMs: paceMs * (0.5 + 1.5 * Math.random()),
  };
}
