import type { Clock } from './clock.js';
import type { Cause, Message, MessageContents } from './model.js';

export interface Placement {
  readonly channelId: string;
  readonly privateTo?: string | undefined;
  readonly cause?: Cause;
  readonly thinking?: boolean;
}

/**
 * Every message as it stands now. The limit holds for a channel's public messages and for each user's private ones
 * there separately, so that a class's private boards cannot push out the public scoreboard.
 */
export class History {
  /** Hears of each message that is written or deleted. */
  onChange?: (message: Message) => void;
  readonly #messages = new Map<string, Message>();
  readonly #idsByList = new Map<string, Set<string>>();

  constructor(
    readonly limit: number,
    private readonly clock: Clock,
  ) {}

  get(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  /** A channel's public messages, oldest first, and among them the viewer's private ones. */
  list(channelId: string, viewerId?: string): Message[] {
    const ids = [...this.#idsIn(channelId, undefined), ...(viewerId ? this.#idsIn(channelId, viewerId) : [])];
    return ids.sort((a, b) => (BigInt(a) < BigInt(b) ? -1 : 1)).flatMap((id) => this.#messages.get(id) ?? []);
  }

  add(contents: MessageContents, { channelId, privateTo, cause, thinking = false }: Placement): Message {
    const ids = this.#idsIn(channelId, privateTo);
    for (const oldest of ids) {
      if (ids.size < this.limit) break;
      this.delete(oldest);
    }
    const id = this.clock.newId();
    ids.add(id);
    const times = { createdAt: this.clock.now(), editedAt: undefined };
    return this.#write({ ...contents, ...times, id, channelId, privateTo, cause, thinking });
  }

  edit(message: Message, contents: MessageContents): Message {
    return this.#write({
      ...message,
      ...contents,
      thinking: false,
      editedAt: message.thinking ? undefined : this.clock.now(),
    });
  }

  delete(id: string): void {
    const message = this.#messages.get(id);
    if (!message) return;
    this.#messages.delete(id);
    this.#idsIn(message.channelId, message.privateTo).delete(id);
    this.onChange?.(message);
  }

  #write(message: Message): Message {
    this.#messages.set(message.id, message);
    this.onChange?.(message);
    return message;
  }

  #idsIn(channelId: string, privateTo: string | undefined): Set<string> {
    const key = `${channelId}:${privateTo ?? ''}`;
    const ids = this.#idsByList.get(key) ?? new Set();
    this.#idsByList.set(key, ids);
    return ids;
  }
}
