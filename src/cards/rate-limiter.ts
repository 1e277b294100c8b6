import AsyncLock from 'async-lock';
import { RateLimitError, RESTJSONErrorCodes } from 'discord.js';
import { hasCode, statusOf } from '../discord/rest.js';
import { type Contest, isLive } from '../play/competition.js';
import { MINUTE } from '../time.js';
import { type Post, postedId } from './post.js';

/** Under 3 edits in 6 seconds, the strictest limit that is reported, and well within 5 seconds of a change. */
const EDIT_GAP_MS = 2500;

export const MAX_GAP_MS = 10 * MINUTE;

interface Backoff {
  readonly failures: number;
  readonly notBefore: number;
  /** A contest that has ended since gets a fresh try. */
  readonly status: Contest['status'];
}

export function isNoAccess(error: unknown): boolean {
  return statusOf(error) === 403 || hasCode(error, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.UnknownGuild);
}

/** Discord bans an address that keeps being told 403 or 429, so those are tried rarely. */
function backoffAfter(error: unknown, failures: number): number {
  if (error instanceof RateLimitError)
    return Math.min(Math.max(error.retryAfter, EDIT_GAP_MS * 2 ** failures), MAX_GAP_MS);
  return isNoAccess(error)
    ? Math.min(MINUTE * 1.5 ** failures, MAX_GAP_MS)
    : Math.min(EDIT_GAP_MS * 1.5 ** failures, MINUTE);
}

/**
 * Messages in one lane are sent one at a time. A live card has a lane to itself, so neither a channel's new posts nor
 * the edits of its old ones can hold it up, or be held up by it.
 */
function laneOf(contest: Contest, post: Post): { lane: string; gapMs: number } {
  if (contest.kind === 'race') return { lane: contest.id, gapMs: EDIT_GAP_MS };
  if (!postedId(contest, post)) return { lane: `new ${contest.channelId}`, gapMs: 0 };
  return { lane: isLive(contest) ? contest.id : `old ${contest.channelId}`, gapMs: EDIT_GAP_MS };
}

/** Keeps the edits of each message, and the posts in each channel, within Discord's limits. */
export interface RateLimiter {
  /** Whether the message could be sent now without waiting. */
  isReady(contest: Contest, post: Post): boolean;
  /** When a live card's next edit was last due, if it has had one lately. */
  readyAt(contestId: string): number | undefined;
  /** Sends a message in its lane's turn. After a failure, that message is not ready until its backoff has passed. */
  run(contest: Contest, post: Post, send: () => Promise<void>): Promise<void>;
  forgetOld(): void;
}

export function createRateLimiter(now: () => number): RateLimiter {
  const queue = new AsyncLock({ maxPending: Infinity });
  const readyAt = new Map<string, number>();
  const backoffs = new Map<string, Backoff>();

  return {
    isReady(contest, post) {
      const [{ lane }, message] = [laneOf(contest, post), `${post} ${contest.id}`];
      const backoff = backoffs.get(message);
      const notBefore = Math.max(readyAt.get(lane) ?? 0, backoff?.status === contest.status ? backoff.notBefore : 0);
      return !queue.isBusy(lane) && !queue.isBusy(message) && notBefore <= now();
    },
    readyAt: (contestId) => readyAt.get(contestId),
    run(contest, post, send) {
      const [{ lane, gapMs }, message] = [laneOf(contest, post), `${post} ${contest.id}`];
      // The message is locked too, since its lane changes once it is posted or its contest ends.
      return queue.acquire([message, lane], async () => {
        if (gapMs > 0) readyAt.set(lane, now() + gapMs);
        try {
          await send();
          backoffs.delete(message);
        } catch (error) {
          const failures = backoffs.get(message)?.failures ?? 0;
          const notBefore = now() + backoffAfter(error, failures);
          backoffs.set(message, { failures: failures + 1, notBefore, status: contest.status });
          throw error;
        }
      });
    },
    forgetOld() {
      const longAgo = now() - 2 * MAX_GAP_MS;
      for (const [lane, time] of readyAt) if (time < longAgo) readyAt.delete(lane);
      for (const [message, { notBefore }] of backoffs) if (notBefore < longAgo) backoffs.delete(message);
    },
  };
}
