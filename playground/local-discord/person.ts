import type { OptionValues } from './command-data.js';
import { ClientRefusal } from './errors.js';
import type { Delivery } from './interaction.js';
import type { Suggestion } from './message-schema.js';
import type { Channel, Message } from './model.js';
import { Screen, screenAfter } from './screen.js';
import { Seat } from './seat.js';

/** Someone in one channel, who acts and then waits to see what the bot shows. */
export class Person {
  readonly id: string;
  readonly name: string;
  readonly username: string;
  readonly channel: Channel;

  /** The seat serves callers that act without waiting for a screen, as the web page does. */
  constructor(readonly seat: Seat) {
    this.id = seat.actor.user.id;
    this.name = seat.actor.user.name;
    this.username = seat.actor.user.username;
    this.channel = seat.actor.channel;
  }

  /** The nickname in every server. Like the locale, it belongs to the user, in whichever channel. */
  get nick(): string | undefined {
    return this.seat.actor.user.nick;
  }

  set nick(nick: string | undefined) {
    this.seat.actor.user.nick = nick;
  }

  get locale(): string {
    return this.seat.actor.user.locale;
  }

  set locale(locale: string) {
    this.seat.actor.user.locale = locale;
  }

  in(channel: Channel): Person {
    return new Person(new Seat(this.seat.world, { user: this.seat.actor.user, channel }));
  }

  async command(name: string, options: OptionValues = {}, delivery?: Delivery): Promise<Screen> {
    return screenAfter(this.seat, this.seat.run(name, options, delivery));
  }

  async suggest(name: string, option: string, typed: string, others: OptionValues = {}): Promise<Suggestion[]> {
    const answer = await this.seat.suggest(name, { ...others, [option]: typed }, option).answered;
    if (answer?.kind !== 'suggestions') throw new Error('The bot did not answer in time.');
    return answer.choices;
  }

  /** Presses on the screen happen in the message's channel, wherever this person was before. */
  look(message: Message): Screen {
    if (!this.seat.canSee(message)) throw new ClientRefusal("That message is someone else's private one.");
    const channel = this.seat.world.channels.get(message.channelId) ?? this.channel;
    return new Screen(this.in(channel).seat, { message });
  }
}
