import type { Store } from './database/store.js';
import type { Random } from './games/random.js';

/** What the rules need from the world. Tests bring their own clock and chance. */
export interface Runtime {
  readonly store: Store;
  readonly random: Random;
  now(): number;
}

export interface Person {
  readonly userId: string;
  readonly username: string;
  /** As others see it, here. */
  readonly name: string;
}

/** Whoever used a command or a button, with where and when. */
export interface Actor extends Person {
  /** The event's id. What it creates takes this id, so a repeated event repeats nothing. */
  readonly id: string;
  /** When Discord says it was made. */
  readonly at: number;
  readonly channelId: string;
  /** The channel whose term this belongs to: the channel itself, or a public thread's parent. */
  readonly termChannelId: string;
  /** A private thread's parent, with which it shares only standing extra time. */
  readonly parentId?: string | undefined;
  readonly guildId: string | undefined;
}
