import { type REST, RESTJSONErrorCodes } from 'discord.js';
import { type Contest, isLive } from '../contests/contest.js';
import { advanceContests } from '../contests/lifecycle.js';
import {
  findLive,
  findUnpublished,
  markPublished,
  postedId,
  requestCardEdit,
  unshownChanges,
} from '../contests/publication.js';
import { loadScoreboard } from '../contests/standings.js';
import type { Log } from '../log.js';
import type { Runtime } from '../play/runtime.js';
import { repeat } from '../repeat.js';
import { DAY, MINUTE } from '../time.js';
import { sendPost } from './post.js';
import { hasCode, statusOf } from './rest.js';

const LOOK_EVERY_MS = 400;
/** Under 3 edits in 6 seconds, the strictest limit that is reported, and well within 5 seconds of a change. */
const EDIT_GAP_MS = 2500;
/** Discord bans an address that keeps being told 403, so a closed channel is tried rarely. */
const NO_ACCESS_GAP_MS = MINUTE;
const LONGEST_GAP_MS = 10 * MINUTE;
const POSTS = ['results', 'card'] as const;

export type Publication = 'done' | 'no-access' | 'failed';

export interface Publisher {
  /** Publishes without waiting for its turn, and says how it went. */
  publish(contest: Contest): Promise<Publication>;
  /** Keeps the contests of this process's shards up to date until it is stopped. */
  start(isOurs: (contest: Contest) => boolean): void;
  stop(): Promise<void>;
}

interface Pace {
  readonly notBefore: number;
  readonly failures: number;
  /** A contest that has ended since gets a fresh try. */
  readonly status: Contest['status'];
}

function isNoAccess(error: unknown): boolean {
  return statusOf(error) === 403 || hasCode(error, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.UnknownGuild);
}

export function createPublisher(runtime: Runtime, rest: REST, log: Log): Publisher {
  const busyChannels = new Map<string, Promise<unknown>>();
  const paces = new Map<string, Pace>();
  const loops: (() => Promise<void>)[] = [];

  /** Reads the state at the moment of sending, so changes that piled up become one edit. */
  async function sendNewest(contestId: string): Promise<void> {
    const board = await loadScoreboard(runtime, contestId);
    if (!board) return;
    const { contest } = board;
    const failures: unknown[] = [];
    for (const post of POSTS.filter((name) => unshownChanges(contest, name) > 0)) {
      try {
        await markPublished(runtime, contest, post, await sendPost(rest, board, post));
      } catch (error) {
        failures.push(error);
        const hopeless = isNoAccess(error) && !isLive(contest) && runtime.now() > contest.endsAt + DAY;
        if (hopeless) await markPublished(runtime, contest, post, { messageId: postedId(contest, post) });
      }
    }
    if (failures.length > 0) throw failures[0];
  }

  async function attempt({ id, channelId, status }: Contest): Promise<Publication> {
    const startedAt = runtime.now();
    try {
      await sendNewest(id);
      paces.set(id, { notBefore: startedAt + EDIT_GAP_MS, failures: 0, status });
      return 'done';
    } catch (error) {
      const failures = paces.get(id)?.failures ?? 0;
      const [first, longest] = isNoAccess(error) ? [NO_ACCESS_GAP_MS, LONGEST_GAP_MS] : [EDIT_GAP_MS, MINUTE];
      paces.set(id, {
        notBefore: runtime.now() + Math.min(first * 1.5 ** failures, longest),
        failures: failures + 1,
        status,
      });
      log.warn({ err: error, channelId }, 'A scoreboard could not be updated. The contest goes on.');
      return isNoAccess(error) ? 'no-access' : 'failed';
    }
  }

  function publish(contest: Contest): Promise<Publication> {
    const { channelId } = contest;
    const turn: Promise<Publication> = Promise.resolve(busyChannels.get(channelId))
      .then(() => attempt(contest))
      .finally(() => busyChannels.get(channelId) === turn && busyChannels.delete(channelId));
    busyChannels.set(channelId, turn);
    return turn;
  }

  function isDue({ id, channelId, status }: Contest): boolean {
    const pace = paces.get(id);
    return !busyChannels.has(channelId) && (!pace || pace.notBefore <= runtime.now() || pace.status !== status);
  }

  async function publishChanges(isOurs: (contest: Contest) => boolean): Promise<void> {
    await advanceContests(runtime, isOurs);
    for (const contest of await findUnpublished(runtime)) if (isOurs(contest) && isDue(contest)) void publish(contest);
  }

  /** Only an edit finds out that a card was deleted, so a quiet card gets one now and then. */
  async function checkQuietCards(isOurs: (contest: Contest) => boolean): Promise<void> {
    const now = runtime.now();
    const live = (await findLive(runtime)).filter(isOurs);
    const isQuiet = ({ id, createdAt, endsAt }: Contest): boolean =>
      now - (paces.get(id)?.notBefore ?? createdAt) >
      Math.min(Math.max(MINUTE / 2, (endsAt - createdAt) / 60), LONGEST_GAP_MS);
    await Promise.all(live.filter(isQuiet).map((contest) => requestCardEdit(runtime, contest)));
    const liveIds = new Set(live.map(({ id }) => id));
    for (const [id, { notBefore }] of paces) if (!liveIds.has(id) && notBefore < now - MINUTE) paces.delete(id);
  }

  return {
    publish,
    start(isOurs): void {
      loops.push(
        repeat(LOOK_EVERY_MS, log, () => publishChanges(isOurs)),
        repeat(MINUTE / 2, log, () => checkQuietCards(isOurs)),
      );
    },
    async stop(): Promise<void> {
      await Promise.all(loops.map((stop) => stop()));
      await Promise.all(busyChannels.values());
    },
  };
}
