import { advanceContests } from '../contests/lifecycle.js';
import { postDueDailies } from '../daily/post.js';
import type { App } from '../discord/context.js';
import { forgetOldTokens } from '../races/card.js';
import { endDueRaces } from '../races/race.js';
import { sweep } from '../records/sweep.js';
import { MINUTE, SECOND } from '../time.js';
import { repeat } from './repeat.js';

const TICK_MS = 400;

export interface Connection {
  /** Whether this process has that server's shard. Each process looks after its own servers. */
  isOurs(place: { readonly guildId: string }): boolean;
  isOnline(): boolean;
}

/**
 * Does whatever is due by the clock, also what fell due while the bot was off. Each chore has a loop of its own, so
 * that one which fails holds up no other. Returns the function that stops them all.
 */
export function startScheduler(app: App, { isOurs, isOnline }: Connection): () => Promise<unknown> {
  const { runtime, log } = app;
  const startedAt = runtime.now();
  const wasOfflineAt = (time: number): boolean => time < startedAt || !isOnline();
  const loops = [
    repeat(TICK_MS, log, () => advanceContests(runtime, isOurs, wasOfflineAt)),
    repeat(TICK_MS, log, () => endDueRaces(runtime, isOurs)),
    repeat(SECOND, log, () => forgetOldTokens(runtime)),
    repeat(SECOND, log, () => postDueDailies(app, isOurs), MINUTE / 2),
    repeat(10 * MINUTE, log, () => sweep(runtime)),
  ];
  return () => Promise.all(loops.map((stop) => stop()));
}
