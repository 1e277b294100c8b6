import type { Exercise } from '../programs/exercise.js';
import type { Report } from '../programs/report.js';
import type { Sandbox } from '../programs/sandbox/sandbox.js';
import type { SourceFile } from '../programs/sandbox/sources.js';
import type { Actor } from '../runtime.js';
import { createFairSemaphore, type FairSemaphore } from '../semaphore.js';
import { MINUTE, SECOND } from '../time.js';
import { UserError } from '../user-error.js';

const CHECKS_PER_MINUTE = 10;
/** An interaction's token lasts 15 minutes, and the slowest check, with its second try, takes nearly four of them. */
const MAX_WAIT_MS = 11 * MINUTE;
/** The estimate of a check's length follows about this many of the latest. */
const CHECKS_AVERAGED = 20;

/** A user's place in the queue. */
export interface Place {
  /** About how many checks come before theirs. */
  readonly ahead: number;
  /** Waits for their turn. It gives nothing if that has not come while an answer is still possible. */
  check(exercise: Exercise, files: readonly SourceFile[]): Promise<Report | undefined>;
}

/** The line for the bot's one sandbox. Servers take turns, and so do the channels of a server. */
export interface CheckQueue {
  /** Holds a place for as long as the task runs, or refuses at once. */
  withPlace<Value>(actor: Actor, task: (place: Place) => Promise<Value>): Promise<Value>;
  /** Whoever still waits gets nothing. */
  stop(): void;
}

interface Server {
  readonly channelTurns: FairSemaphore;
  readonly userIds: Set<string>;
}

export function createCheckQueue(sandbox: Pick<Sandbox, 'examine' | 'stop'>, now: () => number): CheckQueue {
  const serverTurns = createFairSemaphore(1);
  /** Those in which someone has a place. All DMs are one server, so that they cannot crowd out a class. */
  const servers = new Map<string, Server>();
  let lastMinute: Pick<Actor, 'userId' | 'at'>[] = [];
  let usualMs = SECOND;
  let isStopped = false;

  function checkLimits({ userId, at }: Actor, ahead: number): void {
    if ([...servers.values()].some(({ userIds }) => userIds.has(userId))) throw new UserError('check-waiting');
    lastMinute = lastMinute.filter((earlier) => at - earlier.at < MINUTE);
    const limiting = lastMinute.filter((earlier) => earlier.userId === userId).at(-CHECKS_PER_MINUTE);
    if (limiting) {
      const seconds = Math.ceil((limiting.at + MINUTE - at) / SECOND);
      throw new UserError('too-many-checks', { most: CHECKS_PER_MINUTE, seconds });
    }
    if (ahead * usualMs > MAX_WAIT_MS) throw new UserError('checks-busy');
  }

  /** Each other server gets one turn for each of this server's. */
  function countAhead(own: Server): number {
    const turns = own.userIds.size + 1;
    return [...servers.values()].reduce((sum, { userIds }) => sum + Math.min(userIds.size, turns), 0);
  }

  async function examine(exercise: Exercise, files: readonly SourceFile[]): Promise<Report | undefined> {
    const startedAt = now();
    const report = await sandbox
      .examine({ exercise }, files)
      .catch((error: unknown) => (isStopped ? undefined : Promise.reject(error)));
    usualMs += (now() - startedAt - usualMs) / CHECKS_AVERAGED;
    return report;
  }

  return {
    async withPlace(actor, task) {
      const { userId, channelId, guildId = '', at } = actor;
      const server = servers.get(guildId) ?? { channelTurns: createFairSemaphore(1), userIds: new Set<string>() };
      const ahead = countAhead(server);
      checkLimits(actor, ahead);

      const check: Place['check'] = (exercise, files) =>
        server.channelTurns(channelId, () =>
          serverTurns(guildId, async () => (now() - at < MAX_WAIT_MS ? examine(exercise, files) : undefined)),
        );
      lastMinute.push({ userId, at });
      server.userIds.add(userId);
      servers.set(guildId, server);
      try {
        return await task({ ahead, check });
      } finally {
        server.userIds.delete(userId);
        if (server.userIds.size === 0) servers.delete(guildId);
      }
    },
    stop(): void {
      isStopped = true;
      sandbox.stop();
    },
  };
}
